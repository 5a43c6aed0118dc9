use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curlmaze"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn curlmaze(args: &[&str], input: &str) -> Ran {
    let mut child = command(args).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn out(args: &str, input: &str) -> String {
    let ran = curlmaze(&args.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.out
}

const BOARDS: &str = "4 1\n2 0 1 3\n3 1\n2 1 3\n0 0\n";

#[test]
fn curling_prints_what_the_judge_expects() {
    assert_eq!(out("curling", BOARDS), "2\n-1\n");
    assert_eq!(out("curling", "0 0\n"), "");
    assert_eq!(out("curling --limit 1 --algorithm exhaustive", BOARDS), "-1\n-1\n");
    assert_eq!(out("curling --moves", BOARDS), "2 RR\n-1\n");
    assert!(out("curling --json", BOARDS).contains(r#""moves":["R","R"]"#));
    assert_eq!(
        out("curling --limit none tests/data/deep.in", ""),
        include_str!("../data/deep.out")
    );
}

#[test]
fn curling_follows_the_limit_of_a_link_unless_it_is_given_one() {
    let links = out("link --limit 1", "4 1\n2 0 1 3\n0 0\n");
    assert_eq!(out("curling", &links), "-1\n");
    assert_eq!(out("curling --limit 10", &links), "2\n");
}

#[test]
fn maze_speaks_of_a_cheaper_route_only_if_there_is_one() {
    let errors = |maze| curlmaze(&["maze", "--diagonals", "always", "--moves"], maze).err;
    assert!(errors("S.G\n...\n").contains("not exact"));
    assert!(!errors("S.G\n").contains("not exact"));
}

#[test]
fn generated_boards_travel_as_a_pack() {
    let boards = out("generate curling --throws 7 --difficulty hard --count 3 --to json", "");
    assert_ne!(boards, out("generate curling --throws 7 --unique --count 3 --to json", ""));
    let link = out("link --pack Week1", &boards);
    assert_eq!(curlmaze::format::decode_pack(&link).unwrap().title(), "Week1");
    let unlimited = out("link --pack Again", &out("link --pack Long --limit none", &boards));
    let again = curlmaze::format::decode_pack(&unlimited).unwrap();
    assert_eq!(again.links()[2].settings.max_throws, Some(None));
    assert_eq!((out("curling", &link), out("link --to json", &link)), ("7\n7\n7\n".into(), boards));
}

#[test]
fn a_drawing_opens_again_and_shows_its_answer_only_when_asked() {
    let title = "</text> & #v1-AAYBAwYAGQ1d72506e";
    let json = format!(r#"{{ "kind": "curling", "title": "{title}", "board": ["S.#G", "...."] }}"#);
    for input in [BOARDS, &json, "#####\n#S.G#\n#####"] {
        for command in ["draw", "draw --answer"] {
            let svg = out(command, input);
            assert_eq!(out("convert --to json", &svg), out("convert --to json", input));
            assert_eq!(svg.contains("<polyline"), command != "draw");
            assert_eq!(svg.matches("<text").count(), svg.matches("</text>").count());
        }
    }
    let answers = out("draw --answer", BOARDS);
    assert!(
        answers.contains(">2 throws<") && answers.contains(">No route within the limit of 10<")
    );
    assert!(answers.contains(r#"points="0.5,0.5 3.5,0.5""#));
    assert!(!out("draw --answer --limit 1", BOARDS).contains("<polyline"));
}

#[test]
fn an_unproved_board_is_never_given_a_number() {
    let ran =
        curlmaze(&["curling", "--limit", "none", "--max-nodes", "50", "tests/data/hard.in"], "");
    assert!(ran.code == 1 && ran.out.starts_with("?\n") && ran.err.contains("needs at least"));
}

#[test]
fn maze_prints_the_marks_and_keeps_its_notes_apart() {
    let ran = curlmaze(&["maze", "tests/data/tutorial-maze.in"], "");
    assert_eq!(ran.out, include_str!("../data/tutorial-maze.out"));
    assert!(ran.err.contains("inner corners"));
    assert_eq!(out("maze --algorithm bfs --moves --start 1,0 --goal 0,1", "S.#\n.#G\n"), "2 UR\n");
    assert_eq!(out("maze --order RDLU", "S.\n.G\n"), "2 2\n0 2\n");
}

#[test]
fn routes_are_counted_or_listed_and_a_search_of_them_all_can_be_stopped() {
    assert_eq!(out("routes tests/data/tutorial-maze.in", ""), "234341990400\n");
    assert_eq!(out("routes --list 9 --order RDLU", "S.\n.G\n"), "RD\nDR\n");
    assert_eq!(out("maze --algorithm branch_and_bound --moves", "S.G\n...\n"), "2 RR\n");
    for command in ["routes", "maze --algorithm all_routes"] {
        let line = format!("{command} --max-nodes 9 tests/data/tutorial-maze.in");
        let ran = curlmaze(&line.split(' ').collect::<Vec<_>>(), "");
        assert_eq!((ran.code, &*ran.out), (1, "?\n"));
    }
}

#[test]
fn bad_input_exits_2_and_names_the_place_or_the_flag() {
    for (args, input, message) in [
        (&["curling"][..], "3 2\n2 0 1\n0 3\n", "line 3, column 4"),
        (&["maze"], "1100\n0111\n", "--ones open"),
        (&["maze", "no-such-file"], "", "cannot read no-such-file"),
        (&["maze", "--order", "DDUL"], "", "once each"),
        (&["link", "#v1-AAAAAAAAAAAAAAAAAAAAAA"], "", "cut or altered"),
        (&["generate", "curling", "--width", "65"], "", "at most 64"),
    ] {
        let ran = curlmaze(args, input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn unclear_symbols_are_listed_with_flags_that_settle_them() {
    let grid = "+R-\n-+$\n";
    let asked = curlmaze(&["convert", "--to", "chars"], grid);
    let flags = "--symbol '$=goal' --symbol +=wall --symbol -=open --symbol R=start";
    assert!(asked.code == 2 && asked.err.contains(flags), "{}", asked.err);
    assert_eq!(out(&format!("convert --to chars {}", flags.replace('\'', "")), grid), "#S.\n.#G\n");
}

#[test]
fn a_doubt_is_refused_with_flags_that_settle_it_and_no_control_character() {
    let text = "S.#\n..G\nor else\n.#.\n";
    let asked = curlmaze(&["convert", "--to", "chars"], text);
    assert!(asked.code == 2 && asked.err.ends_with("--lines 1-2\n"), "{}", asked.err);
    assert_eq!(out("convert --to chars --lines 1-2", text), "S.#\n..G\n");
    let asked = curlmaze(&["convert", "--to", "chars"], "S.\x1b\n.\x1bG\n");
    assert!(asked.err.contains(r"--symbol $'\x1b=wall'") && !asked.err.contains('\x1b'));
}

#[test]
fn boards_pass_through_convert_and_link_unchanged() {
    assert_eq!(out("convert --to judge", &out("convert --to json", BOARDS)), BOARDS);
    let links = out("link --page https://example.org/", BOARDS);
    assert_eq!(out("link", &links), BOARDS);
    assert_eq!(out(&format!("link {}", links.lines().next().unwrap()), ""), "4 1\n2 0 1 3\n0 0\n");
}

#[test]
fn generate_makes_test_data_for_a_judge() {
    assert_eq!(
        out("curling", &out("generate curling --throws 7 --count 3 --unique", "")),
        "7\n7\n7\n"
    );
}

#[test]
fn check_judges_an_output() {
    let ran = curlmaze(&["check", "tests/data/deep.in", "-"], include_str!("../data/deep.out"));
    assert!(
        ran.code == 1 && ran.out.starts_with("20 20\n") && ran.err.contains("no limit on throws"),
        "{}",
        ran.err
    );
    assert_eq!(curlmaze(&["check", "tests/data/deep.in", "-"], &"-1\n".repeat(25)).code, 0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["generate", "maze", "--width", "1001"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn generate_prints_each_board_as_it_is_made() {
    // Making them all first would take days, and terabytes.
    let args = ["generate", "maze", "--width", "2001", "--count", "1000000"];
    let mut child = command(&args).spawn().unwrap();
    let mut first_row = [0; 2001];
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut first_row).unwrap();
    assert!(first_row.iter().all(|symbol| b"#.SG".contains(symbol)));
    assert!(child.wait().unwrap().success());
}

#[test]
fn generated_boards_are_written_as_converted_ones_are() {
    for (format, count) in
        ["judge", "chars", "array", "json", "link"].into_iter().flat_map(|f| [(f, 1), (f, 3)])
    {
        let generate = |to| out(&format!("generate curling --count {count} --to {to}"), "");
        assert_eq!(generate(format), out(&format!("convert --to {format}"), &generate("link")));
    }
}

#[test]
fn a_link_takes_only_a_search_of_its_own_puzzle() {
    let link = out("link --algorithm exhaustive", "2 1\n2 3\n0 0");
    let algorithm = curlmaze::format::decode_link(&link).unwrap().settings.algorithm;
    assert_eq!(algorithm.unwrap().to_string(), "exhaustive");
    let Ran { code, err, .. } = curlmaze(&["link", "--algorithm", "bfs"], "2 1\n2 3\n0 0");
    assert!(code == 2 && err.contains("one of pruning, exhaustive, branch_and_bound"), "{err}");
}

#[test]
fn costs_and_diagonals_pass_through_every_command() {
    const TABLE: &str = "191\n111\n";
    assert_eq!(out("maze --costs --algorithm dijkstra --moves --goal 0,2", TABLE), "4 DRRU\n");
    let link = out("link --costs --goal 0,2 --diagonals if_clear", TABLE);
    assert_eq!(out("maze --algorithm shortest --moves", &link), "2.82843 ↘↗\n");
    assert_eq!(
        out("maze --algorithm greedy --heuristic euclidean --diagonals never --moves", &link),
        "10 RR\n"
    );
    assert!(
        out("maze --algorithm shortest --json --path", &out("link", &link))
            .contains(r#"{"col":1,"row":1}"#)
    );
    assert!(out("draw --answer", &link).contains("2 moves, cost 2.83"));
    assert!(out("generate maze --method landscape", "").contains("\"costs\""));
    for (command, input, words) in [
        ("routes", &link[..], "only without diagonals"),
        ("convert --to chars", &out("link --diagonals always", "S.\n.G\n"), "a rule for diagonals"),
        ("link --weight 2", BOARDS, "only astar and greedy"),
        ("maze --weight 2", &link, "only astar and greedy"),
        ("maze", "1456\n1971\n", "add --costs"),
        ("link --diagonals always", BOARDS, "curling has no diagonals"),
    ] {
        let ran = curlmaze(&command.split(' ').collect::<Vec<_>>(), input);
        assert!(ran.code == 2 && ran.err.contains(words), "{command}: {}", ran.err);
    }
}
