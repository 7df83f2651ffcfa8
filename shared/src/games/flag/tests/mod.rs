mod attacking;
mod bots;
mod cheating;
mod defending;
mod levels;
mod objects;
mod scene;
mod waves;
