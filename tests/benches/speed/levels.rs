use tanchiki_shared::internal::games::tanchiki::Setup;

pub(crate) fn generated(side: usize) -> Setup {
    Setup::generate(side, side, 1).unwrap()
}

pub(crate) fn crowded(side: usize) -> Setup {
    let mut setup = generated(side);
    setup
        .tuning
        .overrides
        .set_named("random_enemies", (side * side / 50).min(2000) as f64)
        .unwrap();
    setup
}
