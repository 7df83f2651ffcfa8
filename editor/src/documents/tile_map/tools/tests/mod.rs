mod designer;
mod entries;
mod history;
mod painting;
mod selecting;
