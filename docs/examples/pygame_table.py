"""A table for any rule set, in pygame-ce. It knows no rule: its sprites follow the events.

    python pygame_table.py [RULESET] [DEAL]

Drag or click the cards. U undoes, R redoes, H plays a hint and F finishes a won game.
"""

import sys
from dataclasses import dataclass, field

import pygame

import kabale
from kabale.game import Moved, Shuffled, Turned

WINDOW, MARGIN, FOOTER = (1100, 760), 16, 36
FELT, OUTLINE, LIT = "#1d6b40", "#5aa07a", "#ffd54a"
FANS = {"none": (0, 0), "down": (0, 1), "right": (1, 0), "left": (-1, 0)}
SPREAD = 0.28  # of a card, between two in a fan
ENDINGS = {"won": "You won!", "stuck": "No move is left.", "dead-end": "No move can help."}


@dataclass
class Sprite:
    id: int
    card: str | None  # None while it lies face down
    at: pygame.Vector2 = field(default_factory=pygame.Vector2)


class Table:
    def __init__(self, game, screen):
        self.game, self.screen = game, screen
        self.layout = {pile.name: pile for pile in game.rules.piles}
        self.piles = {
            name: [Sprite(**card) for card in cards] for name, cards in game.view()["piles"].items()
        }
        piles = self.layout.values()
        wide = max(pile.x + (pile.room if pile.fan == "right" else 1) for pile in piles)
        tall = max(pile.y + (pile.room if pile.fan == "down" else 1) for pile in piles)
        width, height = screen.get_width() - 2 * MARGIN, screen.get_height() - MARGIN - FOOTER
        unit = min(width / wide, height / tall / 1.4)
        self.cell = pygame.Vector2(unit, unit * 1.4)
        self.origin = pygame.Vector2(MARGIN + (width - wide * unit) / 2, MARGIN)
        self.size = self.cell - (unit / 10, unit / 10)
        self.font = pygame.font.SysFont("dejavusans,segoeuisymbol,menlo", int(unit / 4), bold=True)
        self.footer_font = pygame.font.SysFont("dejavusans,segoeuisymbol,menlo", 18)
        self.held = None  # a pile's name, and how many of its cards
        self.pressed = self.pointer = pygame.Vector2()
        self.message = "Drag or click the cards.  U undo   R redo   H hint   F finish"
        game.subscribe(self.follow)

    def follow(self, event):
        match event:
            case Moved(ids, source, at, target, to):
                sprites = [self.piles[source].pop(at) for _ in ids]
                self.piles[target][to:to] = sprites
            case Turned(_, pile, at, card):
                self.piles[pile][at].card = card
            case Shuffled(pile, ids):
                self.piles[pile].sort(key=lambda sprite: ids.index(sprite.id))

    def place(self, name, index=0):
        """Where a card rests. A fan closes up when it runs out of room."""
        pile = self.layout[name]
        step = min(SPREAD, (pile.room - 1) / max(len(self.piles[name]) - 1, 1))
        cells = pygame.Vector2(pile.x, pile.y) + pygame.Vector2(FANS[pile.fan]) * step * index
        return pygame.Rect(self.origin + cells.elementwise() * self.cell, self.size)

    def top(self, name):
        return self.place(name, max(len(self.piles[name]) - 1, 0))

    def under(self, point):
        """The pile at a point, and how many of its cards lie from there up."""
        for name, index, _ in reversed(list(self.sprites())):
            if self.place(name, index).collidepoint(point):
                return name, len(self.piles[name]) - index
        empty = (name for name in self.piles if self.place(name).collidepoint(point))
        return next(((name, 1) for name in empty), None)

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self.pressed = self.pointer = pygame.Vector2(event.pos)
            self.held = self.under(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self.pointer = pygame.Vector2(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and self.held:
            self.release(*self.held, event.pos)
            self.held = None
        elif event.type == pygame.KEYDOWN and not self.held:
            actions = {"u": self.game.undo, "r": self.game.redo, "f": self.game.finish}
            if event.unicode in actions:
                actions[event.unicode]()
                self.message = ENDINGS.get(self.game.status(), "")
            elif event.unicode == "h":
                self.play(self.game.hint(), "No hint.")

    def release(self, pile, size, point):
        if self.pressed.distance_to(point) < 5:
            self.play(self.game.tap(pile, size), "That has nowhere to go.")
        elif (target := self.under(point)) and target[0] != pile:
            self.play(kabale.Move(pile, target[0], size))

    def play(self, move, otherwise=""):
        self.message = self.game.refusal(move) if move else otherwise
        if self.message is None:
            self.game.play(move)
            self.message = ENDINGS.get(self.game.status(), "")

    def draw(self):
        self.screen.fill(FELT)
        pile, size = self.held or (None, 0)
        carried = self.piles[pile][-size:] if size in self.game.pickups().get(pile, []) else []
        for name in self.piles:
            pygame.draw.rect(self.screen, OUTLINE, self.place(name), 2, border_radius=8)
        flying = []
        for name, index, sprite in self.sprites():
            rest = pygame.Vector2(self.place(name, index).topleft)
            if sprite in carried:
                sprite.at = rest + self.pointer - self.pressed
            else:
                sprite.at = sprite.at.move_towards(rest, max(sprite.at.distance_to(rest) / 4, 4))
            if sprite.at == rest:
                self.draw_card(sprite)
            else:
                flying.append(sprite)
        for name in self.game.drops(pile, size) if carried else []:
            pygame.draw.rect(self.screen, LIT, self.top(name), 4, border_radius=8)
        for sprite in flying:
            self.draw_card(sprite)
        text = self.footer_font.render(self.message, True, "white")
        self.screen.blit(text, (MARGIN, self.screen.get_height() - FOOTER + 6))

    def sprites(self):
        """Every sprite with its pile and place, those at the back first."""
        for name in sorted(self.piles, key=lambda name: self.layout[name].y):
            for index, sprite in enumerate(self.piles[name]):
                yield name, index, sprite

    def draw_card(self, sprite):
        rect = pygame.Rect(sprite.at, self.size)
        pygame.draw.rect(self.screen, "white" if sprite.card else "#3558a8", rect, border_radius=8)
        pygame.draw.rect(self.screen, "#222222", rect, 1, border_radius=8)
        if sprite.card:
            card = self.game.rules.deck.card(sprite.card)
            ink = "#c62828" if card.colour == "red" else "#111111"
            self.screen.blit(self.font.render(card.label, True, ink), rect.move(5, 2))


def main(ruleset="klondike", deal=None):
    game = kabale.Game(kabale.load(ruleset), deal=None if deal is None else int(deal))
    pygame.init()
    pygame.display.set_caption(f"{game.rules.name}, deal {game.deal}")
    table, clock = Table(game, pygame.display.set_mode(WINDOW)), pygame.time.Clock()
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            table.handle(event)
        table.draw()
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
