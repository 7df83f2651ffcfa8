mod attacking;
mod cheating;
mod defending;
mod levels;
mod scene;
