mod causes;
mod findings;
mod scene;
mod tuning;
