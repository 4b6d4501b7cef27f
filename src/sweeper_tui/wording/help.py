"""The words of help. `{flag}` stands for the key of the action `flag`."""

from sweeper_tui.wording.i18n import N_

Terms = tuple[tuple[str, str], ...]
"""Words, each with its meaning."""

GOAL = N_(
    "Open every cell that has no mine, and you win. Open a mine, and you lose. The first cell is always safe."
)
NUMBERS = N_(
    "A number counts the mines in the eight cells around it. "
    "This 2 touches only two hidden cells, so both are mines. Flag them."
)
BOARD_MOUSE = (
    (N_("Left click, or {open}"), N_("Open a cell")),
    (N_("Right click, or {flag}"), N_("Flag a mine, or take the flag off. So does Ctrl-click.")),
    (N_("Click on a number"), N_("Chord: open the rest, once it has its flags")),
    (N_("Wheel"), N_("Scroll a board that doesn't fit")),
)
CHORDS = N_(
    "This 1 has its flag, so its other neighbours are safe. Click it or press {open} on it, "
    "and they all open. That is a chord. The middle button chords too."
)
# What is said in place of these when one button doesn't chord.
WITH_CLASSIC_BUTTONS = {
    BOARD_MOUSE[2][0]: N_("Both buttons on a number"),
    CHORDS: N_(
        "This 1 has its flag, so its other neighbours are safe. Click it with both buttons or press {open} "
        "on it, and they all open. That is a chord. The middle button chords too."
    ),
}
STUCK = (
    (N_("Stuck?"), N_("{hint} gives a hint, {odds} shows the odds, and {undo} takes a move back.")),
    (N_("Practice"), N_("A game with such help is practice, and stays off the leaderboard.")),
    (N_("Touchpad"), N_("After a click on the board, keys act wherever you point.")),
    (N_("Leaving"), N_("A game is saved as you play. Continue in the menu brings it back.")),
)
MENU_MOUSE = N_("Click an entry to choose it. The keys along the bottom can be clicked too.")
FIGURES = (
    ("3BV", N_("How much work a board is: the fewest clicks that clear it without flags or chords.")),
    ("3BV/s", N_("Your speed: the 3BV that you cleared each second. It is fair to easy and hard boards.")),
    (
        N_("Efficiency"),
        N_("3BV cleared for each click. Wasted clicks lower it; chords can lift it past 100%."),
    ),
    (N_("Par"), N_("The fewest clicks that win, with flags and chords, knowing where the mines are.")),
    ("ZiNi", N_("A quick estimate of par, which other Minesweeper programs show too.")),
    (N_("Openings"), N_("Empty areas, each of which one click opens.")),
    (N_("Islands"), N_("Groups of numbers that no opening reaches.")),
    (N_("Avoidable"), N_("A loss is avoidable if the numbers proved some other cell safe.")),
)
RESULT = (
    (N_("Mouse"), N_("The keys along the bottom can be clicked. The wheel scrolls a big board.")),
    (N_("Ranked"), N_("A win on a new board, without hints, odds or undo, goes on the leaderboard.")),
    (N_("Review"), N_("{review} goes through the game move by move, and marks the mistakes.")),
    (N_("Retry"), N_("{retry} plays the same board again, as practice.")),
)
REPLAY = (
    (N_("Mouse"), N_("In a review, click the bars at the top to go to that moment.")),
    (N_("Review"), N_("{review} judges each move. Tall bars show where the time went.")),
    (N_("Mistakes"), N_("{next} goes to the next mistake, and {hint} explains what could be known.")),
    (N_("Clicks"), N_("{clicks} shows what each move cost against par. {next} goes to the costliest first.")),
    (N_("Play on"), N_("{take_over} lets you play on from the position shown, as practice.")),
)
PAR_ROUTE = N_(
    "This route wins the board in the fewest clicks found. It knows where the mines are, so some of its "
    "moves would be guesses for you. Watch how one flag serves several chords."
)
SOLVER = N_("The solver sees only what you would see. It gives its reason for each move, and guesses last.")
GAMES = (
    (N_("Mouse"), N_("Click a tab or a filter to change it, a heading to sort, and a game for its details.")),
    (N_("Sorting"), N_("{sort} sorts by the next column, and {reverse} turns the order round.")),
    (N_("Filters"), N_("Each filter has its key beside it. A no-flag game is one played without any flag.")),
    (N_("Leaderboard"), N_("It has ranked wins. Imported wins are listed apart, and practice never is.")),
)
STATISTICS = (
    (N_("Mouse"), N_("Click a tab or a filter to change it, and a chart to enlarge it.")),
    (N_("Trends"), N_("Wins run from your first to your last. Dots are wins; the line is your usual level.")),
    (
        N_("Clicks vs par"),
        N_("How many more clicks a win took than the fewest that could have won its board."),
    ),
    (N_("Median"), N_("Half of the wins were faster than this.")),
    (N_("Kinds"), N_("Ranked, practice and imported games are counted apart.")),
)
KEYS = (
    (N_("Mouse"), N_("Click a key to change it, or the dots to add one.")),
    (N_("Taken keys"), N_("You can take a key over. Its old action keeps it on the other screens.")),
)
PUZZLES = N_(
    "Every puzzle can be solved without a guess. Open a cell that the numbers prove safe. "
    "Your rating rises as you solve them, and brings harder ones."
)
LESSONS = N_(
    "Each unit is a lesson, five puzzles and a small board. Nothing is locked, so skip what you know."
)
COACH = N_("The coach shows why you lose and where your time goes. Choose a finding to work on it.")

# What a key does on one kind of screen, where the table of bindings has to speak for them all.
IN_LISTS = {
    "open": N_("Choose"),
    "remove": N_("Delete"),
    "left": N_("Previous choice"),
    "right": N_("Next choice"),
    "next": N_("Next group"),
    "previous": N_("Previous group"),
    "first": N_("To the start"),
    "last": N_("To the end"),
    "page_up": N_("A page up"),
    "page_down": N_("A page down"),
}
ON_BOARDS = {
    "open": N_("Open a cell, or chord on a number"),
    "remove": N_("Remove a flag"),
    "next": N_("Next cell to solve"),
    "previous": N_("Previous cell to solve"),
    "jump_left": N_("Jump five left"),
    "jump_right": N_("Jump five right"),
    "first": N_("Left edge"),
    "last": N_("Right edge"),
    "page_up": N_("Top edge"),
    "page_down": N_("Bottom edge"),
}
AFTER_A_GAME = ON_BOARDS | {"open": N_("Go to the leaderboard"), "hint": N_("Explain the loss")}
IN_PUZZLES = ON_BOARDS | {
    "open": N_("Open a cell, or go on"),
    "flag": N_("Flag or unflag"),
    "new": N_("Show the answer"),
    "retry": N_("Start again"),
}
IN_ANSWERS = {
    **dict.fromkeys(("left", "previous"), N_("Previous step")),
    **dict.fromkeys(("right", "next", "hint"), N_("Next step")),
    "open": N_("Go on"),
}
IN_PUZZLE_ANSWERS = IN_ANSWERS | {"new": N_("Next puzzle"), "retry": N_("Watch the replay of your game")}
IN_REPLAYS = {
    "open": N_("Pause or go on"),
    "up": N_("Play back faster"),
    "down": N_("Play back slower"),
    "left": N_("One move back"),
    "right": N_("One move on"),
    "jump_left": N_("Five seconds back"),
    "jump_right": N_("Five seconds on"),
    "first": N_("To the start"),
    "last": N_("To the end"),
    "next": N_("Next mistake, or costly moment"),
    "previous": N_("Previous mistake, or costly moment"),
}
WITH_LEVELS = IN_LISTS | {"left": N_("Previous level"), "right": N_("Next level")}
IN_RECORDS = WITH_LEVELS | {"next": N_("Next kind of game"), "previous": N_("Previous kind of game")}
IN_STATISTICS = IN_RECORDS | {
    "open": N_("Enlarge the next chart"),
    "up": N_("Previous player"),
    "down": N_("Next player"),
}
IN_COACHING = WITH_LEVELS | {
    "next": N_("Next player"),
    "previous": N_("Previous player"),
    "review": N_("See it in one of your games"),
}
IN_KEYS = IN_LISTS | {
    "open": N_("Change the key"),
    "remove": N_("Remove the key"),
    "retry": N_("Go back to the usual keys"),
}
