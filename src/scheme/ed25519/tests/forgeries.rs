//! Whatever is changed in a batch, an aggregate or its statements, the check fails.

use super::*;
use crate::scheme::ed25519::aggregate::{AggregateError, MAX_TIGHT_COUNT};
use crate::scheme::ed25519::plain;

#[test]
fn a_changed_or_swapped_key_message_or_nonce_fails() {
    let (all, other) = (lines(1, 3, 3), lines(2, 1, 1).remove(0));
    for form in forms() {
        let bytes = make(form, &all);
        assert!(verifies(form, &bytes, &all));
        for (i, j) in [(0, 1), (1, 2), (2, 0)] {
            let mut changes = vec![all.clone(); 5];
            changes[0][i].key = other.key;
            changes[1][i].message.push(0);
            (changes[2][i].key, changes[2][j].key) = (all[j].key, all[i].key);
            changes[3][i].message = all[j].message.clone();
            changes[3][j].message = all[i].message.clone();
            changes[4].swap(i, j);
            assert!(changes.iter().all(|lines| !verifies(form, &bytes, lines)));

            let (mut replaced, mut swapped) = (bytes.clone(), bytes.clone());
            replaced[32 * i..][..32].copy_from_slice(&other.signature[..32]);
            swapped.as_chunks_mut::<32>().0.swap(i, j);
            assert!(!verifies(form, &replaced, &all));
            assert!(!verifies(form, &swapped, &all));
            assert!(!verifies(form, &swapped, &changes[4]));
        }
    }
}

#[test]
fn a_dropped_or_added_line_fails_even_with_its_nonce() {
    let all = lines(3, 4, 4);
    for form in forms() {
        let (three, four) = (make(form, &all[..3]), make(form, &all));
        assert!(!verifies(
            form,
            &[&four[..96], &four[128..]].concat(),
            &all[..3]
        ));
        assert!(!verifies(form, &four[32..], &all[1..]));
        assert!(!verifies(
            form,
            &[&four[..128], &three[96..]].concat(),
            &all
        ));
    }
}

#[test]
fn statements_must_be_those_of_the_aggregates_own_nonces() {
    let all = lines(4, 3, 3);
    let statements: Vec<Statement> = signed(&all).iter().map(|item| item.statement).collect();
    for form in forms() {
        let bytes = make(form, &all);
        let decode = |count, bytes| HalfAggregate::decode(form, count, bytes).unwrap();
        assert!(decode(3, bytes.clone()).verifies(&statements, &Silent));
        assert_eq!(
            decode(3, bytes.clone()).statement(3, &all[0].key, b""),
            None
        );

        let other_nonce = decode(3, [&[0; 32], &bytes[32..]].concat());
        let extra_nonce = decode(4, [&bytes[..96], &[0; 32], &bytes[96..]].concat());
        assert!(!other_nonce.verifies(&statements, &Silent));
        assert!(!extra_nonce.verifies(&statements, &Silent));
        assert!(!decode(3, bytes).verifies(&[], &Silent));
    }
}

#[test]
fn a_changed_scalar_or_coefficient_size_fails() {
    let all = lines(5, 3, 3);
    let [short, long, ..] = forms();
    for (form, other) in [(short, long), (long, short)] {
        let bytes = make(form, &all);
        assert_eq!(bytes.len(), 32 * 3 + 32);
        assert!(!verifies(other, &bytes, &all));
        let (mut flipped, mut oversized) = (bytes.clone(), bytes);
        flipped[96] ^= 1;
        add_group_order(&mut oversized[96..]);
        assert!(!verifies(form, &flipped, &all));
        assert!(!verifies(form, &oversized, &all));
    }
}

#[test]
fn two_wrong_responses_that_cancel_fail() {
    let mut all = lines(6, 4, 4);
    all[1].add_to_response(Scalar::ONE);
    all[3].add_to_response(-Scalar::ONE);
    assert_eq!(judge(&all), [true, false, true, false]);
    for form in forms() {
        assert!(!verifies(form, &make(form, &all), &all));
    }
}

/// Section 5's example: S₁ + w₂ and S₂ - w₁ leave the weighted sum as it was.
fn maul(lines: &[Line], weight: impl Fn(usize) -> Scalar) -> Vec<Line> {
    let mut mauled = lines.to_vec();
    mauled[0].add_to_response(weight(1));
    mauled[1].add_to_response(-weight(0));
    mauled
}

#[test]
fn the_papers_malleability_example_fails_in_a_batch() {
    let all = lines(7, 2, 2);
    let items = signed(&all);
    let weights = batch::weights(&items);
    assert_eq!(judge(&maul(&all, |i| weights.of_128_bits(i))), [false; 2]);

    // An aggregate's coefficients cannot cover S. The same trick only rebuilds the honest bytes
    // there, which is why signatures are judged as a batch before they are aggregated.
    let bits = CoefficientBits::default();
    let mauled = maul(
        &all,
        plain::coefficients(bits, items.iter().map(|item| &item.statement)),
    );
    assert_eq!(
        make(Form::Plain(bits), &mauled),
        make(Form::Plain(bits), &all)
    );
    assert_eq!(judge(&mauled), [false; 2]);
}

/// Whatever they left out, a forger could search over with the weights already known.
#[test]
fn batch_weights_depend_on_every_part_of_every_line() {
    let all = lines(7, 2, 2);
    let weight = |lines: &[Line]| batch::weights(&signed(lines)).of_128_bits(0);
    let changes: [fn(&mut Line); 4] = [
        |line| line.key[0] ^= 1,
        |line| line.message.push(0),
        |line| line.signature[0] ^= 1,
        |line| line.signature[32] ^= 1,
    ];
    for change in changes {
        let mut changed = all.clone();
        change(&mut changed[1]);
        assert_ne!(weight(&changed), weight(&all));
    }
}

#[test]
fn impossible_counts_lengths_and_parameters_are_refused() {
    use AggregateError::*;
    for form in forms() {
        assert_eq!(HalfAggregate::make(form, &[], &Silent), Err(Empty));
        assert_eq!(HalfAggregate::decode(form, 0, vec![0; 32]), Err(Empty));
        assert!(HalfAggregate::decode(form, usize::MAX, vec![]).is_err());
    }
    for found in [0, 95, 97, 128] {
        let decoded = HalfAggregate::decode(forms()[0], 2, vec![0; found]);
        assert_eq!(
            decoded,
            Err(WrongLength {
                expected: 96,
                found
            })
        );
    }
    let count = MAX_TIGHT_COUNT + 1;
    let items = vec![signed(&lines(8, 1, 1))[0]; count];
    let made = |repetitions, items| HalfAggregate::make(tight(repetitions), items, &Silent);
    assert_eq!(
        made(32, &items),
        Err(TooManyForTight {
            count,
            most: MAX_TIGHT_COUNT
        })
    );
    assert_eq!(made(15, &items[1..]), Err(TooFewRepetitions { least: 16 }));
    assert_eq!(made(8, &items[..1025]), Err(TooFewRepetitions { least: 9 }));
    assert_eq!([7, 129, 256 + 32].map(Repetitions::new), [None; 3]);
    assert_eq!([0, 64, 512].map(CoefficientBits::new), [None; 3]);
}
