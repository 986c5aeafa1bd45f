reko-pitch = Every death is your own mistake.
reko-no-best = No high score yet
reko-poster-best = High score: { $score }

## The menu and the high scores

reko-tutorial = Tutorial
reko-high-scores = High scores
reko-unfinished = Level { $level }, score { $score }
reko-totals = Runs { $runs }, wins { $wins }
reko-score = Score
reko-level = Level
reko-lives = Lives
reko-date = Date
reko-worth = { $points } points
reko-zombie = Zombie
reko-lurker = Lurker
reko-cyclops = Cyclops
reko-terminator = Terminator
reko-habit-zombie = Chases you
reko-habit-lurker = Stays put
reko-habit-cyclops = Aims, then shoots
reko-habit-terminator = Mirrors your moves

## The tutorial

reko-lesson-1a = You fire automatically.
reko-lesson-1b = WASD moves. The mouse aims.
reko-lesson-2a = Click or press { $key } to pause.
reko-lesson-2b = Do the same to go on.
reko-lesson-3a = Kill every zombie and cyclops.
reko-lesson-3b = Touch nobody. Grey ones never die.
reko-kill = Must die
reko-avoid = May live
reko-skip = Skip
reko-next = Next
reko-start = Start

## Play

reko-best = Best
reko-move = Move
reko-aim = Aim
reko-mouse = Mouse
reko-cleared = LEVEL CLEARED
reko-hit-by-zombie = A zombie caught you.
reko-hit-by-lurker = You walked into a lurker.
reko-hit-by-cyclops = You touched a cyclops.
reko-hit-by-terminator = You ran into a terminator.
reko-hit-by-bullet = A cyclops shot you.
reko-paused = PAUSED
reko-go-on = Click or press { $key } to go on.
reko-game-over = GAME OVER
reko-victory = VICTORY!
reko-all-cleared = Ten levels, and you are still round.
reko-new-best = A new high score!
reko-place = Number { $place } in the high scores
reko-unranked = A chosen seed is not ranked.
reko-reached = You reached level { $level }.
reko-save-replay = Save replay
