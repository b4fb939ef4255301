//! Names in unmarked encodings.

use crate::sample::{Sample, read};
use crate::writers::avf;

#[test]
fn a_name_is_decoded_and_safe_to_print() {
    let cases: [(&[u8], &str, &str); 8] = [
        ("  王 Zoë ".as_bytes(), "UTF-8", "王 Zoë"),
        (b"\xcd\xf5\xce\xb0", "GBK", "王伟"),
        (b"\xc4\xb3\xcd\xe6\xbc\xd2", "GBK", "某玩家"),
        (b"Jos\xe9", "windows-1252", "José"),
        (b"M\xfcller", "windows-1252", "Müller"),
        (b"J\xe4\xe4skel\xe4inen", "windows-1252", "Jääskeläinen"),
        (
            b"\xcf\xb8\xf2\xf0 \xc8\xe2\xe0\xed\xee\xe2",
            "windows-1251",
            "Пётр Иванов",
        ),
        ("a\x1b[2J\n\u{9b}\u{202e}b".as_bytes(), "UTF-8", "a�[2J���b"),
    ];
    for (bytes, encoding, text) in cases {
        let replay = read(&avf(&Sample {
            player: bytes.into(),
            ..Sample::new()
        }));
        let name = replay.header().player().unwrap();
        assert_eq!(
            (name.encoding(), name.to_string().as_str()),
            (encoding, text)
        );
        assert_eq!(name.as_bytes(), bytes.trim_ascii());
    }
}

#[test]
fn a_blank_name_is_none_and_a_huge_one_is_cut() {
    let player = |name: &str| {
        let replay = read(&avf(&Sample {
            player: name.into(),
            ..Sample::new()
        }));
        replay.header().player().map(ToString::to_string)
    };
    assert_eq!(player("  "), None);
    assert_eq!(player(&"é".repeat(1000)), Some("é".repeat(127)));
}
