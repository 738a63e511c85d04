"""Wires the parts together. The loader calls `start`."""

from __future__ import annotations

import json

from clock_solitaire import read_variant

from . import words
from .address import Address
from .autoplay import Autoplay
from .browser import host, window
from .buttons import Buttons
from .cards import Cards
from .dial import Dial
from .keyboard import Keyboard
from .memory import Memory
from .menu import Menu
from .notice import Notice
from .opening import first_sitting
from .piles import Piles
from .play import SETTING, Play
from .pointer import Pointer
from .readout import Readout
from .settings import Settings
from .sounds import sound
from .store import NoStorage, Store
from .tab import Tab
from .voice import Voice


def start(runtime: str) -> None:
    if not host.claim(runtime):
        return
    address = Address(json.loads(host.query()))
    embedded = address.embedded
    notice = Notice()
    store = Store(NoStorage(), lambda _: None) if embedded else Store(host, notice.tell)
    settings = Settings(store, address.overrides)
    if host.choseLight():
        settings.change("runtime", runtime)
    memory = Memory(store, notice.tell)
    newcomer = not memory.results().recent
    variant = read_variant(settings["variant"])
    sitting = first_sitting(address, variant, memory, "" if embedded else host.tabNote())

    play = Play(sitting, settings, memory)
    _add_views(play, embedded, newcomer)
    play.open(sitting)
    if embedded:
        _embed(play, address)
    else:
        window.on("storage", lambda _: memory.mend())
    if address.problems:
        notice.tell(words.bad_address(address.problems))
    host.ready()

    # In Place, the first card is already turned, which is all that an early tap asks for.
    if host.wasTapped() and not sitting.game.moves and not play.hand:
        play.step()
    if address.autoplay and play.targets:
        play.set_autoplay(True)


def _add_views(play: Play, embedded: bool, newcomer: bool) -> None:
    def look(change: str) -> None:
        if change == SETTING:
            host.applyLook(play.settings["theme"], play.settings["motion"])

    cards, piles, voice = Cards(play), Piles(play), Voice(play)
    buttons = Buttons(play, None if embedded else Menu(play).share)
    Keyboard(play, buttons, piles, voice)
    play.views += [
        look,
        cards.draw,
        Pointer(play, piles, cards).draw,
        Dial(play).draw,
        Readout(play, newcomer).draw,
        piles.draw,
        buttons.draw,
        voice.draw,
        Autoplay(play, not embedded).draw,
        lambda change: sound(play, change),
    ]
    if not embedded:
        play.views.append(Tab(play).draw)


def _embed(play: Play, address: Address) -> None:
    from .embedding import Embedding, report

    play.views.append(Embedding(play).draw)
    for problem in address.problems:
        report(problem)
