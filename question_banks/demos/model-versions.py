"""Pick, canary and roll back a version.

This models the rules by which TensorFlow Serving chooses versions and
routes requests, and runs none of its code.
"""

from reference_impl.models.versions import Server

OLD = 9  # knob: the version that is known to be good (3 to 99)

NEW = OLD + 1


def main():
    print("A model of the rules, not TensorFlow Serving itself.")
    folders = [str(OLD), str(NEW), "2"]
    print("Folders, in the order of writing:", *folders)
    print("Served by default:", Server(folders).loaded)

    print(f"\n{'':<41}Where a request goes")
    row("A roll-out", "loaded", "stable", "canary", "no label")
    server = Server([str(OLD)])

    def step(title, specific, **labels):
        try:
            server.configure(specific, labels)
        except ValueError:
            row(f"  {title}", "refused")
            return
        routes = [
            server.route(label) if label in server.labels else "-"
            for label in ("stable", "canary")
        ]
        row(f"  {title}", server.loaded, *routes, server.route())

    step(f"pin {OLD}", [OLD], stable=OLD)
    server.folders.append(str(NEW))
    step(f"copy {NEW} in", [OLD], stable=OLD)
    both = [OLD, NEW]
    step("load and label it at once", both, stable=OLD, canary=NEW)
    step("load it", both, stable=OLD)
    step("then label it", both, stable=OLD, canary=NEW)
    step("promote it", both, stable=NEW, canary=NEW)
    step("roll back", both, stable=OLD, canary=OLD)
    step("unload it", [OLD], stable=OLD)


def row(title, loaded, *routes):
    cells = "".join(f"{route:<8}" for route in routes)
    print(f"{title:<30}{loaded!s:<11}{cells}".rstrip())


SOURCES = [
    "reference_impl.models.versions:wanted",
    "reference_impl.models.versions:Server",
]

if __name__ == "__main__":
    main()
