//! Each limit is refused in little time and memory, and too little memory is an error like any other.

use serde_json::{Value, json};

use crate::scene::{Scene, capped, write_sparse};
use crate::support::oracle::{self, Scalar};
use crate::support::{BINARY, Run, Sandbox, has_program, with};

const MAX_LINES: usize = 1 << 22;

/// No output shows that no work was done first.
#[track_caller]
fn refuses(sandbox: &Sandbox, line: &str, limit: &str) {
    let run = capped(sandbox, &format!("sigfold {line}"));
    assert_eq!(run.fails(3, "over_limit").mentions(limit).stdout, "");
}

fn signing_scene() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.sign_in_every_way();
    sandbox
}

#[test]
fn too_many_members_or_too_much_weight_is_refused() {
    let s = signing_scene();
    let list = |count| (0..count).map(|at| format!("{at:096x}\n"));
    s.write("list", list(65_537).collect::<String>());
    refuses(&s, "committee create list", "65536");
    refuses(&s, "verify --proven-keys list --message m 00", "65536");
    let committee = s.read_json("c.json");
    let members = vec![committee["members"][0].clone(); 65_537];
    s.write_json("big.json", &with(&committee, "/members", members));
    refuses(&s, "verify --committee big.json --message m cert", "65536");

    for (count, scheme, exit, code) in [
        (65_536, "pop", 5, "proofs_required"),
        (129, "smskr", 5, "proofs_required"),
        (128, "smskr", 1, "invalid_key"),
    ] {
        s.write("list", list(count).collect::<String>());
        let create = format!("sigfold committee create --scheme {scheme} list");
        capped(&s, &create).fails(exit, code);
    }

    s.keep("lattice-keys", "keygen l --type lattice --count 21");
    refuses(&s, "committee create lattice-keys", "20 members");
    capped(&s, "sigfold committee create <(head -20 lattice-keys)").succeeds();

    let weigh = |last: u8| format!("name,weight\nv-0,{}\nv-1,0\nv-2,{last}", u128::MAX - 1);
    let create = "committee create --weights weights keys.jsonl";
    s.write("weights", weigh(2));
    refuses(&s, create, "2^128");
    s.write("weights", weigh(1));
    capped(&s, &format!("sigfold {create}")).succeeds();
}

#[test]
fn too_large_a_dkg_is_refused() {
    let s = Sandbox::new();
    s.keep("identities", "keygen i --type identity --count 257");
    let init = |members: usize, threshold: usize, keys: usize| {
        format!(
            "dkg init --dir d{members} --scheme threshold --threshold {threshold} --count {keys} \
             <(head -{members} identities)"
        )
    };
    refuses(&s, &init(257, 2, 1), "256");
    refuses(&s, &init(3, 2, 1001), "1000");
    refuses(&s, &init(40, 26, 1000), "1000000");
    for inside in [init(256, 2, 1), init(40, 25, 1000)] {
        capped(&s, &format!("sigfold {inside}")).succeeds();
    }
}

#[test]
fn too_many_lines_are_refused_in_any_layout() {
    let s = signing_scene();
    let plain = "{}\n".repeat(MAX_LINES + 1);
    s.write("lines", &plain);
    for command in [
        "verify --batch lines",
        "sign --key e --batch lines",
        "half-aggregate lines",
        "aggregate --statements lines",
        "verify --statements lines half.json",
        "verify --statements lines aggregate.json",
    ] {
        refuses(&s, command, "4194304");
    }
    let wide = "\u{feff}{}\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let wide: Vec<u8> = wide.collect();
    for layout in [
        format!("[{}{{}}]", "{},".repeat(MAX_LINES)).into_bytes(),
        [&wide, &wide[2..].repeat(MAX_LINES)[..]].concat(),
    ] {
        s.write("lines", layout);
        refuses(&s, "verify --batch lines", "4194304");
    }
    s.write("folder/a", "{}");
    s.write("folder/b", &plain[3..]);
    refuses(&s, "verify --batch folder", "4194304");
    // At the limit the lines are read, and the first is found wanting.
    capped(&s, "sigfold half-aggregate folder/b").fails(3, "malformed");

    s.write("lines", &plain[..3 * 16_385]);
    refuses(&s, "half-aggregate --tight lines", "16384");
    s.write("lines", &plain[..3 * 16_384]);
    capped(&s, "sigfold half-aggregate --tight lines").fails(3, "malformed");
}

#[test]
fn too_long_a_message_is_refused_unless_it_is_streamed() {
    let s = signing_scene();
    write_sparse(&s, "long", b"", (256 << 20) + 1);
    let (threshold, _) = oracle::deal("bls", &[3, 4].map(Scalar::from), &[1, 2]);
    s.write_json("threshold.json", &threshold);
    for command in [
        "sign --key v-0",
        "verify --key e sig.json",
        "combine --committee threshold.json parts",
    ] {
        refuses(&s, &format!("{command} --message-file long"), "256 MiB");
    }
    let streamed = "sigfold sign --key v-0 --committee c.json --message-file long";
    capped(&s, streamed).succeeds();
}

#[test]
fn too_long_or_deep_a_document_is_refused() {
    let s = signing_scene();
    write_sparse(&s, "huge", b"{", 1 << 40);
    // Within the limits, but too long for memory once it is decoded.
    write_sparse(&s, "wide", b"\xff\xfe{\0", 127 << 20);
    let deep = |levels| (1..levels).fold(json!(0), |inner: Value, _| json!([inner]));
    let mut certificate = s.read_json("cert");
    certificate["more"] = deep(33);
    s.write_json("deep", &certificate);
    for command in [
        "committee verify FILE",
        "committee create FILE",
        "verify --committee c.json --message m FILE",
        "verify --statements signed FILE",
        "verify --public-key FILE --message m sig.json",
        "merge --committee c.json --message m FILE",
        "half-aggregate FILE",
        "chain verify FILE",
        "committee import FILE --out-dir out",
        "dkg init --dir d --scheme threshold --threshold 2 FILE",
        "key import k FILE",
    ] {
        refuses(&s, &command.replace("FILE", "huge"), "huge");
        refuses(&s, &command.replace("FILE", "deep"), "32 levels");
    }
    refuses(&s, "committee verify wide", "memory");
    s.write(
        "long",
        format!("{{\"context\":\"\\n{}\"}}", "a".repeat(100 << 20)),
    );
    refuses(&s, "committee verify long", "memory");
    certificate["more"] = deep(32);
    s.write_json("deep", &certificate);
    s.ok("verify --committee c.json --message m deep");

    let aggregate = with(&s.read_json("aggregate.json"), "/bitmaps", json!(["more"]));
    for (count, limit) in [(MAX_LINES, "4194304"), (MAX_LINES - 1, "memory")] {
        let bitmaps = "\"00\",".repeat(count) + "\"00\"";
        s.write("list", aggregate.to_string().replace("\"more\"", &bitmaps));
        refuses(&s, "verify --statements statements list", limit);
    }
}

#[test]
fn too_costly_a_keystore_is_refused() {
    let s = Sandbox::new();
    s.ok("keygen k");
    s.ok("key export k --format eip2335 --out-dir d");
    let keystore = s.read_json("d/keystore-0.json");
    let scrypt = |n: u64| {
        let params = json!({"dklen": 32, "n": n, "r": 8, "p": 1, "salt": "00"});
        json!({"function": "scrypt", "params": params})
    };
    for (pointer, value, limit) in [
        ("/crypto/kdf/params/c", json!((1 << 24) + 1), "2^24"),
        ("/crypto/kdf", scrypt(1 << 22), "2 GiB"),
        ("/crypto/kdf", scrypt(1 << 21), "too little memory"),
    ] {
        s.write_json("d/keystore-0.json", &with(&keystore, pointer, value));
        refuses(&s, "key import again d", limit);
    }
}

#[test]
fn too_costly_an_age_file_is_refused() {
    let s = Sandbox::new();
    s.ok("keygen k");
    s.write("pass", "a passphrase");
    let file = |stanzas: &str| {
        let filler = "A".repeat(43);
        format!("age-encryption.org/v1\n{stanzas}{filler}\n--- {filler}\n{filler}")
    };
    let scrypt = |log_n: u8| file(&format!("-> scrypt {} {log_n}\n", "A".repeat(22)));
    let restore = "store restore backup --home new --passphrase-file pass";
    for log_n in [19, 63] {
        s.write("backup", scrypt(log_n));
        let run = s.run(restore).fails(3, "over_limit");
        run.mentions(&format!("2^{log_n}"));
    }
    for log_n in [18, 30] {
        s.write("backup", scrypt(log_n));
        refuses(&s, restore, "scrypt");
        s.write("store/identity.age", scrypt(log_n));
        refuses(&s, "keygen other --passphrase-file pass", "scrypt");
    }
    refuses(&s, "keygen k --home new --passphrase-file pass", "memory");

    s.write("backup", file(&("-> a\n\n".repeat(1 << 17) + "-> b\n")));
    capped(&s, &format!("sigfold {restore}")).fails(3, "malformed");
    write_sparse(&s, "backup", b"age-encryption.org/v1\n-> ", 150 << 20);
    capped(&s, &format!("sigfold {restore}")).fails(3, "malformed");

    let identity = String::from_utf8(s.read("lock.key")).unwrap() + "\n";
    s.write("many", identity.repeat(33));
    refuses(&s, "keygen k --home new --age-identity many", "32");
    s.write("many", identity.repeat(32));
    s.ok("keygen k --home new --age-identity many");
    s.ok("sign --key k --message m --home new");
}

#[test]
fn many_keys_cost_one_run_of_scrypt() {
    if !cfg!(target_os = "linux") || !has_program("strace") {
        return;
    }
    let s = Sandbox::new();
    s.write("pass", "a passphrase");
    let runs_of_scrypt = |line: &str| {
        let mut strace = s.program("strace");
        strace.args([
            "-fqq",
            "-e",
            "trace=mmap",
            BINARY,
            "--passphrase-file",
            "pass",
        ]);
        let calls = Run::of(strace.args(line.split(' '))).succeeds().stderr;
        let sizes = calls
            .lines()
            .filter_map(|it| it.split(", ").nth(1)?.parse().ok());
        sizes.filter(|size: &u64| size >> 20 == 256).count()
    };
    assert_eq!(runs_of_scrypt("keygen v --count 50 -o keys"), 1);
    s.keep("c.json", "committee create keys");
    assert_eq!(
        runs_of_scrypt("sign --all --committee c.json --message m"),
        1
    );
}

#[test]
fn work_is_done_with_the_threads_that_can_be_had() {
    let s = Sandbox::new();
    s.keep("keys", "keygen v --count 64");
    let committee = s.ok("committee create keys");
    let create = "committee create --no-cache keys";
    for line in [
        format!("sigfold --threads 64 {create}"),
        format!("KIB=60000 sigfold --threads 1024 {create}"),
        format!("RAYON_NUM_THREADS=200 sigfold {create}"),
        // No thread can have a stack of this size.
        format!("KIB=4000000 RUST_MIN_STACK=8000000000 sigfold --threads 4 {create}"),
    ] {
        assert_eq!(capped(&s, &line).succeeds().json(), committee);
    }
}

#[test]
fn long_files_among_the_partials_share_one_allowance() {
    let s = signing_scene();
    let (own, shared) = (2 * 3 + 1024, 65_536);
    for name in ["junk/a", "junk/b"] {
        s.write(name, "{}\n".repeat(own + shared + 9));
    }
    // Its output is too long to hold to the schemas quickly.
    let output = s
        .command("combine --committee c.json --message m junk")
        .output()
        .unwrap();
    let status: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rejected = status["rejected"].as_array().unwrap();
    for (name, read) in [("junk/a", own + shared), ("junk/b", own)] {
        let lines = rejected.iter().filter(|it| it["source"] == name);
        assert_eq!(
            lines.filter_map(|it| it["line"].as_u64()).max(),
            Some(read as u64)
        );
    }
}

/// Each is new, so only the limits on a field and on a source keep them from filling memory.
#[test]
fn an_endless_stream_of_huge_partials_ends() {
    let s = signing_scene();
    let partial = s.ok("sign --key v-0 --committee c.json --message m");
    let text = with(&partial, "/signature", "HEX").to_string();
    let (before, after) = text.split_once("HEX").unwrap();
    s.write("rest", format!("{}{after}\n", "00".repeat(4 << 20)));
    let stream =
        format!("for ((n = 1000; ; n++)); do printf %s '{before}'$n; cat rest || break; done");
    let run = capped(
        &s,
        &format!("{stream} | KIB=150000 sigfold combine --committee c.json --message m -"),
    );
    let status = run.fails(6, "quorum_not_reached").json();
    let reasons = status["rejected"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["reason"]);
    let (ended, judged): (Vec<_>, Vec<_>) = reasons.partition(|it| *it == "malformed");
    assert_eq!((ended.len(), judged.len()), (1, 31));
}
