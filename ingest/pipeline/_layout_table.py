from ingest.notation import puzzlink as pz

TABLE = {
    "akari": pz.Layout("akari lightup bijutsukan", pz.Clues(pz.SMALL, pz.wall)),
    "shakashaka": pz.Layout("shakashaka", pz.Clues(pz.SMALL, pz.wall)),
    "aquarium": pz.Layout(
        "aquarium",
        pz.BORDERS,
        pz.SLASH,
        pz.Clues(pz.NUM, pz.number, pz.two_sides),
        unless={"r": "split-levels"},
    ),
    "fillomino": pz.Layout(
        "fillomino fillomino01", pz.NUMBERS, pz.IfAny(pz.BORDERS), flags={"t": "max-three"}
    ),
    "midloop": pz.Layout("midloop", pz.Clues(pz.DOTS, pz.dot, pz.half_steps), flags={"f": "fill-grid"}),
    "nanro": pz.Layout("nanro", pz.BORDERS, pz.NUMBERS),
    "lits": pz.Layout("lits", pz.BORDERS, old={"d": pz.ROOM_LETTERS}),
    "norinori": pz.Layout("norinori", pz.BORDERS),
    "inverse-lits": pz.Layout("invlitso", pz.BORDERS),
    "tren": pz.Layout("tren", pz.NUMBERS, flags={"n": "connected-empty"}),
    "spiral-galaxies": pz.Layout("tentaisho", pz.Clues(pz.DOTS, pz.dot, pz.half_steps), pz.IfAny(pz.HOLES)),
    "nurikabe": pz.Layout("nurikabe", pz.NUMBERS),
    "cave": pz.Layout("cave bag corral correl", pz.NUMBERS),
    "kurodoko": pz.Layout("kurodoko", pz.NUMBERS),
    "kurotto": pz.Layout("kurotto", pz.NUMBERS),
    "choco-banana": pz.Layout("cbanana", pz.NUMBERS),
    "nurimisaki": pz.Layout("nurimisaki", pz.NUMBERS),
    "minesweeper": pz.Layout("mines", pz.NUMBERS),
    "dominion": pz.Layout("dominion", pz.Clues(pz.NUM, pz.letter)),
    "aquapelago": pz.Layout("aquapelago", pz.Clues(pz.NUM, pz.wall)),
    "hitori": pz.Layout("hitori", pz.Clues(pz.BASE36, pz.number)),
    "tapa": pz.Layout("tapa", pz.Clues(pz.CLUSTERS, pz.numbers)),
    "heyawake": pz.Layout("heyawake heyawacky", pz.BORDERS, pz.ROOM_NUMBERS),
    "aqre": pz.Layout("aqre", pz.BORDERS, pz.ROOM_NUMBERS, flags={"b": "border-rule"}),
    "creek": pz.Layout(
        "creek",
        pz.Clues(pz.SMALL, pz.number, pz.vertices),
        old={"d": pz.Clues(pz.ONE_EACH, pz.number, pz.vertices)},
    ),
    "nonogram": pz.Layout("nonogram", pz.Clues(pz.NUM, pz.number, pz.stacks)),
    "yin-yang": pz.Layout("yinyang", pz.Clues(pz.THREE, pz.circle)),
    "masyu": pz.Layout("masyu mashu pearl", pz.Clues(pz.THREE, pz.circle), flags={"f": "fill-grid"}),
    "statue-park": pz.Layout("statuepark", pz.IfAny(pz.Clues(pz.THREE, pz.circle)), pz.SHAPES),
    "star-battle": pz.Layout("starbattle", pz.Param("stars"), pz.BORDERS),
    "tents": pz.Layout(
        "tents", pz.Clues(pz.NUM, pz.number, pz.two_sides), pz.Clues(pz.GAPS, pz.symbols("tree"))
    ),
    "battleships": pz.Layout(
        "battleship", pz.Clues(pz.NUM, pz.number, pz.two_sides), pz.Clues(pz.NUM, pz.ship_part), pz.FLEET
    ),
    "sudoku": pz.Layout("sudoku", pz.NUMBERS, pz.BOXES),
    "kakuro": pz.Layout("kakuro", pz.SUM_BLOCKS, margin=1),
    "ripple-effect": pz.Layout("ripple hakyukoka", pz.BORDERS, pz.NUMBERS, pz.IfAny(pz.HOLES)),
    "skyscrapers": pz.Layout(
        "skyscrapers skyscraper building", pz.Clues(pz.NUM, pz.number, pz.four_sides), pz.IfAny(pz.NUMBERS)
    ),
    "easy-as-abc": pz.Layout(
        "easyasabc",
        pz.Param("letters", letters=True),
        pz.Clues(pz.NUM, pz.letter, pz.four_sides),
        pz.IfAny(pz.Clues(pz.NUM, pz.letter)),
    ),
    "japanese-sums": pz.Layout(
        "japanesesums", pz.Param("max"), pz.Clues(pz.NUM, pz.number, pz.stacks), pz.IfAny(pz.NUMBERS)
    ),
    "slitherlink": pz.Layout("slither slitherlink", pz.Clues(pz.SMALL, pz.number), flags={"f": "fill-grid"}),
    "balance-loop": pz.Layout("balance", pz.Clues(pz.NUM, pz.numbered_circle), flags={"f": "fill-grid"}),
    "simple-loop": pz.Layout("simpleloop", pz.Clues(pz.BITS, pz.shade("black"))),
    "country-road": pz.Layout("country", pz.BORDERS, pz.ROOM_NUMBERS, flags={"e": "skip-regions"}),
    "moon-or-sun": pz.Layout("moonsun", pz.BORDERS, pz.Clues(pz.THREE, pz.symbols("sun", "moon"))),
    "yajilin": pz.Layout(
        "yajilin yajirin", pz.Clues(pz.ARROWS, pz.arrow_clue), flags={"o": "shade-outside", "b": None}
    ),
    "castle-wall": pz.Layout("castle", pz.Clues(pz.SHADED_ARROWS, pz.shaded_arrow_clue)),
    "numberlink": pz.Layout("numlin numberlink", pz.NUMBERS),
    "hashi": pz.Layout("hashi hashikake bridges", pz.NUMBERS),
    "shikaku": pz.Layout("shikaku", pz.NUMBERS),
    "araf": pz.Layout("araf", pz.NUMBERS),
    "square-jam": pz.Layout("squarejam", pz.NUMBERS),
    "fourcells": pz.Layout("fourcells", pz.Clues(pz.DECIMAL, pz.number_or_hole)),
    "pentominous": pz.Layout("pentominous", pz.Clues(pz.NUM, pz.pentomino_or_hole), pz.IfAny(pz.BORDERS)),
    "double-choco": pz.Layout("dbchoco", pz.Clues(pz.BITS, pz.shade("gray")), pz.NUMBERS),
    "sashigane": pz.Layout("sashigane", pz.Clues(pz.RINGS_AND_ARROWS, pz.ring_or_arrow)),
}
