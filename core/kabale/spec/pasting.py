"""What pages, editors and JSON writers add to YAML, taken out so that lines keep their numbers."""

from __future__ import annotations

import json
import re

_ODD_SPACES = "\xa0\u2002-\u200a\u202f\u3000"
_SPACING = re.compile(rf"""(?P<quoted>(?<!\w)(?:"[^"\n]*"|'[^'\n]*'))|[ {_ODD_SPACES}]+""")
PROSE_KEYS = ("name", "description", "label", "says", "note")
_PROSE_LINE = re.compile(rf"(?im)^ *(?:- +)?(?:{'|'.join(PROSE_KEYS)}): [^\r\n]*")
_DOUBLE_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_ESCAPE = re.compile(r"\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})|\\.")


def cleaned(text: str) -> str:
    return _with_whole_escapes(_unpasted(text.lstrip("\ufeff")))


def _unpasted(text: str) -> str:
    """Text copied from a page may be spaced with no-break spaces, or still in its code fence."""
    text = re.sub(r"(?m)^[ \xa0]+|:\xa0", lambda match: match[0].replace("\xa0", " "), text)
    # Odd spaces that stand only in a name or a description are typography, and are left there.
    if re.search(f"[{_ODD_SPACES}]", rules := _PROSE_LINE.sub("", text)):
        text = _SPACING.sub(_spaced, text) if _SPACING.sub(_spaced, rules) != rules else text
    return re.sub(r"(?m)^```\w* *(?=\r?$)", "", text)


def _with_whole_escapes(text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML refuses. Later columns stay as they were."""

    def whole(escape: re.Match[str]) -> str:
        if len(escape[0]) == 2:
            return escape[0]
        character = json.loads(f'"{escape[0]}"')
        return f"\\U{ord(character):08x}"

    def mended(quoted: re.Match[str]) -> str:
        return _ESCAPE.sub(whole, quoted[0]).ljust(len(quoted[0]))

    return _DOUBLE_QUOTED.sub(mended, text) if "\\u" in text else text


def _spaced(match: re.Match[str]) -> str:
    """Spaces that touch YAML's punctuation, or the end of the line, become plain ones."""
    if match["quoted"]:
        return match[0]
    text, (start, end) = match.string, match.span()
    before, after = text[start - 1 : start], text[end : end + 2]
    # One before a key is stripped from the key. As a plain space, it would indent the line.
    is_item = before == "-" and not text[max(start - 80, 0) : start].split("\n")[-1].strip(" -")
    follows_mark = is_item or (start > 0 and before in ",:[]{}")
    is_syntax = follows_mark or after[:1] in ",]}\r\n" or after == "# "
    return " " * (end - start) if is_syntax else match[0]
