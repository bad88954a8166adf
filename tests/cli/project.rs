//! The repository itself: its layers, its generated files, its manual and its examples.

use std::fs;
use std::path::PathBuf;

use crate::support::{Run, Sandbox, files_under, has_program, repository};

/// Each source file's top-level module, and its text without its tests.
pub fn sources() -> Vec<(String, PathBuf, String)> {
    let root = repository().join("src");
    let shipped = files_under(&root).into_iter().filter_map(|path| {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let text = fs::read_to_string(&path).unwrap();
        let text = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned();
        let module = relative.iter().next().unwrap().to_str().unwrap().to_owned();
        (!relative.iter().any(|part| part == "tests")).then_some((module, path, text))
    });
    shipped.collect()
}

#[test]
fn imports_point_one_way() {
    const LAYERS: [&[&str]; 12] = [
        &["runtime", "error"],
        &["scheme"],
        &["ui"],
        &["codec"],
        &["document"],
        &["signing"],
        &["keyfile", "chain"],
        &["disk"],
        &["store", "cache"],
        &["ceremony"],
        &["ops"],
        &["cli"],
    ];
    let height = |module: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(&module))
            .unwrap_or_else(|| panic!("{module}"))
    };
    for (module, path, text) in sources()
        .iter()
        .filter(|(module, ..)| module != "lib" && module != "main")
    {
        for rest in text.split("crate::").skip(1) {
            let used = rest
                .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next()
                .unwrap();
            let is_allowed = used == module
                || (height(used) < height(module)
                    && (module != "disk" || ["error", "runtime"].contains(&used)));
            assert!(is_allowed, "{} uses {used}", path.display());
        }
        let mut forbidden = Vec::new();
        if height(module) < height("disk") {
            forbidden.extend(["std::fs", "std::env", "SystemTime", "Instant"]);
        }
        if module != "cli" {
            forbidden.extend([
                "println!",
                "print!",
                "stdout()",
                "stderr()",
                "ExitCode",
                "process::exit",
            ]);
        }
        assert_eq!(
            forbidden.iter().find(|word| text.contains(*word)),
            None,
            "{}",
            path.display()
        );
    }
}

#[test]
fn the_manual_lists_every_code_and_domain_tag() {
    let pages = files_under(&repository().join("docs"))
        .into_iter()
        .filter(|page| page.extension().unwrap() == "md");
    let manual: String = pages
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    let (mut missing, mut found) = (Vec::new(), 0);
    for (_, _, text) in sources() {
        let blocks = text
            .split("\ncodes! {")
            .skip(1)
            .map(|rest| rest.split("\n}").next().unwrap());
        let codes = blocks
            .flat_map(|block| block.split(" = \"").skip(1))
            .map(|rest| format!("`{}`", rest.split('"').next().unwrap()));
        let tags = text
            .split("\"sigfold/v1/")
            .skip(1)
            .map(|rest| format!("sigfold/v1/{}", rest.split(['"', '{']).next().unwrap()));
        missing.extend(
            codes
                .chain(tags)
                .inspect(|_| found += 1)
                .filter(|name| !manual.contains(name)),
        );
    }
    // A page may give its area's prefix once, and then each use by its short name.
    missing.retain(|tag| {
        let (area, name) = tag.rsplit_once('/').unwrap_or_default();
        let forms = [
            format!("H({name},"),
            format!("H(\"{name}\";"),
            format!("H(`{name}`"),
        ];
        !(manual.contains(&format!("{area}/<")) && forms.iter().any(|form| manual.contains(form)))
    });
    assert!(found > 60 && missing.is_empty(), "{missing:?}");
}

#[test]
fn man_pages_and_completions_have_not_drifted() {
    let sandbox = Sandbox::new();
    sandbox.ok("man --out-dir man");
    for (shell, name) in [
        ("bash", "sigfold.bash"),
        ("zsh", "_sigfold"),
        ("fish", "sigfold.fish"),
    ] {
        let name = format!("completions/{name}");
        sandbox.write(
            &name,
            sandbox
                .run(&format!("completions {shell}"))
                .succeeds()
                .stdout,
        );
        if has_program(shell) {
            Run::of(sandbox.program(shell).args(["-n", &name])).succeeds();
        }
    }
    for folder in ["man", "completions"] {
        let contents = |root: PathBuf| -> Vec<_> {
            files_under(&root)
                .iter()
                .map(|file| {
                    (
                        file.file_name().unwrap().to_owned(),
                        fs::read(file).unwrap(),
                    )
                })
                .collect()
        };
        assert!(
            contents(sandbox.path(folder)) == contents(repository().join(folder)),
            "run scripts/update-manual.sh"
        );
    }
}

#[test]
fn the_quickstart_names_the_cheat_and_shows_the_verdict() {
    let run = Sandbox::new().example("quickstart.sh").succeeds();
    assert!(
        run.stdout
            .contains(r#""signer":"di","reason":"invalid_signature""#),
        "{run:#?}"
    );
    assert!(run.stdout.contains(r#""valid":true"#));
}

#[test]
fn the_consensus_round_is_accepted_only_under_its_pin() {
    let run = Sandbox::new().example("consensus-round.sh").succeeds();
    for expected in [
        r#""rejected_count":5"#,
        r#""signers_count":85"#,
        "\naccepted\n",
        "pin_mismatch",
        "\nrejected\n",
    ] {
        assert!(run.stdout.contains(expected), "{expected}: {run:#?}");
    }
}

#[test]
fn the_half_aggregation_example_halves() {
    let run = Sandbox::new().example("half-aggregate.sh").succeeds();
    assert!(run.stdout.contains("plain: 6432 bytes"), "{run:#?}");
    assert_eq!(run.stdout.matches(r#""valid":true"#).count(), 2);
}

#[test]
fn shells_complete_schemes_formats_and_networks() {
    let sandbox = Sandbox::new();
    let script = |name| repository().join("completions").join(name);
    const BASH: &str = r#"source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _sigfold sigfold "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}""#;
    for (typed, offered) in [
        ("sigfold committee create --scheme sms", "smskr"),
        ("sigfold key export k --format eip", "eip2335"),
        ("sigfold chain deposit --network hoo", "hoodi"),
    ] {
        let mut bash = sandbox.program("bash");
        bash.args(["-c", BASH])
            .arg(script("sigfold.bash"))
            .arg(typed);
        assert_eq!(Run::of(&mut bash).stdout.trim(), offered);
        if has_program("fish") {
            let mut fish = sandbox.program("fish");
            fish.args(["--no-config", "-c", "source $argv[1]; complete -C $argv[2]"]);
            let run = Run::of(fish.arg(script("sigfold.fish")).arg(typed));
            assert!(run.stdout.starts_with(offered), "{run:#?}");
        }
        assert!(
            fs::read_to_string(script("_sigfold"))
                .unwrap()
                .contains(offered)
        );
    }
}
