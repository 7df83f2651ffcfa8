mod building;
mod firing;
mod levels;
mod scene;
mod walking;
