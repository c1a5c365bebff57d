"""Imports a package with Anki's own library, answers a card if told to, and prints the cards."""

import json
import os
import sys

from anki.collection import Collection, ImportAnkiPackageRequest

package, *study = sys.argv[1:]
collection = Collection(os.path.abspath("collection.anki2"))
collection.import_anki_package(ImportAnkiPackageRequest(package_path=os.path.abspath(package)))
if study:
    collection.decks.select(collection.decks.id("quizapp"))
    collection.sched.answerCard(collection.sched.getCard(), 4)
cards = {}
for card in map(collection.get_card, collection.find_cards("")):
    cards[card.note()["Id"]] = {
        "card": card.id,
        "note_type": card.note().mid,
        "deck": collection.decks.name(card.did),
        "tags": card.note().tags,
        "front": card.question(),
        "back": card.answer(),
        "sounds": len(card.answer_av_tags()),
        "due": card.due,
        "reviews": len(collection.card_stats_data(card.id).revlog),
    }
collection.close()
print(json.dumps(cards))
