#!/usr/bin/env python3
"""Compares the French catalogue with the texts in the sources.

    tools/translations.py missing [PATH…]   prints the entries still to write, ready to paste
    tools/translations.py update            brings po/POTFILES and each catalogue up to date
    tools/translations.py check             lists every fault
"""
from __future__ import annotations

import argparse
import ast
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ('src/**/*.[ch]', 'ui/**/*.ui', 'resources/lessons/**/*.xml',
           'resources/rule-book/**/*.xml', 'resources/desktop/damier.*.xml.in',
           'resources/desktop/damier.desktop.in')
ITS_RULES = 'resources/lessons:resources/rule-book'
KEYWORDS = ('_', 'N_', 'NN_:1,2', 'C_:1c,2', 'NC_:1c,2', 'g_dngettext:2,3', 'g_dpgettext2:2c,3')
FORMATS = ('N_:1:pass-c-format', 'C_:2:pass-c-format', 'NC_:2:pass-c-format',
           'g_dngettext:2:pass-c-format', 'g_strdup_printf:1:c-format',
           'g_string_append_printf:2:c-format', 'g_set_error:4:c-format', 'g_error_new:3:c-format')
TYPOGRAPHY = {
    r'(?<![\u00a0\u202f?!])[;?!](?!\w)|(?<![\u00a0\u202f]):(?=\s|$)':
        'a no-break space goes before : ; ? !',
    r'«(?![\u00a0\u202f])|(?<![\u00a0\u202f])»': 'a no-break space goes inside « »',
    r"\w'\w": 'the apostrophe is ’',
    r'\.\.\.': 'the ellipsis is …',
    r'[“”]': 'quotation marks are « »',
}
# Not prose: entities, addresses, a place in a file, and the lists of a desktop file.
VERBATIM = re.compile(r'&#?\w+;|\w+://\S+|%\S*:%\S*|^(?:[^;]+;)+$')


@dataclass
class Entry:
    text: str
    fields: dict[str, str]

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(self.fields.get(name, '') for name in ('msgctxt', 'msgid', 'msgid_plural'))

    @property
    def translations(self) -> list[str]:
        return [value for name, value in self.fields.items() if name.startswith('msgstr')]

    @property
    def places(self) -> list[str]:
        return ' '.join(re.findall(r'^#: (.*)', self.text, re.MULTILINE)).split()

    @property
    def fuzzy(self) -> bool:
        return re.search(r'^#,.*\bfuzzy\b', self.text, re.MULTILINE) is not None

    def __str__(self) -> str:
        return ' '.join([*self.places[:1], repr(self.fields['msgid'])])


def run(*command: str | Path, text: str | None = None) -> str:
    return subprocess.run(command, cwd=ROOT, input=text, stdout=subprocess.PIPE, check=True,
                          encoding='utf-8', env={**os.environ, 'GETTEXTDATADIRS': ITS_RULES}).stdout


def parse(catalogue: str) -> list[Entry]:
    """Reads what a gettext tool wrote, less the header. Retired entries (#~) count as entries."""
    entries = []
    for block in catalogue.split('\n\n'):
        fields: dict[str, str] = {}
        name = ''
        for keyword, string in re.findall(r'^(?:#~ )?(msg\S+ )?(".*")$', block, re.MULTILINE):
            name = keyword.strip() or name
            fields[name] = fields.get(name, '') + ast.literal_eval(string)
        if fields.get('msgid'):
            entries.append(Entry(block.strip(), fields))
    return entries


def list_sources() -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for pattern in SOURCES for path in ROOT.glob(pattern)
                  if not path.name.endswith('.gresource.xml'))


def extract() -> str:
    return run('xgettext', '--from-code=UTF-8', '--add-comments=Translators', '--force-po', '-o-',
               *(f'--keyword={keyword}' for keyword in KEYWORDS),
               *(f'--flag={flag}' for flag in FORMATS), *list_sources())


def merge(catalogue: str, template: str, *options: str) -> str:
    with tempfile.NamedTemporaryFile('w', encoding='utf-8', suffix='.pot') as file:
        file.write(template)
        file.flush()
        return run('msgmerge', '--quiet', *options, '-', file.name, text=catalogue)


def read_french() -> str:
    return run('msgcat', 'po/fr.po')


def list_files(template: str) -> list[str]:
    return sorted({place.partition(':')[0] for entry in parse(template) for place in entry.places})


def find_missing(wanted: list[Entry], french: list[Entry]) -> list[Entry]:
    done = {entry.key for entry in french if all(entry.translations)}
    return [entry for entry in wanted if entry.key not in done]


def find_bad_typography(french: list[Entry]) -> Iterator[str]:
    for entry in french:
        for text in entry.translations:
            for pattern, rule in TYPOGRAPHY.items():
                if re.search(pattern, VERBATIM.sub('x', text)):
                    yield f'{text!r}: {rule}'


def find_bad_formats(template: str, french: str) -> list[str]:
    """Merges first, since it is the sources that say which entries are format strings."""
    merged = merge(french, template, '--no-fuzzy-matching')
    checked = subprocess.run(['msgfmt', '--check-format', '--use-fuzzy', '-o', os.devnull, '-'],
                             input=merged, capture_output=True, encoding='utf-8', check=False)
    lines = merged.split('\n')
    faults = [f'{lines[int(number) - 1]}: {cause}'
              for number, cause in re.findall(r'^<stdin>:(\d+): (.*)', checked.stderr, re.M)]
    return faults or ([checked.stderr] if checked.returncode else [])


def find_faults(template: str, catalogue: str) -> dict[str, list[str]]:
    wanted, french = parse(template), parse(catalogue)
    keys = {entry.key for entry in wanted}
    return {
        'missing': [str(entry) for entry in find_missing(wanted, french)],
        'fuzzy': [str(entry) for entry in french if entry.fuzzy],
        'obsolete': [str(entry) for entry in french if entry.key not in keys],
        'format': find_bad_formats(template, catalogue),
        'typography': list(find_bad_typography(french)),
    }


def check() -> int:
    faults = find_faults(extract(), read_french())
    for kind, found in faults.items():
        for fault in found:
            print(f'{kind}: {fault}')
    return int(any(faults.values()))


def print_missing(paths: list[str]) -> int:
    for entry in find_missing(parse(extract()), parse(read_french())):
        if any(place.startswith(tuple(paths) or '') for place in entry.places):
            print(re.sub(r'^#: .*\n', '', entry.text, flags=re.MULTILINE), end='\n\n')
    return 0


def update() -> int:
    template = extract()
    (ROOT / 'po/POTFILES').write_text(''.join(f'{path}\n' for path in list_files(template)))
    for path in ROOT.glob('po/*.po'):
        merged = merge(path.read_text(encoding='utf-8'), template)
        path.write_text(run('msgattrib', '--no-obsolete', '--add-location=file', text=merged),
                        encoding='utf-8')
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('command', choices=('missing', 'update', 'check'))
    parser.add_argument('paths', nargs='*', metavar='PATH')
    arguments = parser.parse_args()
    if arguments.command == 'missing':
        return print_missing(arguments.paths)
    return update() if arguments.command == 'update' else check()


if __name__ == '__main__':
    sys.exit(main())
