//! The forms that Sui's checkpoints and committees come in, and the flags that go with them.

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use super::made::sui::*;
use super::sui::{FIRST, chain, pin, usual};
use crate::support::{BINARY, Run, Sandbox};

fn verify(bytes: &[u8], epoch: u64) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("committee", FIRST.bcs(epoch));
    sandbox.write("checkpoint", bytes);
    sandbox.run("chain verify checkpoint --trust committee")
}

/// The low bytes of these epochs are the first byte of a `.chk` file, of protobuf and of JSON, and
/// the lengths by which Ethereum's messages are told.
#[test]
fn every_form_gives_the_same_verdict_whatever_its_epoch_looks_like() {
    for epoch in [0, 1, 8, 123, 172, 257, 368, 400] {
        let checkpoint = Checkpoint {
            epoch,
            ..chain()[1]
        };
        let expected = verify(&checkpoint.bcs(), epoch).succeeds().json();
        assert_eq!(expected["digest"], base58(checkpoint.digest()));
        for bytes in [
            checkpoint.chk(),
            checkpoint.with_contents(),
            checkpoint.protobuf(),
            zstd(0, &checkpoint.protobuf()),
            format!("{:#}", checkpoint.json()).into_bytes(),
        ] {
            assert_eq!(verify(&bytes, epoch).succeeds().json(), expected);
        }
    }
}

#[test]
fn no_byte_of_a_certified_summary_can_change() {
    let bytes = usual().bcs();
    // The bitmap's offset is unused, here as in Sui.
    let unused = bytes.len() - 10..bytes.len() - 6;
    for at in (0..bytes.len())
        .step_by(3)
        .filter(|at| !unused.contains(at))
    {
        let mut changed = bytes.clone();
        changed[at] ^= 4;
        let run = verify(&changed, 5);
        assert!(matches!(run.code, Some(1 | 3)), "{at}: {run:#?}");
    }
}

#[test]
fn trust_is_a_committee_or_a_checkpoint_and_is_needed() {
    let (sandbox, [root, end, _]) = (Sandbox::new(), chain());
    sandbox.write("end", end.chk());
    sandbox.write("root", zstd(0, &root.protobuf()));
    sandbox.write_json("root.json", &root.json());
    sandbox.write_json(
        "reply",
        &json!({"jsonrpc": "2.0", "id": 1, "result": FIRST.json(5)}),
    );
    sandbox.write_json("beacon", &json!({"round": 1}));
    sandbox
        .run("chain verify beacon end --trust reply")
        .fails(3, "malformed")
        .mentions("one kind");
    sandbox.write("cut", &FIRST.bcs(5)[..99]);
    let run = |flags: &str| sandbox.run(&format!("chain verify end {flags}"));
    for flags in [
        "--trust reply",
        "--trust root",
        "--trust root.json",
        &format!("--trust root {}", pin(&root)),
    ] {
        assert_eq!(run(flags).succeeds().json()["sequence"], 599);
    }
    run(&format!("--trust root {}", pin(&usual()))).invalid("pin_mismatch");
    run("--trust cut").fails(3, "malformed");
    for flags in [
        "",
        "--trusted-root 0OIl",
        "--trusted-root 1111",
        "--trust reply --trust root",
        "--trust reply --network mainnet",
    ] {
        run(flags).fails(2, "usage");
    }
    sandbox
        .run("chain verify reply --trust end")
        .fails(3, "unsupported_chain_data")
        .mentions("--trust");
    sandbox.write_json(
        "unsigned",
        &json!({"result": {"sequenceNumber": "1", "validatorSignature": "AA=="}}),
    );
    sandbox
        .run("chain verify unsigned --trust reply")
        .fails(3, "unsupported_chain_data")
        .mentions("sui_getCheckpoint");
}

#[test]
fn the_labels_in_protobuf_must_be_the_summarys() {
    for label in [number_field(1, 551), field(2, base58([1; 32]).as_bytes())] {
        verify(&[usual().protobuf(), label].concat(), 5).invalid("hash_mismatch");
    }
}

#[test]
fn decompression_is_bounded() {
    verify(&zstd(1 << 16, &[]), 5)
        .fails(3, "over_limit")
        .mentions("128 MiB");
    // The sixth byte gives the size of the window, here 128 MiB.
    let (sandbox, mut wide) = (Sandbox::new(), zstd(1 << 16, &[]));
    wide[5] = 0x88;
    sandbox.write("wide", wide);
    let script = r#"ulimit -v 200000 && exec "$0" --log-format json chain verify wide"#;
    Run::of(sandbox.program("bash").args(["-c", script, BINARY])).fails(3, "over_limit");
    let long_bitmap = field(4, &field(3, &vec![0; 1 << 20]));
    verify(&[usual().protobuf(), long_bitmap].concat(), 5).fails(3, "over_limit");
}

#[test]
fn a_damaged_file_is_malformed() {
    let (bcs, protobuf) = (usual().bcs(), usual().protobuf());
    let mut compressed = compress_to_vec(protobuf.as_slice(), CompressionLevel::Fastest);
    verify(&compressed, 5).succeeds();
    let (cut, twice) = (compressed[..100].to_vec(), compressed.repeat(2));
    // The last four bytes are the frame's checksum.
    *compressed.last_mut().unwrap() ^= 1;
    for bytes in [
        bcs[..bcs.len() - 1].to_vec(),
        [&bcs[..], &[0]].concat(),
        bcs.repeat(2),
        usual().chk()[..150].to_vec(),
        protobuf[..protobuf.len() - 1].to_vec(),
        number_field(1, 550),
        zstd(0, &zstd(0, &protobuf)),
        cut,
        twice,
        compressed,
    ] {
        verify(&bytes, 5).fails(3, "malformed");
    }
}
