//! What a certificate shows, and the forgeries that must fail.

use serde_json::{Value, json};

use crate::committees::coefficients;
use crate::fixture::{self, Group, all_kinds, bls_kinds, secret, sorted_names};
use crate::support::oracle::{self, BLS_TYPES, Point, Scalar, Transcript};
use crate::support::{bytes, hex, text, with};

#[test]
fn a_second_library_accepts_a_certificate_under_the_aggregate_key() {
    for (scheme, key_type) in bls_kinds() {
        let group = Group::new(scheme, key_type, 10);
        let certificate = group.certificate("m", 7);
        let verdict = group
            .verify("m", &certificate, "--home nowhere")
            .succeeds()
            .json();
        assert_eq!(
            sorted_names(&verdict["signers"]),
            ["v-0", "v-1", "v-2", "v-3", "v-4", "v-5", "v-6"]
        );
        assert_eq!(verdict["weight"], "7");
        let (key, signature) = (
            Point::of(&verdict["aggregate_public_key"]),
            Point::of(&certificate["signature"]),
        );
        assert!(oracle::verifies(
            key,
            &oracle::payload(&group.committee, b"m"),
            signature
        ));

        let (bitmap, members) = (
            bytes(&certificate["bitmap"]),
            group.committee["members"].as_array().unwrap(),
        );
        let signers = (0..10)
            .filter(|at| bitmap[at / 8] >> (at % 8) & 1 == 1)
            .map(|at| &members[at]);
        let set = Transcript::new("sigfold/v1/rsmsp/signers")
            .bytes(bytes(&group.committee["id"]))
            .bytes(&bitmap)
            .sha256();
        let term = |member: &Value| {
            let key = Point::of(
                member
                    .get("randomized_public_key")
                    .unwrap_or(&member["public_key"]),
            );
            let hash = Transcript::new("sigfold/v1/rsmsp/coefficient")
                .bytes(&set)
                .bytes(key.bytes())
                .sha256();
            let factor = u128::from_be_bytes(*hash.first_chunk().unwrap());
            let factor = Scalar::from_raw([factor as u64, (factor >> 64) as u64, 0, 0]);
            if scheme.starts_with("rsmsp") {
                key * factor
            } else {
                key
            }
        };
        assert_eq!(signers.map(term).reduce(|a, b| a + b), Some(key));
    }
}

#[test]
fn every_edit_of_a_certificate_fails() {
    for (scheme, key_type) in all_kinds() {
        let group = Group::new(scheme, key_type, 4);
        let certificate = group.certificate("m", 3);
        let bitmap = bytes(&certificate["bitmap"])[0];
        let swapped = hex([0x0f ^ 1 << bitmap.trailing_zeros()]);
        let fails = |pointer, value: Value, reason| {
            _ = group
                .verify("m", &with(&certificate, pointer, value), "")
                .invalid(reason)
        };
        fails("/bitmap", "0f".into(), "invalid_signature");
        fails("/bitmap", swapped.into(), "invalid_signature");
        for bitmap in [
            json!(hex([bitmap | 0x10])),
            json!(hex([bitmap, 0])),
            json!("00"),
            json!(""),
            Value::Null,
        ] {
            fails("/bitmap", bitmap, "invalid_bitmap");
        }
        fails("/committee", "00".repeat(32).into(), "wrong_committee");
        fails("/scheme", "threshold".into(), "wrong_committee");
        fails(
            "/signature",
            group.certificate("n", 3)["signature"].clone(),
            "invalid_signature",
        );
        fails("/signature", "abcd".into(), "invalid_signature");
        group.verify("n", &certificate, "").invalid("wrong_message");
        let relabelled = with(&certificate, "/message_sha256", hex(oracle::sha256("n")));
        group
            .verify("n", &relabelled, "")
            .invalid("invalid_signature");
    }
}

#[test]
fn every_edit_of_a_committee_fails_with_a_cold_and_a_warm_cache() {
    for key_type in BLS_TYPES {
        let group = Group::new("smskr", key_type, 4);
        let (certificate, committee) = (group.certificate("m", 3), &group.committee);
        let key_edit = (
            "/members/0/randomized_public_key",
            committee["members"][0]["public_key"].clone(),
        );
        let edits = [
            ("/members/0/weight", json!("2")),
            ("/members/0/name", json!("x")),
            ("/quorum", json!("2")),
            key_edit,
        ];
        for ((pointer, value), cache) in edits
            .iter()
            .flat_map(|edit| [(edit, ""), (edit, "--no-cache")])
        {
            let edited = with(committee, pointer, value.clone());
            group.write_json("c.json", &edited);
            group
                .verify("m", &certificate, cache)
                .invalid("invalid_committee");

            let edited = oracle::with_true_id(&edited);
            group.write_json("c.json", &edited);
            let relabelled = with(&certificate, "/committee", edited["id"].clone());
            let reason = if pointer.ends_with("key") {
                "invalid_committee"
            } else {
                "invalid_signature"
            };
            group.verify("m", &relabelled, cache).invalid(reason);
        }
    }
}

#[test]
fn exactly_two_thirds_is_not_enough() {
    for (scheme, key_type) in [
        ("pop", "bls"),
        ("rsmsp", "bls-min-sig"),
        ("ed25519", "ed25519"),
    ] {
        let group = Group::new(scheme, key_type, 3);
        group.write(
            "weights",
            "name,weight\nv-0,9007199254740993\nv-1,1\nv-2,4503599627370497\n",
        );
        group.save(
            "c.json",
            &format!("committee create --scheme {scheme} --weights weights keys.jsonl"),
        );
        let verdict = group
            .verify("m", &group.certificate("m", 2), "")
            .invalid("below_quorum")
            .json();
        assert_eq!(
            [&verdict["weight"], &verdict["quorum"]],
            ["9007199254740994", "9007199254740995"]
        );
        let partials = group.partials("m");
        let enough = group
            .combine("m", &[partials[0].clone(), partials[2].clone()], "")
            .succeeds()
            .json();
        group.verify("m", &enough, "").succeeds();
    }
}

#[test]
fn a_certificate_rescaled_to_another_epoch_fails() {
    for key_type in BLS_TYPES {
        let group = Group::new("smskr", key_type, 4);
        let later = group.ok("randomize --committee c.json --epoch 1");
        let (partials, members) = (group.partials("m"), later["members"].as_array().unwrap());
        let factors = coefficients(&group.committee)
            .into_iter()
            .zip(coefficients(&later));
        let moved = members.iter().zip(factors).map(|(member, (old, new))| {
            let partial = partials
                .iter()
                .find(|partial| partial["signer"] == member["name"])
                .unwrap();
            Point::of(&partial["signature"]) * (new * old.invert().unwrap())
        });
        let moved = moved.reduce(|a, b| a + b).unwrap();
        let key = members
            .iter()
            .map(|m| Point::of(&m["randomized_public_key"]))
            .reduce(|a, b| a + b)
            .unwrap();
        // The move itself works. Only the id in the payload stops it.
        assert!(oracle::verifies(
            key,
            &oracle::payload(&group.committee, b"m"),
            moved
        ));
        group.write_json("c.json", &later);
        group
            .verify(
                "m",
                &fixture::certificate(&later, "m", "0f", moved.hex()),
                "",
            )
            .invalid("invalid_signature");
    }
}

#[test]
fn a_rogue_key_forgery_passes_a_plain_sum_and_fails_with_coefficients() {
    for (scheme, key_type) in bls_kinds().filter(|(scheme, _)| !scheme.starts_with("pop")) {
        let group = Group::new(scheme, key_type, 2);
        let honest = group.keys.iter().map(|key| Point::of(&key["public_key"]));
        let rogue = honest
            .clone()
            .fold(Point::key_generator(key_type) * secret(9), |rest, key| {
                rest - key
            });
        group.write(
            "bare",
            honest
                .chain([rogue])
                .map(|key| key.hex() + "\n")
                .collect::<String>(),
        );
        let committee = group.save(
            "c.json",
            &format!("committee create --scheme {scheme} bare"),
        );

        let payload = oracle::payload(&committee, b"m");
        let forgery = oracle::sign(key_type, secret(9), &payload).hex();
        group.ok(&format!(
            "verify --proven-keys bare --message-hex {} {forgery}",
            hex(payload)
        ));
        group
            .verify(
                "m",
                &fixture::certificate(&committee, "m", "07", forgery),
                "",
            )
            .invalid("invalid_signature");
    }
}

#[test]
fn keys_that_cancel_certify_nothing() {
    let group = Group::new("pop", "bls", 2);
    group.write_lines(
        "pair",
        [
            &group.keys[0],
            &oracle::public_key("minus", "bls", -secret(0)),
        ],
    );
    let committee = group.save("c.json", "committee create pair");
    let partial = group.partials("m").remove(0);
    let signature = Point::of(&partial["signature"]);
    let nothing = signature - signature;
    group
        .verify(
            "m",
            &fixture::certificate(&committee, "m", "03", nothing.hex()),
            "",
        )
        .invalid("invalid_key");
    let half =
        |bitmap, signature: Point| fixture::certificate(&committee, "m", bitmap, signature.hex());
    let halves = match committee["members"][0]["name"] == "minus" {
        true => [half("02", signature), half("01", nothing - signature)],
        false => [half("01", signature), half("02", nothing - signature)],
    };
    group.write_lines("halves", &halves);
    group
        .run("merge --committee c.json --message m halves")
        .fails(1, "invalid_key");
    let opposite = with(
        &with(&partial, "/signer", "minus"),
        "/signature",
        (nothing - signature).hex(),
    );
    group
        .combine("m", &[partial, opposite], "")
        .fails(1, "invalid_key");
}

#[test]
fn a_partial_passes_only_when_asked_for() {
    let group = Group::new("pop", "bls", 2);
    group.save("c.json", "committee create --quorum 1 keys.jsonl");
    let partial = group.partials("m").remove(0);
    group.verify("m", &partial, "").invalid("not_a_certificate");
    assert_eq!(
        group.verify("m", &partial, "--partial").succeeds().json()["signers"],
        json!(["v-0"])
    );
    group
        .verify("m", &with(&partial, "/signer", "v-1"), "--partial")
        .invalid("invalid_signature");
}

#[test]
fn a_proof_is_as_the_manual_says_and_cannot_be_moved() {
    for (scheme, key_type) in bls_kinds().filter(|(scheme, _)| scheme.ends_with("-zk")) {
        let group = Group::new(scheme, key_type, 2);
        group.save(
            "other.json",
            &format!("committee create --scheme {scheme} --epoch 1 keys.jsonl"),
        );
        let partials = group.partials("m");
        let (partial, key) = (&partials[0], Point::of(&group.keys[0]["public_key"]));

        let (g, x) = match scheme {
            "pop-zk" => (
                Point::hash(key_type, "POP", &key.bytes()),
                Point::of(&group.keys[0]["proof_of_possession"]),
            ),
            _ => (Point::key_generator(key_type), key),
        };
        let (h, y) = (
            Point::hash(key_type, "SIG", &oracle::payload(&group.committee, b"m")),
            Point::of(&partial["signature"]),
        );
        let scalar = |digits: &str| {
            let mut bytes = const_hex::decode_to_array(digits).unwrap();
            bytes.reverse();
            Scalar::from_bytes(&bytes).unwrap()
        };
        let (c, s) = (
            scalar(&text(&partial["proof"])[..64]),
            scalar(&text(&partial["proof"])[64..]),
        );
        let header =
            Transcript::new("sigfold/v1/dleq/challenge").bytes(bytes(&group.committee["id"]));
        let points = [g, h, x, y, g * s - x * c, h * s - y * c].map(Point::bytes);
        assert_eq!(points.iter().fold(header, Transcript::bytes).scalar(), c);

        let elsewhere = [
            &partials[1],
            &group.partials("n")[0],
            &group.partials_in("other.json", "m")[0],
        ];
        for proof in elsewhere
            .map(|other| other["proof"].clone())
            .into_iter()
            .chain([Value::Null])
        {
            group
                .verify("m", &with(partial, "/proof", proof), "--partial")
                .invalid("invalid_signature");
        }
        group
            .verify(
                "m",
                &with(partial, "/signature", (y + y).hex()),
                "--partial",
            )
            .invalid("invalid_signature");
    }
}

#[test]
fn inspect_describes_and_does_not_vouch() {
    let group = Group::new("pop", "bls", 4);
    group.write_json(
        "cert",
        &with(&group.certificate("m", 3), "/signature", "00"),
    );
    let about = group.ok("inspect cert");
    assert_eq!(
        [&about["kind"], &about["signers_count"], &about["verified"]],
        [&json!("certificate"), &json!(3), &json!(false)]
    );
    assert!(about.get("valid").is_none());
    group.write_json("c.json", &with(&group.committee, "/quorum", "1"));
    let about = group.ok("inspect c.json");
    assert!(about["stated_id"] == group.committee["id"] && about["id"] != about["stated_id"]);
    assert_eq!(group.run("inspect keys.jsonl").succeeds().lines().len(), 4);
}

#[test]
fn a_partial_has_no_proof_where_its_scheme_has_none() {
    for (scheme, key_type) in [("pop", "bls"), ("ed25519", "ed25519")] {
        let group = Group::new(scheme, key_type, 2);
        let mut partial = group.partials("m").remove(0);
        partial["proof"] = "00".repeat(64).into();
        group
            .verify("m", &partial, "--partial")
            .invalid("invalid_signature");
    }
}

#[test]
fn a_threshold_certificate_is_the_group_keys_plain_signature() {
    let group = Group::new("pop", "bls", 2);
    let (committee, _) = oracle::deal(
        "bls",
        &[secret(0) + secret(0) - secret(1), secret(1) - secret(0)],
        &[1, 2, 9],
    );
    group.write_json("c.json", &committee);
    let certificate = group.certificate("m", 2);
    let verdict = group.verify("m", &certificate, "").succeeds().json();
    assert!(verdict.get("signers").is_none() && certificate.get("bitmap").is_none());
    group.ok(&format!(
        "verify --public-key {} --message m document",
        text(&committee["group_public_key"])
    ));
    group.write("bare", text(&certificate["signature"]));
    group.write_json(
        "batch",
        &json!({"committee": "c.json", "message_hex": hex("m"), "certificate": "bare"}),
    );
    group.ok("verify --batch batch");

    let signature = text(&certificate["signature"]).into();
    group
        .verify(
            "m",
            &fixture::certificate(&committee, "m", "07", signature),
            "",
        )
        .invalid("invalid_bitmap");
    let payload = hex(oracle::payload(&group.committee, b"m"));
    group
        .run(&format!(
            "sign --all --committee c.json --message-hex {payload}"
        ))
        .fails(5, "payload_as_message");
}
