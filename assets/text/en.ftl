### All that a player reads in the game. docs/text.md explains how to change it.
###
### A variable such as $key or $attack is the name of a key or a button. $time is minutes and seconds.

## Amounts and lists

count-coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
count-hearts = { $count ->
    [one] { $count } heart
   *[other] { $count } hearts
}
percent = { $value }%
list-comma = { $first }, { $second }
list-and = { $first } and { $second }

## Keys and buttons

# $key is the key's label on a US keyboard, or its name in code.
key-name = { $key ->
    [ShiftLeft] Shift
    [Equal] +
    [Minus] -
    [Space] Space
    [Tab] Tab
    [Enter] Enter
    [Backspace] Backspace
    [Up] Up
    [Down] Down
    [Left] Left
    [Right] Right
   *[other] { $key }
}
key-or-key = { $first } or { $second }
# Two keys on one keycap, which do opposite things.
key-pair = { $first } / { $second }
key-held = Hold { $key }
key-escape = Esc
key-workshop = F1
button-name = { $button ->
    [South] South
    [East] East
    [West] West
    [North] North
    [Select] Select
    [Start] Start
    [LeftTrigger] L1
    [RightTrigger] R1
    [LeftTrigger2] L2
    [RightTrigger2] R2
    [LeftThumb] L3
    [RightThumb] R3
    [DPadUp] Pad Up
    [DPadDown] Pad Down
    [DPadLeft] Pad Left
    [DPadRight] Pad Right
   *[other] { $button }
}
button-stick = the stick
mouse-button = { $button ->
   *[Left] Left click
    [Right] Right click
    [Middle] Middle click
    [Back] Back click
    [Forward] Forward click
}
mouse-numbered-button = Mouse { $number }
action-name = { $action ->
   *[Up] Up
    [Left] Left
    [Down] Down
    [Right] Right
    [Strike] Attack
    [Dash] Dash
    [Interact] Buy, flag, stairs
    [Ability] Ability
    [UseRelic] Use a relic
    [Dig] Dig
    [Hint] Hint
    [Map] Map
    [ZoomIn] Zoom in
    [ZoomOut] Zoom out
    [NewSeed] New seed
    [Retry] Retry
    [NextScene] Next scene
}

## Modes

mode-name = { $mode ->
    [easier] Easier
   *[normal] Normal
    [crowded] Crowded (1)
    [parched] Parched (2)
    [narrow] Narrow (3)
    [hardened] Hardened (4)
    [frail] Frail (5)
}
mode-link = Link
mode-link-and = Link, { $mode }
mode-at-speed = { $mode }, at { $percent }% speed
# The mode as one item of a list.
mode-listed = the mode { $mode }
# The line under the title.
mode-motto = { $mode ->
   *[normal] Minesweeper and mazes are your weapons.
    [crowded] With a third more monsters.
    [parched] As the last, and potions heal half as much.
    [narrow] As the last, and one gift fewer to choose from.
    [hardened] As the last, and monsters toughen half as fast again.
    [frail] As the last, and two hearts fewer.
}
mode-motto-easier = { $hearts ->
    [one] { $percent }% speed and { $hearts } heart more. See Settings.
   *[other] { $percent }% speed and { $hearts } hearts more. See Settings.
}

## What a perk does. Each variant is the whole sentence, and $effect is its main clause: one of the effects below.

perk-each-time = { $trigger ->
   *[new_floor] on each new floor, { $effect }
    [kill] when you slay { $monster }, { $effect }
    [hurt] when you are hurt, { $effect }
    [dash] when you dash, { $effect }
    [coin] when you find a coin, { $effect }
    [step] with each step, { $effect }
    [swing] with each attack, { $effect }
    [hit] when you hit { $monster }, { $effect }
    [dodge] when you dash through a blow, { $effect }
    [crash] when you throw { $monster } into a wall, { $effect }
    [ignite] when { $monster } catches fire, { $effect }
    [shock] when you stun { $monster }, { $effect }
    [blast] when a mine or a barrel blows up, { $effect }
    [flag] when you plant a flag, { $effect }
    [dig] when you dig, { $effect }
    [chord] when a shockwave sets out, { $effect }
    [cut] when a wall or a hedge falls, { $effect }
}
perk-every = { $trigger ->
   *[new_floor] every { $count } floors, { $effect }
    [kill] every { $count } times that you slay { $monster }, { $effect }
    [hurt] every { $count } wounds, { $effect }
    [dash] every { $count } dashes, { $effect }
    [coin] for every { $count } coins that you find, { $effect }
    [step] every { $count } steps, { $effect }
    [swing] every { $count } attacks, { $effect }
    [hit] every { $count } hits on { $monster }, { $effect }
    [dodge] every { $count } dashes through a blow, { $effect }
    [crash] every { $count } times that you throw { $monster } into a wall, { $effect }
    [ignite] every { $count } times that { $monster } catches fire, { $effect }
    [shock] every { $count } times that you stun { $monster }, { $effect }
    [blast] every { $count } blasts of mines or barrels, { $effect }
    [flag] for every { $count } flags that you plant, { $effect }
    [dig] every { $count } digs, { $effect }
    [chord] every { $count } shockwaves, { $effect }
    [cut] for every { $count } walls or hedges that fall, { $effect }
}
perk-monster = { $state ->
   *[any] a monster
    [burning] a burning monster
    [stunned] a stunned monster
    [slowed] a chilled monster
    [wet] a monster in water
    [fresh] an unhurt monster
    [winding_up] a monster that is about to strike
    [cornered] a monster beside a wall
    [near_flag] a monster near a flag
}
perk-while = { $when ->
   *[unhurt] { $rule }, if your hearts are full
    [last_heart] { $rule }, if you are on your last heart
    [on_number] { $rule }, if you stand on a number
}
perk-per-number = { $effect } for each point of the number
# What a button fires. $seconds are seconds of fighting.
perk-use = { $effect }. Charges in { $seconds } seconds
perk-use-for-coins = pay { $price } to { $effect }. Charges in { $seconds } seconds
hero-passive = Passive: { $words }.
hero-ability = { $name }: { $words }.
# A bonus that has two parts.
family-both = { $first }, and { $second }

## Effects. $harm is a list of the harms below, and $boosts a list of the boosts.

# An effect that does two things.
effect-both = { $first }, then { $second }
effect-afflict = add { $harm }
effect-arc = { $monsters ->
    [one] send lightning at the nearest monster for { $harm }
   *[other] send lightning through { $monsters } monsters for { $harm }
}
effect-blink = your dash passes through thin walls
effect-breach = { $by ->
   *[weapon] your blows take { $percent }% of a boss's health through its armour
    [mine] any mine takes { $percent }% of a boss's health through its armour
    [shockwave] a shockwave takes { $percent }% of a boss's health through its armour
    [fire] fire takes { $percent }% of a boss's health through its armour
    [shock] a stun takes { $percent }% of a boss's health through its armour
    [force] hedges and heavy blows take { $percent }% of a boss's health through its armour
}
effect-charge = charge { $tiles } tiles through monsters and maze walls, for { $harm }
effect-detonate = set off all your flags and mines at once
effect-dowse = flag the nearest mine for free
effect-echo = every shockwave rolls out twice
effect-grow = { $shape ->
   *[wall] grow a wall of hedge for { $seconds } seconds
    [trail] leave a hedge behind you for { $seconds } seconds. A closed loop crushes what it holds
    [ring] { $from ->
        [hero] grow a hedge all round you for { $seconds } seconds
       *[spot] close a ring of hedge that crushes what it holds
    }
}
effect-heal = { $hearts ->
    [one] heal { $hearts } heart
   *[other] heal { $hearts } hearts
}
effect-lay = { $patch ->
   *[fire] leave a flame for { $seconds } seconds
    [water] leave a puddle for { $seconds } seconds
    [mine] leave an armed mine for { $seconds } seconds
    [flag] leave a live flag, which lures monsters and blows up
}
effect-lay-trail = { $patch ->
   *[fire] leave a trail of fire for { $seconds } seconds
    [water] leave a trail of water for { $seconds } seconds
    [mine] leave a trail of armed mines for { $seconds } seconds
    [flag] leave a trail of live flags for { $seconds } seconds
}
effect-lay-pool = { $patch ->
   *[fire] spill fire for { $seconds } seconds
    [water] spill water for { $seconds } seconds
    [mine] scatter armed mines for { $seconds } seconds
    [flag] scatter live flags, which lure monsters and blow up
}
effect-throw = { $patch ->
   *[fire] throw fire
    [water] throw water
    [mine] throw an armed mine
    [flag] throw a live flag, which lures monsters and blows up on any floor
}
effect-parry = a bolt that you strike flies back for { $damage } damage
effect-pay = { $coins ->
    [one] gain { $coins } coin
   *[other] gain { $coins } coins
}
effect-pull = drag the monsters within { $tiles } tiles together, onto a flag if there is one
effect-quake = bring down maze walls within { $tiles } tiles
effect-surge = { $boosts } for { $seconds } seconds
effect-ransom = { $coins ->
    [one] while you can pay, a wound costs { $coins } coin a heart instead
   *[other] while you can pay, a wound costs { $coins } coins a heart instead
}
effect-recharge = your ability and relics charge { $seconds } seconds sooner
effect-refresh = your dash is ready again
effect-reveal = { $count ->
    [one] the nearest safe square opens
   *[other] the { $count } nearest safe squares open
}
effect-revive = { $hearts ->
    [one] once, rise from death with { $hearts } heart
   *[other] once, rise from death with { $hearts } hearts
}
effect-shockwave = send out the shockwave of a { $number }
effect-shoot = { $count ->
    [one] shoot a bolt for { $harm }
   *[other] shoot { $count } bolts for { $harm }
}
effect-lob = { $count ->
    [one] drop a rock for { $harm }
   *[other] drop { $count } rocks for { $harm }
}
effect-strike-around = strike all within { $reach } tiles for { $harm }
effect-strike-ahead = strike { $reach } tiles ahead for { $harm }
effect-sure-feet = water never slows you, and spikes and flames never hurt
effect-survey = { $flags ->
    [0] turn the floor into a board for { $seconds } seconds
    [one] turn the floor into a board for { $seconds } seconds, and flag a mine
   *[other] turn the floor into a board for { $seconds } seconds, and flag { $flags } mines
}
effect-swap = trade places with a monster, even from on top of a flag
effect-ward = { $most ->
    [one] gain a ward that takes the next blow
   *[other] gain a ward that takes a blow, up to { $most } of them
}
effect-wealth = deal 1 more damage for every { $coins } coins that you carry, up to { $most }

harm-damage = { $damage } damage
harm-fire = { $seconds } seconds of fire
harm-shock = a { $seconds }-second stun
harm-slow = a { $seconds }-second chill
harm-hold = a { $seconds }-second hold
harm-knockback = { $force ->
   *[firm] a shove
    [heavy] a mighty shove
}

# $change is more or less.
boost-hearts = { $change ->
   *[more] { $amount ->
        [one] have { $amount } more heart
       *[other] have { $amount } more hearts
    }
    [less] { $amount ->
        [one] have { $amount } heart fewer
       *[other] have { $amount } hearts fewer
    }
}
boost-damage = { $change ->
   *[more] deal { $amount } more damage
    [less] deal { $amount } less damage
}
boost-reach = { $change ->
   *[more] reach { $amount } tiles farther
    [less] reach { $amount } tiles less far
}
boost-walk = { $change ->
   *[more] walk { $percent }% faster
    [less] walk { $percent }% slower
}
boost-swing = { $change ->
   *[more] swing { $percent }% faster
    [less] swing { $percent }% slower
}
boost-dash = { $change ->
   *[more] dash { $percent }% more often
    [less] dash { $percent }% less often
}
boost-push = your blows throw monsters as a hammer's do
boost-flags = { $amount ->
    [one] carry one more flag
   *[other] carry { $amount } more flags
}
boost-blast = mines blast { $amount } tiles farther
boost-shockwave = every shockwave is that of a number { $amount } higher

## What a relic works with

relic-rarity = { $rarity ->
   *[common] Common
    [uncommon] Uncommon
    [rare] Rare
}
relic-used = { $rarity } · used with a button
relic-family = { $family }, { $count } of { $needed }
relic-family-works-with = { $family }, { $count } of { $needed }, with your { $relics }
family-bonus = { $needed } of them: { $words }
family-name = { $family } bonus
family-help = It takes { $needed } relics of the family. The share counts for each, once a second.
notice-family = { $family } bonus: { $words }

## What opens a locked hero, weapon or relic

unlock-runs = { $count ->
    [one] Locked: finish { $count } run
   *[other] Locked: finish { $count } runs
}
unlock-wins = { $count ->
    [one] Locked: win { $count } run
   *[other] Locked: win { $count } runs
}
unlock-floor = Locked: reach floor { $count }
unlock-slain = { $count ->
    [one] Locked: slay { $count } monster
   *[other] Locked: slay { $count } monsters
}
unlock-bosses = { $count ->
    [one] Locked: slay { $count } boss
   *[other] Locked: slay { $count } bosses
}
unlock-mine-kills = { $count ->
    [one] Locked: flag a mine, and blow up a monster with it
   *[other] Locked: blow up { $count } monsters with flagged mines
}
unlock-chords = { $count ->
    [one] Locked: strike a chord, on a number whose mines are all flagged
   *[other] Locked: strike { $count } chords, on numbers whose mines are all flagged
}
unlock-flawless = { $count ->
    [one] Locked: beat a board with no wrong flag and no mine dug
   *[other] Locked: beat { $count } boards with no wrong flag and no mine dug
}
unlock-loops = { $count ->
    [one] Locked: lose the hunter by running a loop round a wall
   *[other] Locked: lose the hunter { $count } times by running a loop round a wall
}
unlock-progress = { $goal } ({ $so_far } so far)

## Notices

door-key = { $colour ->
   *[gold] gold ring key
    [blue] blue square key
    [red] red triangle key
    [green] green cross key
}
notice-found-key = You found the { $key }.
notice-locked = Locked. It takes the { $key }.
notice-pulled-lever = { $gates ->
    [one] Gate { $number } grinds open.
   *[other] Every gate { $number } grinds open.
}
notice-gate-shut = Shut. Lever { $number } opens it.
notice-steps-to-lever = Lever { $number } is { $steps } steps along the dots.
notice-steps-to-key = The { $key } is { $steps } steps along the dots.
notice-steps-to-exit = The way out is { $steps } steps along the dots.
notice-no-hint = You have no hint left.
notice-found-hint = You found a hint.
notice-found-secret = You found a secret.
notice-chest = { $coins } coins and a potion
notice-earned-heart = Your coins earn you another heart.
notice-relic-taken = { $name } is yours: { $description }.
notice-stolen = { $coins ->
    [one] A thief has { $coins } coin of yours!
   *[other] A thief has { $coins } coins of yours!
}
notice-ambush = An ambush! Slay them all to open the gates.
notice-no-flag = You have no flag left. Pull one up, or dig.
notice-room-cleared = The board is clear, and the chest unlocks.
notice-new-mines = New mines are laid.
notice-flawless = Flawless! Take one of the relics.
notice-siege-exit = The stairs are open.
notice-hunter = A hunter is on your trail!
notice-hunter-lost = The hunter has lost your trail, for now.
notice-first-dig = Dig anywhere: the first dig is always safe.
notice-nothing-proved = No number, pair of numbers or count proves a safe cell here.
notice-board-pay = { $coins ->
    [one] Your work earns { $coins } coin.
   *[other] Your work earns { $coins } coins.
}
notice-best-time = A best time: { $seconds } s.
notice-maze-instead =
    { $error }
    Here is a maze instead.
notice-preset-saved = A preset or a mask was saved: it applies to the next run.
notice-config-saved = Config saved: it applies to free play and the next run.
notice-content-saved = Saved: it applies to free play and the next run.
notice-saving-works = Saving works again.
notice-run-taken-up = That run has been taken up in another window.
notice-no-later-place = This recording has no later place to jump to. Speed it up instead.
notice-no-workshop = The workshop is for free play: a run keeps the config it began with.
notice-copied = Copied: { $text }
notice-not-copied = The clipboard did not take this: { $text }
notice-browser-did-not-copy =
    The browser refused to copy this. You can select it here.

    { $text }

## A minefield's hints

# One of two numbers on the board, named by where it lies.
hint-number = { $side ->
   *[North] upper { $number }
    [East] right { $number }
    [South] lower { $number }
    [West] left { $number }
}
hint-number-safe = Safe: the lit { $number } already touches all the mines it counts.
hint-number-mine = A mine: the lit { $number } has just enough hidden cells left for its mines.
hint-overlap-safe = { $mines ->
    [one] Safe: the lit { $first } must put { $mines } mine in the cells it shares with the { $second }, which needs no more.
   *[other] Safe: the lit { $first } must put { $mines } mines in the cells it shares with the { $second }, which needs no more.
}
hint-overlap-mine = { $lacks ->
    [one] A mine: the lit { $first } lacks { $lacks } mine, and the cells it shares with the { $second } hold at most { $most }.
   *[other] A mine: the lit { $first } lacks { $lacks } mines, and the cells it shares with the { $second } hold at most { $most }.
}
hint-count-safe = Safe: the numbers already place all { $mines } mines elsewhere.
hint-count-mine = A mine: as many mines are left as hidden cells.
hint-pull-flag = { $hint } Pull your flag to dig it.
board-lost = You dug a mine!
board-retry = Retry
board-new = New board
board-lost-hint = The lit cell was there to dig. { $hint }
board-lost-guess = The numbers proved no safe cell.

## The display over play

digging = Digging
hud-floor = Floor { $floor } of { $floors }
hud-flags-left = { $flags } to plant
hud-wave = Wave { $wave }/{ $waves }
# A fight on a board without a wrong flag or a dug mine earns a relic.
hud-prize = Flawless
hud-prize-lost = No prize
status-floor = Floor { $floor } of { $floors } · { $time }
status-carving =
    The maze is being dug
    { $key } skips
status-best-time = Best { $time }
status-pay = { $coins ->
    [one] Pays { $coins } coin
   *[other] Pays { $coins } coins
}
status-pay-until = { $coins ->
    [one] Pays { $coins } coin for { $time }
   *[other] Pays { $coins } coins for { $time }
}
status-gift-earned = The gift is earned
status-gift-quota = Slay { $monsters } for a gift
goal-boss = Slay the { $name }
goal-board = Dig every safe tile
goal-waves = Beat every wave
goal-siege =
    Open the board
    Stairs: { $percent }% dug out
goal-arena = Something stirs
goal-prizes = Take your prizes
goal-small-floor = Choose, or take the stairs
goal-crown = Take the crown
goal-maze =
    Reach the flag
    { $steps } steps
goal-stairs = Find the stairs

prompt-ready = Press anything to go on.
prompt-chest = { $device ->
   *[keys] Dig every safe tile to unlock the chest: { $key } on it, or a middle click.
    [pad] Dig every safe tile to unlock the chest: { $key } on it.
}
stairs-prize-here = A prize is still here.
stairs-gift-unearned = Slay { $monsters } more to earn the gift.
# These three follow a keycap, as do offer-take and offer-spare.
stairs-crown = Take the crown
stairs-leave = Go down
stairs-leave-anyway = Leave without it

offer-potion = Potion
offer-only-one = You may take only one thing here.
boon-name = { $boon ->
   *[heal] Remedy
    [grow] Stout heart
    [pay] Purse
    [advise] Old survey
}
boon-effect = { $boon ->
   *[heal] { $count ->
        [one] heal { $count } heart
       *[other] heal up to { $count } hearts
    }
    [grow] { $count ->
        [one] one more heart, for good
       *[other] { $count } more hearts, for good
    }
    [pay] { $count ->
        [one] gain { $count } coin
       *[other] gain { $count } coins
    }
    [advise] { $count ->
        [one] gain { $count } hint
       *[other] gain { $count } hints
    }
}
# A $price is this, or an amount of coins or hearts.
price-nothing = nothing
offer-take = Take it for { $price }
offer-spare = You have one: take { $coins } coins
offer-already-held = It costs { $price }. You have one already.
offer-too-few-coins = It costs { $price }. You have too few coins.
offer-last-heart = It costs { $price }. That would take your last heart.
offer-not-hurt = It costs { $price }. You are not hurt.

# Each of these follows a keycap.
keys-move = move
keys-dig = dig
keys-flag = flag
keys-focus = slow time
keys-hint = hint
keys-map = map
keys-close-map = close the map
keys-new-seed = new seed
keys-scene = next scene
keys-workshop = tune
keys-menu = menu
keys-replay-pause = pause
keys-replay-speed = speed
keys-replay-skip = skip
keys-replay-floor = floor

## What the keys would do at the cursor, while the flag key is held

cursor-flag = Let go: flag · { $dig }: dig
cursor-no-flag = No flag in hand · { $dig }: dig
cursor-unflag = Let go: take the flag back
cursor-chord = { $attack }: set off its flags, and send a shockwave

## Lessons

lesson-dig = { $device ->
   *[keys] Walking here is safe. { $attack } digs underfoot, or click a tile. A number counts the mines around it.
    [pad] Walking here is safe. { $attack } digs underfoot. A number counts the mines around it.
}
lesson-mines-end-game = { $device ->
   *[keys] Digging a mine ends the game. { $flag } or a right click plants a flag.
    [pad] Digging a mine ends the game. { $flag } plants a flag.
}
lesson-mines-cost = { $device ->
   *[keys] Digging a mine costs { $price }. { $flag } or a right click plants a flag.
    [pad] Digging a mine costs { $price }. { $flag } plants a flag.
}
# $number is lit, the squares round it are framed, and one of them is red.
lesson-count =
    { $number ->
        [one] This { $number } touches one mine. Only the red slab can hide it.
       *[other] This { $number } touches { $number } mines. The red slab must hide one.
    }
    { $device ->
       *[keys] Step on it (that is safe) and press { $flag }, or right click it.
        [pad] Step on it (that is safe) and press { $flag }.
    }
lesson-lead = The mine is armed. Keep the flag between you and them!
lesson-focus = Hold { $flag } to slow time. Aim with { $walk }, and let go to flag.
lesson-chord = { $device ->
   *[keys] Strike a glowing number for a shockwave: { $attack } on it, or click it.
    [pad] Strike a glowing number for a shockwave: { $attack } on it.
}
lesson-dig-for-numbers =
    This { $number } has all its mines, so the ticked slab is safe.
    { $device ->
       *[keys] Dig it for more numbers: { $dig } on it, or a middle click.
        [pad] Dig it for more numbers: { $dig } on it.
    }
lesson-wrong-flag = No mine there! That flag is lost for this wave, and the monster is enraged.
lesson-cut = Cracked walls give way. Face one and press { $attack }, but it is noisy.
lesson-hunter = The hunter follows your footprints. Run a loop round a wall to lose it.
lesson-snare = Only the hunter springs a snare. Walk over it, and it will follow.
lesson-attack = { $device ->
   *[keys] { $attack } attacks the nearest monster. Or click where you aim.
    [pad] { $attack } attacks the nearest monster. The right stick aims.
}
lesson-dash = Step off marked ground before it fills, or dash through with { $key }.
lesson-ability = { $key } uses your ability. Fighting charges it again, and kills speed that up.
lesson-use-relic = { $key } fires the relic at the bottom left.
lesson-walk = Walk with { $key }, and find the way down.
lesson-shove = Blows push. Knock monsters into pits, spikes and barrels.
lesson-grass = Tall grass hides you, and them. A blow cuts it.
lesson-relics = { $key } pauses, and explains your relics.
lesson-dead-ends = Wrong turns end in treasure, and the longest in a relic.
lesson-hint = Lost? { $key } spends a hint to show the way.

## Every menu

# Each of these five follows a keycap.
menu-key-choose = choose
menu-key-back = back
menu-key-resume = resume
menu-key-pause = pause
menu-key-title = title screen
menu-back = Back
menu-page-number = { $number }/{ $count }
menu-none-yet = None yet.
menu-quit = Quit
menu-title-screen = Title screen
menu-continue = Continue
menu-saved-floor = floor { $floor } of { $floors }

## The title

title-new-run = New run
title-from-link = from the link
title-forget-link = Forget the link
title-daily = Daily run
title-mode = Mode
title-hero = Hero and challenges
title-hero-value = { $count ->
    [0] { $hero }
   *[other] { $hero } +{ $count }
}
title-upgrade = version = { $version } in the config brings more
link-level = The link's level stays in Free play.
# $keys is a line of the config, or the message link-keys.
link-sets-keys = The link sets { $keys }.
link-sets-seed = The link sets the seed { $seed }.
link-sets-both = The link sets the seed { $seed } and { $keys }.
link-keys = { $count } keys

replace-run = Give up the saved run?
replace-run-place = It is on floor { $floor } of { $floors }, with the seed { $seed }.
replace-run-daily = Its score so far counts as the daily run of { $day }.
replace-run-keep = Keep it
replace-run-start = Start the new run
counts-as-lost = It counts as a lost one.

seed = Enter a seed
seed-help = Type or paste any text. The same seed gives the same run.
seed-start = Start
seed-erase-letter = Erase a letter
seed-missing = Type a seed first.
seed-nothing-to-paste = There is no text to paste.
seed-too-long = A seed here is one line of up to { $letters } letters. --seed takes any.

## Settings and controls

settings = Settings
settings-effects = Effects
settings-music = Music
settings-fullscreen = Fullscreen
settings-scale = Interface scale
settings-shake = Screen shake
settings-flashes = Flashes
settings-speed = Easier mode: speed
settings-hearts = Easier mode: more hearts
settings-mark-a-mine = Mark a mine
settings-unlock-all = Unlock everything
settings-teach-again = Teach me again
settings-will-teach = Each thing will be taught once more.
controls = Controls
controls-waiting = Press its new key, mouse button or gamepad button.
controls-how-to-cancel = Esc or Start leaves it as it is.
controls-cancel = Cancel
controls-reset = Reset all
controls-reserved = { $keeper ->
   *[game] The game keeps that one for itself. Press another.
    [system] The system keeps that one for itself. Press another.
    [browser] The browser keeps that one for itself. Press another.
}

## The player's data

data = Your data
data-help = One file holds your progress, saved runs, recordings, settings, config and presets.
data-help-browser = A desktop's game can import it, and so can another browser.
data-help-desktop = It goes to your Downloads folder. To import one, put it there or drop it on this window.
data-export = Export
data-import = Import
data-import-file = Import { $file }
data-undo = Undo the last import
data-confirm = Import this file?
# $contents is a list of the last six messages of this group.
data-holds = It holds { $contents }.
data-replaces = It takes the place of your data here. You can undo that.
data-keep = Keep what I have
data-downloading = Your data is downloading as { $file }.
data-exported = Your data is in { $file }.
data-imported = Imported { $contents }.
data-only-at-title = A file can be imported only at the title screen.
data-finished-runs = { $count ->
    [one] { $count } finished run
   *[other] { $count } finished runs
}
data-saved-runs = { $count ->
    [one] { $count } saved run
   *[other] { $count } saved runs
}
data-recordings = { $count ->
    [one] { $count } recording
   *[other] { $count } recordings
}
data-presets = { $count ->
    [one] { $count } preset
   *[other] { $count } presets
}
data-settings = settings
data-config = a config

## The pause page

pause = Paused
pause-replay = A replay · seed { $seed } · this floor { $level }
pause-saved = Seed { $seed } · this floor { $level } · The run is saved.
pause-unsaved = Seed { $seed } · this floor { $level } · The run is not saved, and ends if you quit.
pause-free-play = Seed { $level } · { $file }
pause-free-play-edited = Seed { $level } · { $file }, with unsaved changes
pause-default-config = default config
pause-resume = Resume
pause-restart = Restart
pause-abandon = Abandon
pause-confirm-restart = Start this run again?
pause-confirm-abandon = Abandon this run?
pause-play-on = Play on
card-spent = spent
card-unknown = Not met yet
card-monster = Health { $health } · damage { $damage }
card-several = { $name } x{ $count }

## Choosing a weapon, a way down or a gift

choose-weapon = Choose a weapon
choose-weapon-help = It is yours for the whole run.
choose-way-below = { $below ->
    [boss] Floor { $floor } of { $floors } holds a boss. You have { $left } of { $hearts } hearts, and { $coins }.
   *[dungeon] Floor { $floor } of { $floors } is a dungeon. You have { $left } of { $hearts } hearts, and { $coins }.
    [maze] Floor { $floor } of { $floors } is a maze. You have { $left } of { $hearts } hearts, and { $coins }.
    [minefield] Floor { $floor } of { $floors } is a minefield. You have { $left } of { $hearts } hearts, and { $coins }.
}
choose-way = Choose a way down
descent-choose = Choose a way down. You have { $left } of { $hearts } hearts, and { $coins }.
descent-last = The bottom of the warren
# $below is a kind of floor, or a boss's name.
descent-way = { $way }: { $below }
descent-kind = { $kind ->
   *[dungeon] a dungeon
    [maze] a maze
    [minefield] a minefield
    [event] an event
    [rest] a rest
    [arena] a boss
}
choose-no-gift = You slew too few for a gift.
choose-gift = Choose a gift
choose-gift-help = One of these goes down with you.
choose-gift-and-another = After this one you may choose another.
card-price = Price: { $price }
card-prize = Prize: { $prize }

## The end of a level or a run

maze-walked = Through the maze!
maze-time = Time { $time }
maze-time-and-best = Time { $time } · best { $best }
maze-steps = { $steps } steps; the shortest route takes { $shortest }
maze-next = Next maze
maze-again = Walk it again
ending-won = The crown is yours!
ending-slain = Slain by { $killer }
ending-lost = The warren keeps you
ending-slain-count = { $slain } slain
ending-seed = Seed { $seed }
ending-floor-daily = Floor { $floor } of { $floors } · daily run
ending-floor-daily-again = Floor { $floor } of { $floors } · daily, not counted
ending-floor-seed = Floor { $floor } of { $floors } · seed { $seed }
ending-floor-mode = Floor { $floor } of { $floors } · { $mode }
ending-score = Score { $score }
ending-unlocked = Unlocked: { $names }
ending-unlocked-and-more = Unlocked: { $names } and { $more } more
ending-retry = Retry this seed
ending-next-level = Next level
killer-mine = a mine
killer-barrel = a powder barrel
killer-spikes = spikes
killer-fire = fire
killer-pit = a fall
killer-cave-in = a cave-in
killer-unknown = the warren

## Past runs. $fate is one of the first three messages, and stands as an item of a list.

fate-won = took the crown
fate-slain = fell on floor { $floor } of { $floors } to { $killer }
fate-abandoned = gave up on floor { $floor } of { $floors }
card-run-fate = { $weapon } in { $time }, { $fate }
card-run-start = { $day } · { $mode } · seed { $seed }
card-run-daily = daily
share-line = Deepwarren { $day } ({ $hero }): { $score } points, { $fate }. { $weapon }, streak { $streak }.
share-copy = Copy a line to share
history = History
history-help = Choose a run to play its seed again.

heroes = Choose a hero
hero-chosen = Chosen
hero-listed = the hero { $hero }
hero-no-win = No win yet
hero-best-win = { $count ->
    [0] Best win: { $mode }
    [one] Best wins: { $mode } · { $count } challenge
   *[other] Best wins: { $mode } · { $count } challenges
}
challenges-counted = { $count ->
    [0] Challenges
   *[other] Challenges: { $count } on
}

daily = Daily run { $day }
daily-help = The same run for everyone, with everything unlocked. Only the first try counts.
daily-started = Today's first try has been started.
daily-play = Play
daily-play-again = Play again, for no score
daily-continue-earlier = Continue that of { $day }
daily-continue-again = Continue, for no score
daily-streak = Streak { $streak }
daily-streak-and-best = Streak { $streak } · best { $score } on { $day }

records = Records
records-none = There are none.
records-rules = Rules
records-clear = Clear these
records-confirm = Clear these records?
records-confirm-keep = Keep them
records-confirm-clear = Clear them
# $results is one of the two messages after these.
records-best = Best: { $results }
records-earlier-best = Earlier best: { $results }
records-won = won in { $time }, { $coins } coins · { $wins } of { $runs } runs won
records-deepest = floor { $floor }, { $coins } coins · { $wins } of { $runs } runs won
rules-unknown = From an earlier Deepwarren, under any rules
rules-defaults = The defaults of version { $version }
# A list of changes follows it, one to a line.
rules-defaults-with = The defaults of version { $version }, with
rules-mod = the mod { $name }
rules-preset = the preset { $name }
rules-more = and { $count } more

## Recordings

recordings = Recordings
recordings-help = The last ten runs are kept.
recording = Recording
recording-watch = Watch
recording-watch-again = Watch from the start
recording-download = Download
recording-copy-command = Copy the command
recording-gone = That recording is gone.
replay-playing = { $now } of { $whole } · speed x{ $speed }
replay-paused = { $now } of { $whole } · paused
replay-ended = { $now } of { $whole } · the end
replay-other-rules = { $age ->
   *[older] { $status } · of older rules
    [newer] { $status } · of newer rules
}
# $result is one of the three sentences after it.
replay-parted = At { $now } of { $whole } the replay parts from the recorded run. { $result }
replay-won = The hero took the crown, with { $score } points.
replay-slain = The hero fell on floor { $floor } of { $floors } to { $killer }, with { $score } points.
replay-abandoned = The hero gave up on floor { $floor } of { $floors }, with { $score } points.

## The book

book = The book
book-help = The book fills as you play.
book-known = { $known } of { $count }
book-monsters = Monsters
book-relics = Relics
book-unlocks = Unlocks

## Free play

free-play = Free play
free-play-help = One scene, rebuilt whenever you save the config.
free-play-dungeon = Dungeon
free-play-maze = Maze
free-play-minefield = Minefield
free-play-mined-rooms = Mined rooms
free-play-hunted-maze = Hunted maze
free-play-siege = Siege
free-play-best = best { $time }
free-play-monsters = Monsters
free-play-fog = Fog
presets = Presets
preset-scene = { $scene ->
   *[dungeon] dungeon
    [maze] maze
    [minefield] minefield
}
preset-scene-and-best = { $scene } · best { $time }

## The web page round the game. The site's build fills these in, and takes only one line of text and variables.

web-description = A dungeon crawler in which a flagged mine is a weapon.
web-loading = Loading
# Both numbers are megabytes.
web-progress = { $loaded } of { $total } MB
web-starting = Starting
web-close = Close
web-sound-hint = Click or press any key to turn the sound on.
web-needs-javascript = Deepwarren needs JavaScript.
web-needs-webgl = Deepwarren needs WebGL2, which this browser does not have, or has turned off.
web-needs-controls = Deepwarren needs a keyboard or a gamepad. If you have one, press any key or button.
# $cause is the browser's own message, or one of the three after this.
web-not-loaded = Deepwarren could not be loaded: { $cause }. Reload the page to try again.
web-file-missing = { $file } did not arrive
web-file-refused = { $file } gave status { $status }
web-file-damaged = { $file } is damaged
# $cause is the browser's own message.
web-crashed = The game has stopped: { $cause }. Reload the page to continue from the last save.
web-graphics-lost = The game has stopped: the browser took its graphics away. Reload the page to continue from the last save.
web-file-too-large = { $file } is larger than 512 MiB, so it is no file of the game's.
web-file-unreadable = { $file } cannot be read: { $cause }
web-file-needs-click = The browser opens a file only after a click or a key. You can also drop the file on this page.
web-storage-full = Cannot save { $file }: this browser's storage is full. The game tries again.
web-storage-blocked = Cannot save { $file }: this browser's storage is blocked. The game tries again.
