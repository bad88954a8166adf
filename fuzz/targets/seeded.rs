//! The pass that CI runs: mutations of the samples, with no coverage to guide them.

use super::Target;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

fn holds_for(name: &str, inputs: u64) {
    let target = Target::named(name);
    let first = setting("SIGFOLD_FUZZ_SEED").unwrap_or(0) << 32;
    for number in 0..setting("SIGFOLD_FUZZ_INPUTS").unwrap_or(inputs) {
        target.run(&target.next_input(&[], first + number));
    }
    println!("{name}\n{target}");

    // A target that decodes nothing, or everything, has stopped testing its parsers.
    let total = target.total();
    assert!((15..=90).contains(&(100 * total.decoded / total.tried)));
    for case in &target.0 {
        let tally = case.tally.get();
        assert!(tally.valid < tally.tried, "{} refuses nothing", case.name);
    }
}

macro_rules! passes {
    ($($test:ident: $target:literal, $inputs:literal;)*) => {$(
        #[test]
        fn $test() {
            holds_for($target, $inputs);
        }
    )*};
}

passes! {
    mutated_text_and_tables_are_read_faithfully: "text", 4000;
    mutated_committees_and_signatures_are_read_faithfully: "committees", 500;
    mutated_points_and_scalars_have_one_encoding: "curves", 2000;
    mutated_lattice_data_has_one_encoding: "lattice", 400;
    mutated_dkg_files_are_read_faithfully: "dkg", 200;
    mutated_key_files_are_read_faithfully: "keyfiles", 1000;
    mutated_chain_data_is_read_faithfully: "chain", 400;
    mutated_store_files_are_read_faithfully: "store", 300;
}
