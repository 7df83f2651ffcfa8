mod entries;
mod history;
mod painting;
mod selecting;
mod studio;
