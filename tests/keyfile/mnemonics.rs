//! Validator keys from BIP-39 words.

use crate::fixtures::*;
use crate::support::{bytes, hex, text};

const WORDS: &str = "legal winner thank year wave sausage worth useful legal winner thank yellow";

#[test]
fn every_published_mnemonic_gives_its_keys() {
    let Some(s) = with_vectors("") else { return };
    let cases = ["v/deposits/mnemonics.json", "v/keystores/expected.json"]
        .map(|file| s.read_json(file).as_array().unwrap().clone())
        .concat();
    let cases: Vec<_> = cases
        .iter()
        .filter(|case| case["mnemonic"].is_string())
        .collect();
    assert!(cases.len() > 10);
    for (number, case) in cases.iter().enumerate() {
        s.write("m", text(&case["mnemonic"]));
        let index = text(&case["path"]).split('/').nth(3).unwrap();
        let key = s.ok(&format!("key import k{number} m --index {index}"));
        assert_eq!(key["public_key"], case["pubkey"]);
    }
}

#[test]
fn every_language_and_a_passphrase_give_the_published_seed() {
    let Some(s) = with_vectors("key-derivation") else {
        return;
    };
    // The second is the first in full-width letters, which NFKD undoes.
    let passphrases = ["TREZOR\r\n", "\u{ff34}REZOR"];
    for (language, cases) in s.read_json("v/bip39.json").as_object().unwrap() {
        for (number, case) in cases.as_array().unwrap().iter().enumerate() {
            s.write("m", text(&case[1]));
            s.write("extra", passphrases[number % 2]);
            let master = blst::min_pk::SecretKey::derive_master_eip2333(&bytes(&case[2])).unwrap();
            let path = [12381, 3600, 0, 0, 0].into_iter();
            let key = path.fold(master, |key, index| key.derive_child_eip2333(index));
            let line = format!("key import {language}{number} m --mnemonic-passphrase-file extra");
            assert_eq!(s.ok(&line)["public_key"], hex(key.sk_to_pk().compress()));
        }
    }
}

#[test]
fn a_count_numbers_from_zero_and_a_larger_one_adds_the_rest() {
    let s = sandbox();
    s.write("m", WORDS);
    let few = named(&s.run("key import v m --index 7 --count 2").succeeds());
    let more = named(&s.run("key import v m --index 7 --count 3").succeeds());
    assert_eq!(few, more[..2]);
    let ninth = s.ok("key import k m --index 9");
    assert_eq!(more[2], ("v-2".into(), text(&ninth["public_key"]).into()));
    s.run("key import v m --count 2").fails(3, "name_taken");
}

#[test]
fn words_are_read_as_people_write_them_down() {
    let s = sandbox();
    let key = s
        .run_with_input("key import k -", WORDS.as_bytes())
        .succeeds()
        .json();
    let each = |form: fn((usize, &str)) -> String| (1..).zip(WORDS.split(' ')).map(form).collect();
    for words in [
        WORDS.to_uppercase(),
        WORDS.replace(' ', ","),
        format!("\u{feff}\"{}\"\r\n", WORDS.replace(' ', " \u{a0}")),
        each(|(number, word)| format!("{number}. {word}\r\n")),
        each(|(_, word)| format!("{word:.4} ")),
        each(|(number, word)| format!("| {word} | {number:02} |\n")),
        each(|(number, word)| format!("{}) {word:.5}\n", number - 1)),
        "1 legal 7 worth\n2 winner 8 useful\n3 thank 9 legal\n4 year 10 winner\n5 wave 11 thank\n6 sausage 12 yellow".into(),
        format!("1. {}", WORDS.replace(" worth", "\n2. worth")),
        format!("1. {}", WORDS.replace(" worth", " 7. worth")),
        format!("1-6: {}", WORDS.replace(" worth", "\n7-12: worth")),
        format!("1,2,3,4,5,6\n{}", WORDS.replace(" worth", "\n7,8,9,10,11,12\nworth")),
        format!("{WORDS}\r\n\u{1a}"),
        format!("{:?}", WORDS.split(' ').collect::<Vec<_>>()),
        format!("\u{201c}{WORDS}.\u{201d}"),
    ] {
        s.write("m", words);
        assert_eq!(s.ok("key import k m"), key);
    }
}

#[test]
fn nothing_beside_the_words_is_dropped_unread() {
    let s = sandbox();
    let numbered: String = (1..)
        .zip(WORDS.split(' '))
        .map(|(n, word)| format!("{n}. {word} "))
        .collect();
    let after = [
        "4711!",
        "4711",
        "13",
        "--",
        "?",
        "hunter2",
        "one two hunter",
        "\u{1f511}",
    ];
    let after = after.map(|it| format!("{WORDS} {it}"));
    for words in after.into_iter().chain([
        format!("{WORDS}7"),
        format!("{numbered} 13"),
        format!("99 {WORDS}"),
        format!("1-6: {}", WORDS.replace(" worth", "\n7-13: worth")),
        format!("{WORDS} {SEED}"),
    ]) {
        s.write("m", words);
        let run = s
            .run("key import k m")
            .fails(3, "invalid_mnemonic")
            .mentions("--mnemonic-passphrase-file");
        assert!(!run.stderr.contains("4711") && !run.stderr.contains("hunter"));
    }
    s.write("m", numbered.replace("5.", "4."));
    s.run("key import k m")
        .fails(3, "invalid_mnemonic")
        .mentions("numbers");
    assert!(!s.path("store").exists());
}

#[test]
fn words_of_every_language_may_be_cut_short_or_lose_their_accents_or_spaces() {
    use unicode_normalization::UnicodeNormalization;
    let s = sandbox();
    for (n, &language) in bip39::Language::ALL.iter().enumerate() {
        let words = bip39::Mnemonic::from_entropy_in(language, &[0x5a + n as u8; 32])
            .unwrap()
            .to_string();
        let cut = words
            .split(' ')
            .map(|word| word.nfc().take(4).collect::<String>() + " ");
        let plain = words
            .chars()
            .filter(|c| !('\u{300}'..'\u{370}').contains(c));
        let is_chinese = words.chars().count() == 47;
        let plain = plain.filter(|&c| !(is_chinese && c == ' '));
        let import = |text: String| {
            s.run_with_input(&format!("key import k{n} -"), text.as_bytes())
                .succeeds()
                .json()
        };
        let key = import(words.clone());
        assert_eq!(
            [import(cut.collect()), import(plain.collect())],
            [key.clone(), key],
            "{language}"
        );
    }
}

/// Twelve abbreviations that pass the checksum in both languages.
fn short_for_both(languages: [bip39::Language; 2]) -> String {
    let completed = |language: bip39::Language, start: &str| {
        language
            .word_list()
            .iter()
            .copied()
            .find(|it| it.starts_with(start) && it.len() > 4)
    };
    let starts = languages[0]
        .word_list()
        .iter()
        .filter_map(|word| word.get(..4));
    let starts: Vec<_> = starts
        .filter(|it| languages.iter().all(|&l| completed(l, it).is_some()))
        .collect();
    let passes = |words: &Vec<&str>| {
        languages.iter().all(|&language| {
            let full: Vec<_> = words
                .iter()
                .map(|it| completed(language, it).unwrap())
                .collect();
            bip39::Mnemonic::parse_in(language, full.join(" ")).is_ok()
        })
    };
    let mut tries = starts
        .iter()
        .flat_map(|&a| starts.iter().map(move |&b| [vec![a; 11], vec![b]].concat()));
    tries.find(passes).unwrap().join(" ")
}

#[test]
fn abbreviations_that_fit_two_languages_are_never_taken_in_silence() {
    use bip39::Language::{English, French, Italian};
    let import = |words: String| sandbox().run_with_input("key import k -", words.as_bytes());
    import(short_for_both([English, French]))
        .succeeds()
        .mentions("short for French");
    import(short_for_both([French, Italian]))
        .fails(3, "invalid_mnemonic")
        .mentions("in full");
}

#[test]
fn a_mistake_is_placed_without_showing_any_word() {
    let s = sandbox();
    for (words, cause) in [
        (WORDS.replace("wave", "wavv"), "word 5"),
        (WORDS.replace("wave", "zoo"), "checksum"),
        (WORDS.replace("wave", ""), "this has 11"),
        (format!("Mnemonic: {WORDS}"), "any label"),
        (format!("{WORDS} {WORDS} {SEED}"), "this has more"),
    ] {
        s.write("m", words);
        let run = s
            .run("key import k m")
            .fails(3, "invalid_mnemonic")
            .mentions(cause);
        assert!(!run.stderr.contains("wavv") && !run.stderr.contains("sausage"));
    }
}

#[test]
fn flags_that_would_give_unexpected_keys_are_refused() {
    let s = sandbox();
    s.write("m", WORDS);
    s.write("extra", "\u{feff}x");
    s.write("k.hex", secret(1));
    s.run("key import k m --mnemonic-passphrase-file extra")
        .fails(3, "malformed");
    s.run("key import k m --index 4294967295 --count 2")
        .fails(2, "usage");
    s.run("key import k m --count 65537").fails(3, "over_limit");
    s.run("key import k m --type ed25519")
        .fails(3, "wrong_key_type");
    s.run("key import k k.hex --index 1").fails(2, "usage");
}
