//! The compact schemes: any quorum signs, and a signature holds for those signers alone.

use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};
use serde_json::{Value, json};

use crate::support::oracle::{self, Transcript};
use crate::support::{Run, Sandbox, bytes, hex, with};
use crate::team::{Team, file, signer_flags};

const SCHEMES: [&str; 2] = ["plms-compact", "elms-compact"];

/// A committee of four, of whom the second and the fourth sign.
fn two_of_four(scheme: &str) -> Team {
    Team::with_signers("standard", scheme, 4, &[1, 3])
}

fn verify(team: &Team, certificate: &Value) -> Run {
    team.write_json("edited.json", certificate);
    team.run(&format!("verify {} edited.json", team.terms()))
}

#[test]
fn five_of_seven_sign_and_the_certificate_names_them() {
    for (scheme, length) in SCHEMES.into_iter().zip([6_304, 7_200]) {
        let team = Team::with_signers("standard", scheme, 7, &[0, 2, 3, 5, 6]);
        let status = team.waits("run", 4);
        assert_eq!(status["signers"], json!(team.names));
        assert_eq!(status["missing"], json!(team.names[..4]));
        assert_eq!(status["wrote"], json!([file("run", 1, 6)]));

        let verdict = team.finish("run");
        assert_eq!(verdict["signers"], json!(team.names));
        assert_eq!([&verdict["weight"], &verdict["quorum"]], ["5", "5"]);
        let certificate = team.read_json("run/certificate.json");
        assert_eq!(certificate["bitmap"], "6d");
        assert_eq!(bytes(&certificate["signature"]).len(), length);
    }
}

#[test]
fn no_other_bitmap_verifies() {
    for scheme in SCHEMES {
        let team = two_of_four(scheme);
        team.finish("run");
        let certificate = team.read_json("run/certificate.json");
        for bits in 0..=16 {
            let run = verify(&team, &with(&certificate, "/bitmap", hex([bits])));
            match bits {
                0b1010 => run.succeeds(),
                0 | 16 => run.invalid("invalid_bitmap"),
                _ => run.invalid("invalid_signature"),
            };
        }
    }
}

#[test]
fn the_signers_must_be_members_who_reach_the_quorum_by_weight() {
    let sandbox = Sandbox::new();
    sandbox.save_lines("keys", "keygen m --type lattice --count 3");
    sandbox.write("weights.csv", "name,weight\nm-0,6\nm-1,3\nm-2,1\n");
    let create = "committee create --scheme elms-compact --weights weights.csv keys";
    assert_eq!(sandbox.save("board", create)["quorum"], "7");
    for command in [
        "committee aggregate-key board",
        "lattice init --dir run --committee board --message hello",
    ] {
        let run = |names: &[&str]| sandbox.run(&format!("{command} {}", signer_flags(names)));
        run(&["m-1", "m-2"])
            .fails(6, "quorum_not_reached")
            .mentions("weight 4");
        run(&["m-0", "m-0"])
            .fails(6, "quorum_not_reached")
            .mentions("more than once");
        run(&["m-0", "m-1", "nobody"])
            .fails(7, "not_a_member")
            .mentions("nobody");
        assert!(!sandbox.path("run").exists());
        run(&["m-2", "m-0"]).succeeds();
    }

    // In the other schemes even a member without weight must sign.
    sandbox.write("weights.csv", "name,weight\nm-0,6\nm-1,3\nm-2,0\n");
    sandbox.save("board", "committee create --weights weights.csv keys");
    let init = "lattice init --dir all --committee board --message hello --signer m-0 --signer m-1";
    sandbox.run(init).fails(6, "quorum_not_reached");
    sandbox.ok(&format!("{init} --signer m-2"));
}

/// Writes the public keys t = 1, 2, 3 and so on, which are valid and cost nothing to make.
fn write_constant_keys(sandbox: &Sandbox, name: &str, count: u16) {
    let key = |number: u16| {
        json!({
            "type": "sigfold/public-key", "version": 1, "name": format!("m-{number}"),
            "key_type": "lattice", "profile": "standard",
            "public_key": hex((number + 1).to_le_bytes()) + &"00".repeat(10_750),
        })
    };
    sandbox.write_lines(name, &Vec::from_iter((0..count).map(key)));
}

#[test]
fn a_quorum_must_be_within_reach_of_the_most_signers() {
    for (scheme, max) in SCHEMES.into_iter().zip([127, 20]) {
        let sandbox = Sandbox::new();
        write_constant_keys(&sandbox, "keys", max + 1);
        let weight = |number| format!("m-{number},{}\n", if number == 7 { 1 } else { 2 });
        let weights: String = (0..=max).map(weight).collect();
        sandbox.write("weights.csv", format!("name,weight\n{weights}"));
        let create = format!("committee create --scheme {scheme} --weights weights.csv keys");
        sandbox
            .run(&format!("{create} --quorum {}", 2 * max + 1))
            .fails(3, "over_limit")
            .mentions(&format!("heaviest {max}"));
        let committee = sandbox.save("board", &format!("{create} --quorum {}", 2 * max));

        let terms = "--committee board --message hello";
        let init = format!("lattice init --dir run {terms}");
        sandbox
            .run(&init)
            .fails(3, "over_limit")
            .mentions("--signer");
        let heavy = (0..=max).filter(|&it| it != 7).map(|it| format!("m-{it}"));
        sandbox.ok(&(init + &signer_flags(&Vec::from_iter(heavy))));

        let mut everyone = vec![0; usize::from(max + 1).div_ceil(8)];
        (0..=usize::from(max)).for_each(|it| everyone[it / 8] |= 1 << (it % 8));
        let certificate = json!({
            "type": "sigfold/certificate", "version": 1, "committee": committee["id"],
            "scheme": scheme, "message_sha256": hex(oracle::sha256("hello")),
            "bitmap": hex(everyone), "signature": "00",
        });
        sandbox.write_json("too-many", &certificate);
        let verdict = sandbox.run(&format!("verify {terms} too-many"));
        verdict.invalid("invalid_signature");
    }
}

#[test]
fn one_of_1024_members_signs_and_a_larger_committee_is_refused() {
    let sandbox = Sandbox::new();
    write_constant_keys(&sandbox, "keys", 1023);
    sandbox.save("ada", "keygen ada --type lattice");
    sandbox.save("bo", "keygen bo --type lattice");
    let create = "committee create --scheme plms-compact --quorum 1 keys ./ada";
    let larger = sandbox.run(&format!("{create} bo"));
    larger.fails(3, "over_limit").mentions("1024 members");
    sandbox.run(&format!("{create} -o board")).succeeds();
    let terms = "--committee board --message hello";
    sandbox.ok(&format!("lattice init --dir run {terms} --signer ada"));
    sandbox.ok(&format!("lattice step --dir run {terms} --key ada"));
    let verdict = sandbox.ok(&format!("verify {terms} run/certificate.json"));
    assert_eq!(verdict["signers"], json!(["ada"]));
}

#[test]
fn the_papers_profiles_have_no_compact_form() {
    let sandbox = Sandbox::new();
    sandbox.save(
        "key",
        "keygen m --type lattice --profile paper-1 --allow-insecure",
    );
    for scheme in SCHEMES {
        let create = format!("committee create --scheme {scheme} key --allow-insecure");
        sandbox.run(&create).fails(3, "unsupported_scheme");
    }
}

#[test]
fn a_member_outside_the_set_has_nothing_to_do_and_no_say() {
    let team = two_of_four("plms-compact");
    let (outsider, terms) = (&team.absent[0], team.terms());
    let step = format!("lattice step --dir run --key {outsider} {terms} --wait");
    let run = team.run(&step).succeeds().mentions("nothing to do");
    assert_eq!(run.log("warning")[0]["code"], "not_a_signer");
    let status = run.json();
    assert_eq!(status["signers"], json!(team.names));
    assert!(status["state"] == "waiting" && status["wrote"] == json!([]));
    assert!(!team.has(&format!("store/nonces/{outsider}")));

    team.waits("run", 0);
    let commitment = team.read_json(&file("run", 1, 1));
    let intruding = with(&commitment, "/signer", outsider.as_str());
    team.write_json(&file("run", 1, 0), &intruding);
    let status = team.waits("run", 0);
    assert_eq!(status["rejected"][0]["reason"], "unknown_signer");
    assert_eq!(status["missing"], json!([team.names[1]]));
    team.finish("run");
    assert_eq!(team.ok(&step)["state"], "done");
}

/// The run's file with another bitmap, or none, and with the id that the manual gives for that.
fn with_signers(run: &Value, bitmap: Option<u8>) -> Value {
    let transcript = match bitmap {
        Some(bits) => Transcript::new("sigfold/v1/lattice/subset-run").bytes([bits]),
        None => Transcript::new("sigfold/v1/lattice/run"),
    };
    let id = transcript
        .bytes(bytes(&run["committee"]["id"]))
        .bytes(bytes(&run["message_sha256"]))
        .bytes(bytes(&run["salt"]));
    let mut edited = with(run, "/id", hex(id.sha256()));
    edited["bitmap"] = json!(bitmap.map(|bits| hex([bits])));
    edited
}

#[test]
fn signers_that_change_after_a_reveal_never_meet_the_same_nonce() {
    let team = two_of_four("elms-compact");
    team.waits("run", 1);
    team.waits("run", 0);
    let (run, commitment) = (team.read_json("run/run.json"), file("run", 1, 1));
    let first = team.read_json(&commitment);
    assert!(team.has(&file("run", 2, 1)) && with_signers(&run, Some(0b1010)) == run);

    team.write_json("run/run.json", &with(&run, "/bitmap", "06"));
    team.step("run", 0).fails(5, "round_file_changed");
    for bitmap in [None, Some(0b0010), Some(0b1_1010)] {
        team.write_json("run/run.json", &with_signers(&run, bitmap));
        team.step("run", 0).fails(1, "invalid_bitmap");
    }
    assert_eq!(team.nonces(0), 1);

    team.write_json("run/run.json", &with_signers(&run, Some(0b0110)));
    assert_eq!(team.waits("run", 0)["round"], 1);
    assert_ne!(team.read_json(&commitment)["content"], first["content"]);
    assert_eq!(team.nonces(0), 2);
}

#[test]
fn a_run_in_which_everyone_signs_takes_no_bitmap() {
    let team = Team::pair();
    let run = team.read_json("run/run.json");
    team.write_json("run/run.json", &with_signers(&run, Some(0b11)));
    team.step("run", 0).fails(1, "invalid_bitmap");
}

#[test]
fn an_aggregate_key_holds_for_one_set_and_every_field_of_it_counts() {
    let team = two_of_four("elms-compact");
    team.finish("run");
    let key_of = |names: &[String]| {
        team.ok(&format!(
            "committee aggregate-key committee.json {}",
            signer_flags(names)
        ))
    };
    let verify = |key: &Value, certificate: &Value| {
        team.write_json("key.json", key);
        team.write_json("edited.json", certificate);
        team.run("verify --public-key key.json --message hello edited.json")
    };
    let (key, certificate) = (key_of(&team.names), team.read_json("run/certificate.json"));
    assert_eq!([&key["scheme"], &key["bitmap"]], ["elms-compact", "0a"]);
    assert_eq!(verify(&key, &certificate).succeeds().json()["count"], 2);

    let (others, relabelled) = (key_of(&team.absent), with(&certificate, "/bitmap", "05"));
    verify(&others, &certificate).invalid("invalid_bitmap");
    verify(&key, &relabelled).invalid("invalid_bitmap");
    verify(&others, &relabelled).invalid("invalid_signature");
    verify(&with(&key, "/bitmap", "05"), &relabelled).invalid("invalid_signature");
    verify(&key, &with(&certificate, "/scheme", "elms")).invalid("wrong_committee");
    for (field, value, exit, code) in [
        ("/count", json!(3), 1, "invalid_bitmap"),
        ("/count", json!(1_u64 << 50), 3, "over_limit"),
        ("/bitmap", Value::Null, 1, "invalid_bitmap"),
        ("/scheme", Value::Null, 1, "invalid_bitmap"),
        ("/scheme", json!("plms-compact"), 3, "unsupported_scheme"),
        ("/scheme", json!("pop"), 3, "unsupported_scheme"),
    ] {
        verify(&with(&key, field, value), &certificate).fails(exit, code);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --test lattice -- --ignored --nocapture"]
fn a_run_of_127_signers_finishes() {
    let team = Team::new("standard", "plms-compact", 127);
    let began = Instant::now();
    assert_eq!(team.finish("run")["signers"], json!(team.names));
    let elapsed = began.elapsed();
    let signature = bytes(&team.read_json("run/certificate.json")["signature"]);
    assert_eq!(signature.len(), 12_512);
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let (busy, peak) = (usage.user_time() + usage.system_time(), usage.max_rss());
    println!("All steps took {elapsed:.0?}, and {busy} of CPU. The largest took {peak} KiB.");
}
