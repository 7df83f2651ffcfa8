mod designer;
mod entries;
mod history;
mod objects;
mod painting;
mod selecting;
