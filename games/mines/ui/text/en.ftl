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

mines-board = Minefield, column { $column }, row { $row }
mines-left = Mines left
mines-clock = Clock
mines-restart = Restart
mines-game-over = The game is over.
mines-given-board = A given board: its mines never move.
mines-orders = Open every safe cell. A number counts the mines around it.
mines-hint-mouse = Click opens · Right click flags · Click a number with all its flags to open the rest
mines-hint-keys = Arrows move · { $open } opens, or clears around a flagged number · { $flag } flags
mines-hint-keyboard-too = Prefer keys? Press an arrow.
mines-hint-large-mouse = Drag to pan · Scroll to zoom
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
