#!/usr/bin/env python3
"""Trains a game's weights by rounds of self-play and fitting (see recipes.ini).

Each round's samples and weights are kept in the work folder, so a stopped run goes on from there.
"""

import argparse
import configparser
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
WEIGHTS = HERE.parents[1] / 'resources/engine'


@dataclass
class Round:
    """Games to play with the last weights, then how to fit the next ones."""

    games: int
    nodes: str
    later_play: str
    window: int
    millions: float
    rate: str


def read_rounds(table: str, share: float) -> list[Round]:
    rounds = []
    for row in table.strip().splitlines():
        times, games, nodes, later_play, window, millions, rate = row.split()
        rounds += int(times) * [Round(round(int(games) * share), nodes, later_play, int(window),
                                      float(millions) * share, rate)]
    return rounds


def play(args: argparse.Namespace, recipe: configparser.SectionProxy, number: int,
         this: Round) -> None:
    command = [args.build / 'tools/engine/damier-self-play', f'--variant={args.game}',
               f'--games={this.games // args.jobs}', f'--nodes={this.nodes}',
               f'--lambda={this.later_play}', f'--scale={recipe["scale"]}',
               *recipe['self-play'].split()]
    if number > 1 or 'start' in recipe:
        command.append(f'--network={args.work}/{number - 1}.weights')
    if args.exclude:
        command.append(f'--exclude={args.exclude}')

    def play_part(job: int) -> bytes:
        part = args.work / f'part-{job}'
        subprocess.run([*command, f'--seed={number + 1000 * job}', part], check=True)
        samples: bytes = part.read_bytes()
        part.unlink()
        return samples

    unfinished = args.work / 'unfinished'
    with ThreadPoolExecutor(args.jobs) as pool:
        unfinished.write_bytes(b''.join(pool.map(play_part, range(args.jobs))))
    unfinished.rename(args.work / f'{number}.samples')


def fit(args: argparse.Namespace, recipe: configparser.SectionProxy, number: int,
        this: Round) -> None:
    command = [args.build / 'tools/engine/damier-fit', f'--variant={args.game}',
               f'--millions={this.millions}', f'--rate={this.rate}', f'--scale={recipe["scale"]}']
    if number > 1 or 'start' in recipe:
        command.append(f'--start={args.work}/{number - 1}.weights')
    if number > recipe.getint('keep-first-after', number):
        command.append('--keep-first')
    window = range(max(number - this.window, 0) + 1, number + 1)
    samples = [args.work / f'{earlier}.samples' for earlier in window]
    subprocess.run([*command, args.work / f'{number}.weights', *samples], check=True)


def parse_arguments(variants: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('variant', choices=variants)
    parser.add_argument('--build', type=Path, default=Path('build'), help='the build folder')
    parser.add_argument('--work', type=Path, help='the work folder (BUILD/training/VARIANT)')
    parser.add_argument('--rounds', type=int, help='stop after so many')
    parser.add_argument('--jobs', type=int, default=1, help='processes of self-play (1)')
    parser.add_argument('--share', type=float, default=1, help='of the games and the fitting (1)')
    parser.add_argument('--exclude', type=Path, help='openings to keep out of the training')
    parser.add_argument('--output', type=Path, help='(resources/engine/VARIANT.weights)')
    args = parser.parse_args()
    if args.jobs < 1 or (args.rounds is not None and args.rounds < 1):
        parser.error('--jobs and --rounds must be at least 1')
    args.work = args.work or args.build / 'training' / args.variant
    args.output = args.output or WEIGHTS / f'{args.variant}.weights'
    return args


def main() -> None:
    recipes = configparser.ConfigParser()
    recipes.read(HERE / 'recipes.ini', encoding='utf-8')
    args = parse_arguments(recipes.sections())
    recipe = recipes[args.variant]
    rounds = read_rounds(recipe['rounds'], args.share)[:args.rounds]

    args.game = recipe.get('start', args.variant)
    args.work.mkdir(parents=True, exist_ok=True)
    if 'start' in recipe:
        shutil.copyfile(WEIGHTS / f'{args.game}.weights', args.work / '0.weights')
    for number, this in enumerate(rounds, start=1):
        print(f'Round {number} of {len(rounds)}', flush=True)
        if not (args.work / f'{number}.samples').exists():
            play(args, recipe, number, this)
        if not (args.work / f'{number}.weights').exists():
            fit(args, recipe, number, this)
    shutil.copyfile(args.work / f'{len(rounds)}.weights', args.output)


if __name__ == '__main__':
    main()
