mines-title = MIINANTALLAAJA
mines-pitch = Clear the minefield. Keep your boots.
mines-story = The Yellow State has mined the meadow. You, sapper officer, have volunteered.
mines-no-best = No best time yet
mines-poster-best = Best: { $board } { $time }

## The form

mines-field = Field
mines-preset-beginner = Beginner
mines-preset-intermediate = Intermediate
mines-preset-expert = Expert
mines-width = Width
mines-height = Height
mines-mines = Mines
mines-first-click = First click
mines-rule-no-guess = No guessing
mines-promise-no-guess = Logic alone clears this field.
mines-rule-opening = Opening
mines-rule-safe = Safe
mines-rule-any = Any
mines-promise-opening = Your first click opens a clearing.
mines-promise-safe = Your first click is never a mine.
mines-promise-any = Your first click may be your last.
mines-too-dense = Too many mines for an opening: the first click is only safe.
mines-fix-board = Correct the field first
mines-bad-width = The width must be a whole number from 1 to { $most }.
mines-bad-height = The height must be a whole number from 1 to { $most }.
mines-bad-mines = The number of mines must be a whole number from 0 to { $most }.

## Play

mines-board = Minefield
mines-left = Mines left
mines-clock = Clock
mines-restart = Restart
mines-game-over = The game is over.
mines-given-board = A given board: its mines never move.
mines-orders = Open every safe cell. A number counts the mines around it.
mines-hint-controls = Click opens · Right click flags · Click a number with all its flags to open the rest
mines-hint-keys = Arrows move · { $open } opens, or clears around a flagged number · { $flag } flags
mines-hint-more = Prefer keys? Press an arrow. · Hint, odds and undo make a game unranked
mines-hint-large = Drag to pan · Scroll to zoom
mines-hint-large-keys = Shift moves ten cells · { $in } and { $out } zoom
mines-zoom-in = Zoom in
mines-zoom-out = Zoom out
mines-fit = Show the whole field
mines-paused = AT EASE
mines-paused-note = The clock has stopped. No peeking.

## The end panel

mines-won = FIELD CLEARED
mines-lost = MINE FOUND
mines-time = Time
mines-turns = Turns
mines-personal-best = Personal best
mines-remark-best = A new personal best! The colonel almost smiled.
mines-remark-chosen = Practice only: a chosen seed or board is not ranked.
mines-remark-first-click = One click. Luck is not ranked, but it is appreciated.
mines-remark-won-0 = Both boots accounted for.
mines-remark-won-1 = The cows may return to the meadow.
mines-remark-won-2 = Your reward is another field.
mines-remark-won-3 = The Yellow State has filed a complaint.
mines-remark-lost-0 = The manual advises against using your foot.
mines-remark-lost-1 = Your boots will be deducted from your pay.
mines-remark-lost-2 = On the bright side, that one is cleared.
mines-remark-lost-3 = The exercise continues with the next volunteer.

## Statistics

mines-games = Games
mines-win-rate = Win rate
mines-streak = Streak
mines-best-streak = Best streak
mines-best-times = Best times · pick one to see its games
mines-all-boards = All fields
mines-chart-win-rate = Progress: wins in the last { $games } games
mines-chart-times = Progress: winning times and your best
mines-no-games = Your service record is blank. Go and step on something.
mines-date = Date
mines-first-click-short = First click
mines-result = Result

## Fair boards

mines-searching = SURVEYING
mines-searching-note = Looking for a field that logic alone can clear.
mines-none-found = NO FAIR FIELD
mines-none-found-note = No field that logic alone can clear was found with this many mines.
mines-change-board = Choose another field
mines-search-again = Search again
mines-settle = Play one that may need guesses
mines-daily = Daily field
mines-daily-short = Daily
mines-daily-note = No guessing, the same for all
mines-daily-cleared = Cleared today in { $time }
mines-remark-daily = Today's orders are done. New mines at midnight UTC.

## Hints, odds and undo

mines-hint = Hint
mines-odds = Odds
mines-undo = Undo
mines-hint-aids = Hint, odds and undo make a game unranked
mines-practice = Practice
mines-assisted = assisted
mines-assisted-note = This game is assisted, so it is not ranked.
mines-remark-assisted = With the instructor's help, so it is not ranked.
mines-open-first = Open a cell first.
mines-not-over = The game is not over yet.
mines-nothing-to-undo = The first click cannot be taken back.
mines-thinking = The instructor is thinking…
mines-odds-exact = Each figure is the chance of a mine, in per cent.
mines-odds-inexact = Too tangled to count exactly: these chances are estimates.
mines-why-one-safe = The framed { $number } already touches all its mines, so the ticked cells are safe.
mines-why-one-mines = The framed { $number } has only just enough hidden neighbours, so each is a mine to be flagged.
mines-why-overlap-safe = The { $other } puts all the mines that the { $number } still needs into the cells they share, so the ticked cells are safe.
mines-why-overlap-mines = The { $other } allows too few mines in the cells it shares with the { $number }, so the crossed cells must hold the rest.
mines-why-twins-safe = One framed { $number } puts all the mines that the other still needs into the cells they share, so the ticked cells are safe.
mines-why-twins-mines = One framed { $number } allows too few mines in the cells it shares with the other, so the crossed cells must hold the rest.
mines-why-chain-safe = Follow the chain of { $numbers } framed numbers: a mine in a ticked cell would break one of them, so it is safe.
mines-why-chain-mines = Follow the chain of { $numbers } framed numbers: they can all be met only if the crossed cells are mines.
mines-why-count-safe = Count the mines left: the numbers use up all { $mines } of the field, and leave none for the ticked cells.
mines-why-count-mines = Count the mines left: the field's total of { $mines } comes out right only if the crossed cells are mines.
mines-why-guess = Nothing is safe. The question mark is the best guess: a { $risk }% risk, with the best prospects after it.
mines-why-toss = Nothing is safe, and the framed cells are a 50/50 that no later move can resolve. Take it now.
mines-why-estimate = Too tangled to count exactly. The question mark looks safest, at a risk of about { $risk }%.
mines-why-mines-too = A cross is a mine.
mines-why-wrong-flag = Your flag there is wrong.
mines-why-unproved = This cell cannot be proved either way. Its chance of a mine is { $risk }%.
mines-not-provable = There is nothing to prove about that cell.
mines-ask-why = Click a hidden cell to ask why it is safe or a mine.

## The review

mines-review = Review
mines-review-title = REVIEW
mines-pick-to-review = Pick a game to review it.
mines-replay-missing = no replay of it is stored
mines-cause-damaged = as { $format }, { $place }: { $cause }
mines-cause-unknown = it is in no format that Pelihalli knows: text, MBF, Tatham, AVF, RMV, EVF, MVF or RAWVF
mines-cause-too-long = it has more than { $most } lines
mines-cause-empty = there is no board in it: write rows of '*' for a mine and '.' for a safe cell
mines-cause-symbol = line { $line }, column { $column }: { $found } is neither '*' (a mine) nor '.' (a safe cell)
mines-cause-position-symbol = line { $line }, column { $column }: { $found } is not '.' (hidden), 'F' (flagged) or a number from 0 to 8
mines-cause-ragged = line { $line } has { $found } cells, but the rows above it have { $expected }
mines-cause-width = the width must be a whole number from 1 to { $most }
mines-cause-height = the height must be a whole number from 1 to { $most }
mines-cause-mines = the number of mines must be a whole number from 0 to { $most }
mines-cause-other-game = it belongs to another game than Miinantallaaja
mines-replay-not-opened = The game cannot be reviewed: { $cause }.
mines-timeline = Timeline
mines-watch = Watch
mines-step-back = Previous move
mines-step-forward = Next move
mines-next-doubt = Next guess
mines-no-doubts = There is no guess in this game.
mines-move-of = Move { $move } of { $moves } · { $time }
mines-the-end = The end
mines-grade-first = First click
mines-grade-first-note = Nothing could be known yet.
mines-grade-flag = Flag
mines-grade-flag-note = A flag on a proved mine, or one taken away.
mines-grade-unproved-flag = Unproved flag
mines-grade-unproved-flag-note = The numbers did not prove a mine here.
mines-grade-proved-safe = Proved safe
mines-grade-proved-safe-note = The numbers showed that this was safe.
mines-grade-unknown = Not graded
mines-grade-unknown-note = The position is too tangled to count.
mines-grade-forced-guess = Forced guess
mines-grade-forced-guess-note = Nothing was safe. This had a { $risk }% risk; the least on the field was { $least }%.
mines-grade-needless-guess = Needless guess
mines-grade-needless-guess-note = A { $risk }% risk, while another cell could be proved safe.
mines-grade-provable-mine = Provable mine
mines-grade-provable-mine-note = The numbers showed that this opened a mine.
mines-verdict-won = The field was cleared.
mines-verdict-unfinished = The game was left unfinished.
mines-verdict-avoidable = This loss was avoidable.
mines-verdict-unavoidable = Bad luck: there was no safe move.
mines-verdict-unknown = Too tangled to tell if the loss was avoidable.
mines-bv3 = 3BV
mines-bv3-per-second = 3BV/s
mines-efficiency = Efficiency

## Files and sharing

mines-open = Open a board or replay
mines-open-note = Or drop a file or folder, or paste
mines-share = Share
mines-dossier = DOSSIER
mines-openings = Openings
mines-islands = Islands
mines-no-start = It names no start cell, so your first click may be a mine.
mines-is-fair = From its start cell, logic alone clears this field.
mines-is-unfair = From its start cell, this field needs a guess.
mines-play-board = Play this field
mines-share-note = Challenge a friend: a code holds the mines and the start cell
mines-copy-link = Copy link
mines-copy-code = Copy code
mines-copied = Copied. Pasting it into Pelihalli opens this field.
mines-too-large-for-link = A link holds at most 30,000 cells. Use the code or a file.
mines-save-as = Save as
mines-format-text = Text
mines-format-mbf = MBF
mines-format-tatham = Tatham ID
mines-format-rawvf = RAWVF
mines-format-replay = Replay
mines-limit-mbf = MBF cannot hold this field: its sides are at most 255 cells.
mines-limit-tatham = Tatham's Mines cannot hold this field: it needs at least 9 safe cells.
mines-analysis = ANALYSIS
mines-all-mines = Mines on the field, flagged or not
mines-type-mines = Type how many mines the field has.
mines-contradiction-at = Row { $row }, column { $column }: this number cannot be met along with those around it.
mines-contradiction-count = The numbers cannot be met with that many mines.

## Sapper school

mines-school = Sapper school
mines-school-title = SAPPER SCHOOL
mines-school-passed = { $passed } of { $lessons } lessons passed
mines-passed = Passed
mines-drills-note = The last mistakes of each game that you finish come back here as drills.
mines-drills-waiting = { $count ->
    [0] No drills are waiting
    [one] One drill is waiting
   *[other] { $count } drills are waiting
}
mines-drill-title = DRILL
mines-drill = You have been here before
mines-drill-text = In this position you took a risk, although a cell could be proved safe. Find one.
mines-exercise-mines = Mines not yet flagged: { $mines }
mines-exercise-passed = Passed. Carry on!
mines-next = Next
mines-task-all = { $count ->
    [one] Click each cell that must be safe, and right click each that must be a mine. One to go.
   *[other] Click each cell that must be safe, and right click each that must be a mine. { $count } to go.
}
mines-task-one = Click the cell that you would open.
mines-slip-safe = No: that cell is safe.
mines-slip-mine = Boom. That is a mine.
mines-slip-unproved = The numbers do not prove that cell either way.
mines-slip-guess = There is a better guess than that.
mines-lesson-counting = Counting
mines-lesson-counting-text = A number counts the mines in the eight cells around it. When it has just that many hidden neighbours, they are all mines.
mines-lesson-enough = Enough is enough
mines-lesson-enough-text = Once a number touches all its mines, its other neighbours are safe. Start with the 1s beside the flag.
mines-lesson-steps = Step by step
mines-lesson-steps-text = Each mine found makes something safe, and each safe cell narrows down another number. Start at a corner, where a 1 has only one hidden neighbour.
mines-lesson-one-one = The 1-1 pattern
mines-lesson-one-one-text = The 1 at the edge has its mine in one of two cells. The next 1 touches both, so it has its mine too, and its third cell is safe.
mines-lesson-one-two = The 1-2 pattern
mines-lesson-one-two-text = The two cells that a 2 shares with a 1 can hold only one mine. Its second mine must be in its third cell.
mines-lesson-one-two-one = The 1-2-1 pattern
mines-lesson-one-two-one-text = This is 1-2 from both sides. The mines face the 1s, and the cell that faces the 2 is safe.
mines-lesson-one-two-two-one = The 1-2-2-1 pattern
mines-lesson-one-two-two-one-text = Again 1-2 from both sides, but now the mines face the 2s. Then see what that leaves for the 1s.
mines-lesson-reduction = Take away the flags
mines-lesson-reduction-text = Subtract the known mines from each number. This 2-3-2 is an old friend in disguise.
mines-lesson-hole = The hole
mines-lesson-hole-text = The 1 under the hole has its mine beside the hole. That satisfies the 1 in the hole, so everything beyond it is safe.
mines-lesson-corner = The 1-3-1 corner
mines-lesson-corner-text = Some proofs take three numbers. Each 1 allows the 3 one mine on its side, which leaves one place for the third.
mines-lesson-count = Endgame: count the mines
mines-lesson-count-text = Near the end, look at the mines left. If the numbers need them all, every cell that no number touches is safe.
mines-lesson-fewest = Endgame: one or two?
mines-lesson-fewest-text = These numbers can be met with one more mine or with two. The count of mines left tells which.
mines-lesson-odds = When you must guess
mines-lesson-odds-text = Nothing here is safe. Share each number's mines among its hidden neighbours, and open where the share is smallest.
mines-lesson-toss = The coin toss
mines-lesson-toss-text = When no cell could ever tell two cells apart, waiting will not help. Find that pair and guess first, before you spend effort on the rest.

## Touch, gamepads and screen readers
mines-hint-controls-touch = Tap opens · Long press flags · Tap a number with all its flags to open the rest
mines-hint-controls-pad = The stick moves · { $open } opens, or clears around a flagged number · { $flag } flags
mines-hint-large-touch = Drag to pan · Pinch to zoom
mines-hint-large-pad = The right stick pans · { $in } and { $out } zoom · LT and RT reach the buttons
mines-hint-more-touch = The switch swaps tap and long press
mines-hint-more-pad = LT and RT reach the buttons · Hint, odds and undo make a game unranked
mines-task-all-touch = Tap each cell that must be safe, and long press each that must be a mine. { $count } to go.
mines-task-all-pad = Open each cell that must be safe, and flag each that must be a mine. { $count } to go.
mines-task-one-touch = Tap the cell that you would open.
mines-task-one-pad = Open the best cell.
mines-ask-why-touch = Tap a hidden cell to ask why it is safe or a mine.
mines-ask-why-pad = Choose a hidden cell to ask why it is safe or a mine.
mines-spoken-cell = { $what }, row { $row }, column { $column }
mines-spoken-open = { $count ->
    [0] Clear
    *[other] { $count }
    }
mines-spoken-hidden = Hidden
mines-spoken-flag = Flag
mines-spoken-mine = Mine

## Actions
action-mines-up = Up
action-mines-down = Down
action-mines-left = Left
action-mines-right = Right
action-mines-open = Open
action-mines-flag = Flag
action-mines-restart = Restart
action-mines-pause = Pause
action-mines-zoom-in = Zoom in
action-mines-zoom-out = Zoom out
action-mines-fit = Show the whole field
action-mines-hint = Hint
action-mines-odds = Odds
action-mines-undo = Undo
action-mines-review = Review
action-mines-next-doubt = Next guess or mistake
mines-hint-controls-flagging = Tap flags · Long press opens · Tap a number with all its flags to open the rest
mines-daily-cleared-later = Cleared, but not at the first try
mines-daily-tried = Tried today. What follows is practice
mines-remark-daily-again = Practice only: you had seen this field before.
mines-cause-cut-short = the file is cut short in its { $part }
mines-cause-signature = it does not begin with { $signature }
mines-cause-version = version { $found } is not known; those from { $one } to { $other } are
mines-cause-level = there is no level { $number }
mines-cause-event = events of kind { $number } cannot be read
mines-cause-recursive = mode { $number } chords or flags recursively, which Miinantallaaja does not
mines-cause-outside = the mine at { $x },{ $y } is outside the board
mines-cause-twice = the mine at { $x },{ $y } is listed twice
mines-cause-lacks-mines = the board does not have its { $number } mines
mines-cause-excess = more follows its { $number } mines
mines-cause-missing = { $field } is not given above the board
mines-cause-row = a row of the board must be { $number } of '*' and '0'
mines-cause-placeless = a mouse event needs its place, as (X Y)
mines-cause-seed-only = it holds a seed and no layout; make a move, and copy the game's ID again
mines-cause-start-cell = its start cell is not X,Y on the board
mines-cause-digits = the board needs { $wanted } hexadecimal digits, and there are { $found }
mines-cause-not-hexadecimal = { $found } is not hexadecimal
mines-cause-wrong-number = line { $line }, cell { $cell }: the number is not that of the mines around it
mines-cause-two-sizes = its title says { $stated }, but its rows make { $found }
mines-cause-two-counts = it has { $one } mines by one account and { $other } by another
mines-cause-two-readings = it can be read as { $one }, or as { $other }; a title with its size and its mines, such as 9x9x10, chooses
mines-cause-layout = its layout is missing, or does not match its width, height and mines
mines-cause-move = move { $number } is illegal
mines-cause-claim = its claimed `{ $field }` does not follow from its moves
mines-at-byte = at byte { $number }
mines-at-line = at line { $number }
mines-at-start = at its start
mines-at-end = at its end
mines-as-layout = a { $size } layout with { $count ->
    [one] one mine
   *[other] { $count } mines
} ({ $beginning })
mines-as-position = a { $size } position ({ $beginning })

## Figures

mines-figures = Figures
mines-figures-title = FIGURES
action-mines-figures = Figures
mines-more-figures = Figures and bests by 3BV
mines-figures-in-review = The figures of a field this large are in the review.
mines-figure-bv3 = 3BV
mines-figure-bv3-note = The fewest left clicks that clear the field.
mines-figure-speed = 3BV/s
mines-figure-speed-note = 3BV cleared in a second.
mines-figure-estimate = Estimated time
mines-figure-estimate-note = The whole field at this speed.
mines-figure-left = Left clicks
mines-figure-left-note = Clicks to open, useful or not.
mines-figure-right = Right clicks
mines-figure-right-note = Clicks to flag or unflag.
mines-figure-double = Chords
mines-figure-double-note = Double clicks, useful or not.
mines-figure-path = Path
mines-figure-path-note = The pointer's way, at 16 to a cell.
mines-figure-ioe = IOE
mines-figure-ioe-note = 3BV cleared for each click.
mines-figure-correctness = Correctness
mines-figure-correctness-note = The clicks that did something right.
mines-figure-throughput = Throughput
mines-figure-throughput-note = 3BV for each click that did something right.
mines-figure-rqp = RQP
mines-figure-rqp-note = Time divided by 3BV/s. Less is better.
mines-figure-stnb = STNB
mines-figure-stnb-note = One score for 8×8, Intermediate and Expert. More is better.
mines-figure-zini = ZiNi
mines-figure-zini-note = Clicks for one who knows the mines and chords well.
mines-figure-openings = Openings
mines-figure-openings-note = Stretches of empty ground.
mines-figure-islands = Islands
mines-figure-islands-note = Groups of numbers that no opening shows.
mines-style = Style
mines-style-note = Flagging, if any mine was flagged.
mines-flagging = Flagging
mines-not-flagging = No flags
mines-flagging-in = Flagging in { $games } of { $all }
mines-graph-note = { $figure } in each win, and the mean of { $games }
mines-bests-by-bv3 = Best time for each 3BV
mines-wins = Wins
mines-means = Means of the latest wins ({ $count })
mines-remark-best-bv3 = Your best yet on a field of 3BV { $bv3 }!
mines-seconds = { $seconds } s

## Ghosts

mines-race = Race
mines-race-ghost = Race its ghost
mines-ghost-note = The blue pointer is the ghost.
mines-ghost-level = Level with the ghost, the blue pointer.
mines-ghost-ahead = Ahead of the ghost by { $bv3 } 3BV.
mines-ghost-behind = Behind the ghost by { $bv3 } 3BV.
mines-ghost-beaten = You beat the ghost by { $time }.
mines-ghost-unbeaten = The ghost was done { $time } before you.
mines-ghost-outlived = You cleared the field, which the ghost never did.

## Pace

mines-page-moves = Moves
mines-page-pace = Pace
mines-pace-note = Pick a line to see its move on the field.
mines-pace-too-large = The pace is studied on fields of up to 2,500 cells and 5,000 moves.
mines-pace-pauses = The longest pauses
mines-pace-no-pauses = No pause to speak of
mines-pace-waste = What was wasted
mines-pace-flag = Flags no chord used
mines-pace-worthless = Moves that won no 3BV
mines-pace-return = Trips there and back
mines-pace-toss = 50/50s put off
mines-pace-wait = { $time } before this move. It took: { $pattern }.
mines-pace-flag-here = No chord used this flag.
mines-pace-worthless-here = An opening would have shown all that this opened.
mines-pace-return-here = This was safe before you crossed the field and came back.
mines-pace-toss-here = A 50/50 was certain by now, and you played { $time } more before it.
mines-pace-idle = Chords that did nothing: { $chords }. Left clicks that did nothing: { $clicks }.
mines-pace-short-way = You made { $clicks } clicks. Knowing the mines, { $zini } clear the whole field.
mines-watch-short-way = Watch that way
mines-why-toss-too = The yellow frames are a 50/50 that no move can resolve: take it first.
mines-pattern-one-number = One number
mines-pattern-one-one = 1-1
mines-pattern-one-two = 1-2
mines-pattern-reduced-one-one = 1-1 after subtracting
mines-pattern-reduced-one-two = 1-2 after subtracting
mines-pattern-overlap = Two numbers
mines-pattern-chain = A chain of numbers
mines-pattern-mines-left = Counting the mines
mines-pattern-guess = A guess
mines-patterns-none = After a few games, the patterns that you are slowest at come here, to be drilled against the clock.
mines-patterns-note = Your slowest patterns, with your usual time. Pick one to drill it against the clock.
mines-sprint-task = Open or flag any one cell that the framed numbers settle. A wrong answer costs { $penalty } seconds.
mines-sprint-par = In your games it takes you { $time }.
mines-sprint-round = Place { $round } of { $rounds }
mines-sprint-faster = { $time } for each: faster than in your games.
mines-sprint-slower = { $time } for each. Another round will help.

## Habits

mines-habits = Habits
mines-habits-title = HABITS
mines-classic = Classic skin
mines-classic-note = Grey tiles of a fixed size, with no effects.
mines-cell-size = Cell size
mines-chording = One click on a number chords
mines-chording-left = Left
mines-chording-right = Right
mines-chording-neither = Neither
mines-chording-note = The middle button, and both together, always do.
mines-slides = Sliding clicks
mines-slides-note = The cell opens where you let go, not only where you pressed.
mines-no-flags = No flags
mines-no-flags-note = Flags cannot be planted.
mines-restart-on-loss = Instant restart
mines-restart-on-loss-note = A loss starts the next game at once. It is still in Statistics.
mines-range = 3BV to practise on { $board }
mines-range-least = At least
mines-range-most = At most
mines-range-note = Games with a range are not ranked. Leave both empty for any field.
mines-range-wrong = Give whole numbers from 1 to { $most }, the smaller first.
mines-range-too-large = A range works on fields of up to 10,000 cells.
mines-range-orders = 3BV from { $least } to { $most }, so it is not ranked.
mines-remark-range = Practice only: a field of a chosen 3BV is not ranked.
mines-searching-bv3 = SURVEYING
mines-searching-bv3-note = Looking for a field with a 3BV in your range.
mines-none-found-bv3 = NO SUCH FIELD
mines-none-found-bv3-note = No field was found with a 3BV in your range. Widen it under Habits.
mines-settle-bv3 = Play one of any 3BV
mines-hint-no-flags = No flags: open the safe cells one by one
mines-hint-chord-right = Click opens · Right click flags, and on a number with all its flags opens the rest
mines-hint-chord-both = Click opens · Right click flags · Both buttons on a number with all its flags open the rest

## Importing

mines-import-title = IMPORT
mines-import-running = Reading { $done } of { $all } files…
mines-import-done = All files are read: { $all }.
mines-import-cancelled = Stopped after { $done } of { $all } files. What was entered stays.
mines-import-cancel = Cancel
mines-import-entered = Entered
mines-import-repeats = Repeats
mines-import-refused = Refused
mines-import-save-list = Save the list of refused files
mines-imported = imported
mines-format-evf = EVF
mines-limit-evf-sides = EVF cannot hold this field: its sides are at most 255 cells.
mines-limit-evf-time = EVF cannot hold a game of more than 49 days.
mines-limit-no-moves = No cell was opened in this game.
mines-cause-set = it is a set of { $number } replays, which `pelihalli mines import` takes
mines-cause-old-clone = it is from a Minesweeper Clone before 0.97, whose replays cannot be read
mines-cause-too-many = it holds more than { $number } replays
mines-cause-zip = its zip cannot be read: { $said }
mines-cause-no-game = it holds no played game
