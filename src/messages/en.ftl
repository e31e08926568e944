# Every sentence of the program, in English. To add a language, copy this file under its code (pl.ftl).
#
# A message named like a Rust type shows a value of that type: `Explanation` is a struct, and
# `Unit-Row` a variant of an enum. Its variables are the fields; an unnamed field is $value.
# A missing value is "none". Messages in lower case are asked for by name, with `say!`.
#
# A line break in a message counts as a space. Write {"\u000A"} for a real one.
#
# AND($list), OR($list)     "a, b and c", "a, b or c". A bare list is run together
# JOIN($list, ", ", " & ")  the same with these separators; the last may be left out
# COUNT($list)              its length
# PLUS1($number)            for rows and columns, which count from 0
# CAPITAL($text)            with a capital first letter
# SENTENCE($text)           the same, and with a full stop unless it has an end
# LOWER($text)              in lower case
# VARIANT($value)           the variant's name, to select on
# WITH($value, "name", $x)  the value, whose own message now also has $name: a grammatical case, say

list-and = {" and "}
list-or = {" or "}

## Places

Unit-Row = row { PLUS1($value) }
Unit-Column = column { PLUS1($value) }
Unit-Box = the { $value ->
        [0] top-left
        [1] top-middle
        [2] top-right
        [3] middle-left
        [4] centre
        [5] middle-right
        [6] bottom-left
        [7] bottom-middle
       *[8] bottom-right
    } box

## Difficulty and techniques

# Where docs/ teaches a technique.
guide = techniques.md#{ $section }

Difficulty-Easy = easy
Difficulty-Medium = medium
Difficulty-Hard = hard
Difficulty-Diabolical = diabolical

Technique-LastEmptyCell = last empty cell
Technique-HiddenSingle = hidden single
Technique-NakedSingle = naked single
Technique-DirectPointing = direct pointing
Technique-DirectClaiming = direct claiming
Technique-Pointing = pointing
Technique-Claiming = claiming
Technique-DirectHiddenPair = direct hidden pair
Technique-DirectHiddenTriple = direct hidden triple
Technique-NakedPair = naked pair
Technique-NakedTriple = naked triple
Technique-NakedQuad = naked quad
Technique-HiddenPair = hidden pair
Technique-HiddenTriple = hidden triple
Technique-HiddenQuad = hidden quad
Technique-XWing = X-wing
Technique-Swordfish = swordfish
Technique-Jellyfish = jellyfish
Technique-Skyscraper = skyscraper
Technique-TwoStringKite = two-string kite
Technique-TurbotFish = turbot fish
Technique-GroupedSkyscraper = grouped skyscraper
Technique-GroupedTwoStringKite = grouped two-string kite
Technique-GroupedTurbotFish = grouped turbot fish
Technique-ThreeStrongLinks = three strong links
Technique-ThreeGroupedStrongLinks = three grouped strong links
Technique-XyWing = XY-wing
Technique-XyzWing = XYZ-wing
Technique-WxyzWing = WXYZ-wing
Technique-VwxyzWing = VWXYZ-wing
Technique-UvwxyzWing = UVWXYZ-wing
Technique-TuvwxyzWing = TUVWXYZ-wing
Technique-UniqueRectangle = unique rectangle
Technique-UniqueLoop = unique loop
Technique-BivalueUniversalGrave = bivalue universal grave
Technique-AlignedPairExclusion = aligned pair exclusion
Technique-XCycle = X-cycle
Technique-XChain = X-chain
Technique-YCycle = Y-cycle
Technique-YChain = Y-chain
Technique-AlternatingCycle = alternating cycle
Technique-AlternatingInferenceChain = alternating inference chain
Technique-Nishio = Nishio
Technique-CellForcingChain = cell forcing chain
Technique-RegionForcingChain = region forcing chain
Technique-DynamicForcingChain = dynamic forcing chain
Technique-NestedForcingChain = nested forcing chain

## Why a step holds

Explanation = { CAPITAL($technique) }: { WITH($deduction, "outcome", $outcome) }.
Conclusion-Placed = { $cell } is { $digit }
# A comma before the last "and" too, since each clause may hold an "and" of its own.
Conclusion-RuledOut = { JOIN($value, ", ", ", and ") }
RuledOut = { AND($digits) } cannot go in { OR($cells) }
Marks = { AND($digits) } in { AND($cells) }

Single-LastCell = { $cell } is the last empty cell in { $unit }, and { $digit } is the missing digit
Single-Hidden = { $cell } is the only place left for { $digit } in { $unit }
Single-Naked = { $digit } is the only digit left that fits { $cell }

Locked = in { $within }, { $digit } can only go in { $along }, so { $single ->
        [none] { $outcome }
       *[some] it goes nowhere else in { $along }, and { $single }
    }
LeftOver = { $cell } is the only place left for { $digit } in { $unit }

Subset = in { $unit }, { VARIANT($form) ->
        [Naked] { AND($cells) } can only hold { AND($digits) }
       *[Hidden] { AND($digits) } can only go in { AND($cells) }
    }, and { WITH($form, "outcome", $outcome) }
SubsetForm-Naked = use them up, so { $outcome }
SubsetForm-Hidden = fill those cells, so { $outcome }
SubsetForm-Direct = fill those cells, so { $cell } is the only place left for { $digit } in { $unit }

Fish = in { $base }, { $digit } can only go in { $cover }. That gives each of those its { $digit },
    so { $outcome }
Lines = { $are_rows ->
        [true] rows
       *[false] columns
    } { AND($numbers) }

StrongLinks = follow the { $digit }. If { JOIN($links, "; then, as ") }. So { OR($ends) } is
    { $digit }, and { $outcome }
StrongLink = it is not in { OR($from) }, { $unit } has it in { OR($to) }

Wing = { $is_tied_twice ->
        [true] { $tip } is { $tie } or { $other }, and takes that digit away from { AND($body) } in
            { $unit }, which then need the other one as well as { AND($rest) }, so { $outcome }
       *[false] { $tip } is { $other } or { $tie }. If it is { $tie }, then { AND($body) } in { $unit }
            are left with just { AND($rest) }, which puts { $other } in { OR($places_of_other) }.
            Either way, { $outcome }
    }
BodyCell = { $cell } ({ OR($digits) })

UniqueLoop = if { AND($cells) } held only { AND($pair) }, the two could be swapped, and the puzzle
    would have a second solution. { $escape } { $outcome }
Grave = without { JOIN($extras, ", ", ", and ") }, every empty cell would have two candidates and every
    missing digit two places in each unit, which never leaves exactly one solution. { $escape }
    { $outcome }
Escape = So { OR($cells) } is { OR($digits) }{ $way }
Way-OneCell = , and
Way-OneDigit = , and
Way-Subset = {"."} With { AND($partners) }, that uses up { AND($digits) } in { $unit }, so
Way-Locked = {"."} The other one is { $digit }, which has no other place in { $unit }, so

AlignedPair = with { $digit } in { $cell }, no candidate fits { $partner }: { AND($clashes) }. So
    { $outcome }
PartnerDigit = { $digit } would { $emptied ->
        [none] repeat
       *[some] leave nothing for { $emptied }
    }

Claim = { $cell } { $is_true ->
        [true] is
       *[false] is not
    } { $digit }
Link-Assumed = if { $fact }{ COUNT($rivals) ->
        [0] {""}
       *[other] , that rules out { JOIN($rivals, ", ", ", and ") }
    }
Link-Forced = { $index ->
        [1] ,
       *[other] ;
    } then { $fact } ({ $unit ->
        [none] its only digit left
       *[some] the only place left in { $unit }
    }){ COUNT($rivals) ->
        [0] {""}
       *[other] , which rules out { JOIN($rivals, ", ", ", and ") }
    }
Link-Lemma = { $index ->
        [1] ,
       *[other] ;
    } then ({ $technique }: { WITH($deduction, "outcome", $outcome) })

ChainProof-Open = { $links }. So { $start } or { $end }, and either way { $outcome }
ChainProof-Cycle = { $links }, which closes the loop. It runs one way or the other, and both put
    { AND($pairs) }, so { $outcome }
TwoPlaces = { $digit } in { $first } or { $second }

ForcingProof-Contradiction = { $links }. But { $cell } cannot both be { $digit } and not, so { $outcome }
ForcingProof-DeadEnd = { $links }. That leaves { $unit ->
        [none] no digit for { $cell }
       *[some] no place for { $digit } in { $unit }
    }, so { $outcome }
ForcingProof-EitherWay = { $cell } is { $digit } or it is not. { JOIN($cases, " ") } In every case,
    { $outcome }
ForcingProof-Places = in { $unit }, { $digit } goes in { OR($cells) }. { JOIN($cases, " ") } In every
    case, { $outcome }
ForcingProof-Digits = { $cell } is { OR($digits) }. { JOIN($cases, " ") } In every case, { $outcome }
Case-Trivial = If { $value }, there is nothing to show.
Case-Argued = { CAPITAL($value) }.

## A step in parts
#
# A part has at most 45 words, with any list at its longest. It names only cells that are marked.
# The last part of a step is followed by an Upshot, so it has at most 28 words.

Role-Area = the area in question
Role-Base = base: must have the digit
Role-Cover = cover: holds all its places
Role-Pivot = pivot
Role-Wing = wing
Role-Pattern = the pattern
Role-Spot = a place for the digit
Role-Either = one of these is true
Role-Reason = blocks its row, column and box
Role-Extra = extra candidate
Role-Assumed = supposed
Role-On = then it is here
Role-Off = then it goes
Role-Wrong = cannot be right
Role-Restore = put back
Role-Eliminate = strike
Role-Place = enter

Closing = { $reason } { $upshot }
Upshot-Place = So { $cell } is { $digit }.
Upshot-Strike = Strike { JOIN($value, ", ", ", and ") }.
Upshot-StrikeMany = Strike the { $value } candidates that are marked.
Upshot-RuleOut = That rules out { JOIN($value, ", ", ", and ") }.
Upshot-RuleOutMany = That rules out { $value } more candidates.

Mistake = The { $digit } in { $cell } { $is_unique ->
        [true] is not part of the solution.
       *[false] leaves the board with no solution.
    } Clear it before you go on.{ $more ->
        [0] {""}
        [one] {" "}There is { $more } more wrong entry.
       *[other] {" "}There are { $more } more wrong entries.
    }
HintStep-StruckByMistake = { $count ->
        [one] The marked candidate in { $cells } is struck, but it is part of { a-solution }. Put it back
       *[other] The marked candidates in { $cells } are struck, but they are part of { a-solution }. Put
            them back
    } before you go on.
a-solution = { $is_unique ->
        [true] the solution
       *[false] a possible solution
    }

SinglePart-LastCell = { CAPITAL($unit) } has one empty cell left, and { $digit } is the only digit that
    it lacks.
SinglePart-Where = Where can { $digit } go in { $unit }?{ $blockers ->
        [0] {""}
        [one] {" "}The marked { $digit } keeps it out of its own row, column and box.
       *[other] {" "}Each marked { $digit } keeps it out of its own row, column and box.
    }{ $struck ->
        [0] {""}
        [one] {" "}In { $struck } cell it is struck in your pencil marks.
       *[other] {" "}In { $struck } cells it is struck in your pencil marks.
    }
SinglePart-Which = Which digit can go in { $cell }?{ COUNT($seen) ->
        [0] {""}
       *[other] {" "}Its row, column and box already have { AND($seen) }.
    }{ COUNT($struck) ->
        [0] {""}
       *[other] {" "}Your pencil marks rule out { AND($struck) }.
    }
SinglePart-OneDigitLeft = Only one digit is left for this cell.
OnePlaceLeft = That leaves only one place for { $digit } in { $unit }.

LockedPart-Places = { CAPITAL($within) } needs its { $digit }, which can only go in { OR($cells) }. These
    cells all lie in { $along } too.
LockedPart-Taken = Whichever of them takes the { $digit }, no other cell of { $along } can have it.

SubsetPart-Naked = In { $unit }, the cells { AND($cells) } can only hold { AND($digits) }. That is as many
    digits as cells.
SubsetPart-UsedUp = These cells will use those digits up, in some order, so the rest of { $unit } cannot
    have them.
SubsetPart-Hidden = In { $unit }, the digits { AND($digits) } can only go in { AND($cells) }. That is as
    many cells as digits.
SubsetPart-Filled = Those digits will fill these cells, in some order, and leave no room for any other.

FishPart-Base = Look at the digit { $digit } in { $base }, the base lines. Each of them needs it once,
    and it can only go in the marked places.
FishPart-Cover = All those places lie in { $cover }, the cover lines. There are as many base lines as cover
    lines, so they put one { $digit } in each.
FishPart-NoRoom = Each cover line gets its { $digit } from a base line, so it has no room for another.

StrongLinkPart-First = In { $unit }, { $digit } can only go in the marked places. That is a strong link:
    if not here, then there. Suppose it is not in { OR($from) }. Then it is in { OR($to) }.
StrongLinkPart-Next = That is the one { $digit } of { $shared }, so it is not in { OR($from) }. Then
    { $unit } must have its { $digit } in { OR($to) }.
OneEndHolds = So if one end is not { $digit }, the other is. No cell that shares a row, column or box
    with both ends can be { $digit }.

WingPart-Pivot = { $pivot } is the pivot: it is { OR($digits) }. It shares a row, column or box with each
    of two wings, { AND($wings) }. Each wing has just two candidates. Try the pivot's digits in turn.
WingPart-Case = If the pivot is { $taken }, the wing { $wing } cannot be { $taken } too, so it is
    { $digit }.
WingPart-EitherWing = Whatever the pivot is, one wing is { $digit }. No cell that shares a row, column or
    box with both wings can be { $digit }.
WingPart-PivotOrWing = Otherwise the pivot itself is { $digit }. So one of the three is, and no cell that
    shares a row, column or box with each can be { $digit }.
WingPart-Body = In { $unit }, the cells { AND($cells) } are the wing. They can only hold { AND($digits) }:
    one digit more than they have cells.
WingPart-Tied = { $pivot } is the pivot: it is { $other } or { $tie }. Suppose it is { $tie }. It shares a
    row, column or box with every { $tie } in the wing, so the wing loses that digit.
WingPart-Needed = Now the wing has only as many digits as cells, and needs them all. So { $digit } is in
    { OR($cells) }.
WingPart-PivotOrBody = So the pivot or the wing has the { $digit }. No cell that shares a row, column or
    box with each of those places can be { $digit }.
WingPart-TiedTwice = { $pivot } is the pivot: it is { $tie } or { $other }. Either way the wing loses that
    digit, whose places all share a row, column or box with the pivot. The wing then needs all its other
    digits.
WingPart-EveryDigit = So the pivot and wing use each of these digits. It cannot go in a cell that shares a
    row, column or box with all its places there.

Swappable = The { $cells } marked cells can all hold { AND($pair) }. If they ended up with only those two
    digits, you could swap the two and get a second solution.
AllPaired = Without the marked extra candidates, every empty cell would have two candidates, and every
    missing digit two places in each row, column and box. Such a board never has exactly one solution.
EscapePart-Extras = But this puzzle has exactly one solution. So one of the extra candidates must be
    true: { OR($digits) } in { OR($cells) }.
EscapePart-OneCell = Only { $cells } has an extra candidate, so it cannot be any of its other digits.
EscapePart-OneDigit = Every extra candidate is { $digits }. No cell that shares a row, column or box with
    each of them can be { $digits }.
EscapePart-Subset = So count the cells with extras as one cell. With { AND($partners) }, that makes as many
    cells in { $unit } as they have digits: { AND($digits) }.
EscapePart-UsedUp = Those cells will use the digits up, so the rest of { $unit } cannot have them.
EscapePart-Locked = In { $unit }, { $digit } can only go in { OR($cells) }. So one of these two cells is
    { $digit }.
EscapePart-BothTaken = One cell takes the { $digit }, so the other must take an extra. That leaves no room
    for any other digit.

AlignedPart-Pair = Suppose { $cell } is { $digit }, and try each candidate of { $partner } beside it:
    { AND($digits) }.
AlignedPart-Repeats = { $partner } cannot be { $digit }, since it shares a row, column or box with
    { $cell }.
AlignedPart-Empties = The { $digit } in { $cell } leaves only { $tried } for { $emptied }. So { $partner },
    which shares a row, column or box with it, cannot be { $tried }.
AlignedPart-NothingFits = No digit would be left for { $partner }, so what we supposed is wrong.

Suppose = Suppose that { $value }, and follow what that forces, one link at a time.
Hop = { COUNT($causes) ->
        [0] { $earlier ->
            [0] {""}
           *[other] { $unit ->
                [none] What we have found so far rules out the other digits of { $cell }.
               *[some] What we have found so far rules out the other places for { $digit } in { $unit }.
            }{" "}
        }
       *[other] { JOIN($causes, " ") }{ $earlier ->
            [0] {" "}
           *[other] {" "}The rest went earlier.{" "}
        }
    }{ $unit ->
        [none] Then { $cell } is { $digit }, the only digit left for it.
       *[some] Then { $cell } is { $digit }, the only place left in { $unit }.
    }
RulesOut-InCell = { $cell } is { $digit }, so it is not { OR($others) }.
RulesOut-Elsewhere = The { $digit } in { $cell } rules out { JOIN($targets, ", ", ", and ") }.
LemmaStart = With the marked candidates ruled out, a new pattern appears ({ $technique }). It holds only
    while what we supposed does.

ChainEnd-Ends = We supposed that the start of the chain is false, and found that its end is then true. So
    at least one of these holds: { $start }, or { $end }.
ChainEnd-Clashing = { $start }, or else { $end }. A candidate that clashes with both is false either way.
ChainEnd-Closes = { $end }, which fits what we supposed: the chain closes into a loop. If instead
    { $start }, the loop runs the other way round, with every true and false swapped.
ChainEnd-EitherWayRound = Either way round, one of any two neighbours on the loop is true. A candidate
    that clashes with both is false.

ForcingPart-Impossible = But now { $cell } both is { $digit } and is not { $digit }. That is impossible.
ForcingPart-Refuted = We supposed that { $value }, and that cannot be.
ForcingPart-EitherWay = Either { $cell } is { $digit }, or it is not. Follow both cases, and see where they
    agree.
ForcingPart-Places = In { $unit }, { $digit } goes in { OR($cells) }. Follow each case, and see where they
    all agree.
ForcingPart-Digits = { $cell } is { OR($digits) }. Follow each case, and see where they all agree.
ForcingPart-Case = Case { $number } of { $cases }: suppose that { $assumption }.
ForcingPart-Agreed = One of the cases must be true, and in every one of them { $value }.

## A typo in the givens

Correction = { $typo }{ COUNT($replaced) ->
        [0] {""}
       *[other] , replacing your { AND($replaced) } there
    }
Typo-Changed = Change the given { $typed } in { $cell } to { $digit }
Typo-Moved = Move the given { $digit } from { $from } to { $to }
Typo-Extra = Remove the given { $digit } from { $cell }
Typo-Swapped = Swap the givens in { $first } and { $second }
Typo-SkippedBlank = An empty cell was skipped: move the givens from { $from } to { $to } one cell on
Typo-DoubledBlank = An empty cell was typed twice: move the givens after { $from }, up to { $to }, one cell
    back{ $lost ->
        [0] {""}
       *[other] , and put { $lost } in { $to }
    }
typos = { VARIANT($verdict) ->
        [Multiple] { $places ->
            [0] This puzzle has several solutions, which differ in the marked cells. A given may be missing
                or wrong.
            [1] A given is probably missing, in { $missing }: without it, the puzzle has several solutions.
           *[other] A given is probably missing, since the puzzle has several solutions. Look in { $missing }.
        }
        [GivenConflict] Two givens clash.
       *[NoSolution] This puzzle has no solution.
    } { $fixes ->
        [0] Compare the givens with the original.
        [one] This change would leave exactly one solution. Check it against the original.
       *[other] Each of these changes would leave exactly one solution. Check them against the original.
    }

## A line

Field-Pattern = Pattern
Field-Type = Type
Field-State = State

Kind-Empty = empty
Kind-Given = given
Kind-Entry = entry
Kind-Hint = hint

Character-Space = a space
Character-Tab = a tab
Character-NoBreakSpace = a no-break space
Character-SoftHyphen = a soft hyphen
Character-ZeroWidthSpace = a zero-width space
Character-ByteOrderMark = a byte order mark
Character-Unreadable = an unreadable character
Character-Invisible = an invisible character ({ $value })
Character-Ascii = '{ $value }'
Character-Other = '{ $character }' ({ $number })

## Readings of a damaged line

Assumptions = { $guesses }{ $from_solution ->
        [0] {""}
       *[other] , taking { $from_solution } digits from the solution
    }{ COUNT($dropped) ->
        [0] {""}
        [1] , dropping a { $dropped }
       *[other] , dropping the digits { JOIN($dropped, " ") }
    }{ $lost ->
        [none] {""}
       *[some] , clearing { $lost }, where the entry is lost
    }
Guess = { WITH(WITH(WITH($slip, "field", $field), "cell", $cell), "cells", $cells) }
Slip-Unreadable = drop the stray keys in { $field } at { $cell }
Slip-Overtyped = restore what was typed over in { $field } at { $cell }
Slip-StraysTyped = take out what was typed into { $field } at { $cell }
Slip-DigitsTyped = take out what was typed into { $field } at { $cell }
Slip-BlanksDeleted = put back what was deleted from { $field } at { $cell }
Slip-Deleted = put back what was deleted from { $field } at { $cell }
Slip-Swapped = swap two characters of { $field } back at { $cell }
Slip-EntryTyped = { $cells ->
        [1] take the digit in { $cell } as an entry
       *[other] take { $cells } digits of State as entries
    }
Slip-GivenTyped = { $cells ->
        [1] take the digit in { $cell } as a given
       *[other] take { $cells } digits of Pattern as givens
    }
Slip-Cleared = { $cells ->
        [1] mark { $cell } as empty
       *[other] mark { $cells } cells as empty
    }
Slip-GivenNotCopied = { $cells ->
        [1] copy the given in { $cell } to State
       *[other] copy { $cells } givens to State
    }
Slip-Trimmed = put the spaces at the ends of { $field } right
Slip-Squeezed = put back the spaces of { $field }
Slip-Cut = rebuild { $field } from { $cell } on
Slip-EntriesInPattern = take the entries out of Pattern
Slip-FieldsSwapped = swap Pattern and State
Slip-Rounded = rebuild the State that a spreadsheet rounded
Slip-Replaced = rebuild { $field } from the other fields, dropping what it holds now
Slip-Respaced = put each digit where Type says, whatever the spaces
Slip-Wrapped = drop the text around the board
Slip-Separator = put back the '|' after { $field }
Slip-IdLost = complete a line that ends in { $field }

RepairNote-Mended = made a safe repair
RepairNote-Blank = removed a blank line
RepairNote-Guessed = guessed: { $value }
RepairNote-Joined = joined lines { $first } to { $last } into one board
RepairNote-Split = split into { $value } boards
RepairNote-Converted = converted another program's puzzle to a board
RepairNote-Merged = merged the two sides of a conflict
RepairNote-GaveWay = { $value }
RepairNote-IdCleaned = took the id to be { $value }
RepairNote-IdMissing = gave the free id { $value } to a board that had none
RepairNote-IdShared = gave the free id { $new } to a board, since another has the id { $old }
RepairNote-Dropped = dropped, as no board can be recovered from it: { $value }
LineNote = Line { $line }: { $note }
RepairNote-BoardFromHistory = board { $value } comes back from the history
RepairNote-EntriesFromHistory = board { $id } gets back from the history: { JOIN($digits, ", ") }
RepairNote-IdFromHistory = a board gets its id { $value } back from the history

## Merging

MergeNote-Digit = board { $id }, { $cell }: { $is_ours ->
        [true] your { $lost } gives way to the { $kept } { $there }
       *[false] the { $lost } { $there } gives way to your { $kept }
    }
MergeNote-SamePuzzle = board { $theirs } { $there } is your board { $ours }, and keeps that id
MergeNote-NewId = board { $old } { $there } becomes board { $new }, since its id is taken
MergeNote-Renumbered = your board { $old } becomes board { $new }
MergeNote-Deleted = { $is_ours ->
        [true] your board { $id } is deleted, as { $there }
       *[false] board { $id } { $there } is left out, since it was deleted here
    }
MergeNote-Damaged = { $is_ours ->
        [true] your line { $line }
       *[false] line { $line } { $there }
    } is damaged, and is { $is_kept ->
        [true] kept as it is
       *[false] left out
    }
Taken = { $is_nothing ->
        [true] nothing to take
       *[false] took { digit-count } and { new-boards }{ $cleared ->
            [0] {""}
           *[other] , and cleared { cleared-cells }
        }{ $deleted ->
            [0] {""}
           *[other] , and deleted { deleted-boards }
        }
    }
There-File = in { $value }
There-Game = in the game
There-OnDisk = in the file
There-Overwritten = in the version that was written over
There-Version = in version { $value }
There-Unnamed = in the other version
NoteAbout = { WITH($note, "there", $there) }
Placed = { $digit } in { $cell }
MergeNote-Cleared = board { $id }: { $is_ours ->
        [true] cleared, as { $there }: { JOIN($digits, ", ") }
       *[false] cleared here, though still { $there }: { JOIN($digits, ", ") }
    }
MergePreview = Merging would bring in { digit-count }{ $boards ->
        [0] {""}
       *[other] {" "}and { new-boards }
    }{ $cleared ->
        [0] {""}
       *[other] , and clear { cleared-cells }
    }{ $deleted ->
        [0] {""}
       *[other] , and delete { deleted-boards }
    }.
MergedBlock = { merge-summary }{ COUNT($notes) ->
        [0] {""}
       *[other] {"\u000A"}{ JOIN($notes, "\u000A") }
    }
merge-summary = { CAPITAL($taken) }.
digit-count = { $cells } { $cells ->
        [one] digit
       *[other] digits
    }
new-boards = { $boards } new { $boards ->
        [one] board
       *[other] boards
    }
cleared-cells = { $cleared } { $cleared ->
        [one] cell
       *[other] cells
    }
deleted-boards = { $deleted } { $deleted ->
        [one] board
       *[other] boards
    }
this-file = this file
unrelated-base = { $base } has no board in common with { $file }, so it is not the version that both came
    from. Nothing is merged
merge-not-written = { $preview } { not-written }
auto-base = { $number ->
        [none] the history has no version that { $file } grew from, so nothing is cleared or deleted
       *[some] { $file } most likely grew from version { $number }
    }

## Why something cannot be done

Refusal-RowOrder = This puzzle is written row by row. Convert it from row order first.
Refusal-GivenConflict = Two givens clash, so this puzzle has no solution.
Refusal-NoSolution = This puzzle has no solution.
Refusal-Undecided = The solver gave up on this board.
Refusal-Solved = This board is already solved.
Refusal-NothingForced = This puzzle has several solutions, and logic forces no digit here.
Refusal-NoSingles = No digit is forced by singles alone.
Refusal-SinglesAfterMistake = An entry is wrong, and singles would spread the mistake. Hint clears it.
Refusal-GivensFromMistake = An entry is wrong, so the new puzzle would have no solution. Hint clears it.
Refusal-NoEntries = This board has no entries.
Refusal-Given = That cell is a given. Only editing the givens can change it.
Refusal-NotUnique = Only a puzzle with exactly one solution has a difficulty.
Refusal-AllGiven = Every cell is a given, so there is nothing to solve.
Refusal-NoHints = This board has no hints.
Refusal-NothingWrong = No entry is wrong, so there is nothing to go back to.
Refusal-NothingToUndo = This board has no move to undo. Changes made elsewhere are in the history.
Refusal-NothingToRedo = This board has no move to redo.
Refusal-UndoesGivens = That step changes the puzzle itself. Edit the givens to go on.
Refusal-CellIsFilled = That cell has a digit, so it takes no pencil marks.
Refusal-RuledOut = There is a { $value } in this row, column or box already.
Refusal-AllCellsTyped = That goes past the last cell, so it is not typed. Was an empty cell typed twice?
Refusal-NotAPuzzle = Nothing is pasted: { $cells ->
        [0] the text holds no puzzle.
        [81] the text has 81 cells, but does not show which are empty. Write 0 or a dot for those.
       *[other] the text has { cells }, but a puzzle has 81.
    }
Refusal-FirstBoard = This is the first board.
Refusal-LastBoard = This is the last board.
Refusal-NoOtherUnsolved = No other board is left to solve. Add a new one.
Refusal-NoSuchTechnique = No technique is called "{ $value }".
Refusal-NoPosition = This technique is so rare ({ $value }) that no position with it was found. Try again, or
    choose another.
Refusal-NotInPractice = That is for a board of the file. End the practice first.
Refusal-PracticeRestarted = The practice was interrupted, so here is a new position.
Refusal-StruckEarlier = An earlier step struck that candidate, so it stays struck.
Refusal-WrongAnswer = No: { $is_strike ->
        [true] the { $digit } in { $cell } cannot be ruled out
       *[false] { $cell } is not { $digit }
    }. Look again, or ask for a hint.
Refusal-DoesNotFollow = That is true, but this technique ({ $value }) does not show it. Look again, or ask for a
    hint.
Refusal-ReadOnly = The file is read-only, so the move is not made.
Refusal-NoBoard = There is no board on this line.
Refusal-Damaged = This line is damaged. Renormalize it first.
Refusal-DamagedInView = This line is damaged. Mend it to go on.
Refusal-Sound = This line needs no repair.
Refusal-Hopeless = No board can be recovered from this line.
Refusal-NoPuzzle = There is no puzzle to convert here.
Refusal-FixDoesNotApply = This fix does not apply here.
Refusal-Gone = This board is no longer in the file: its line was deleted, or its id changed.
Refusal-GivensChanged = The givens have changed meanwhile.
Refusal-NoId = This line has no id.
Refusal-InvalidId = This board has no valid id. Give it one to go on.
Refusal-SharedId = Another board has the same id. Give one a free id to go on.
Refusal-NotANumber = An id is a number: use only the digits 0 to 9.
Refusal-IdTaken = The id { $id } is taken by { $line ->
        [none] a damaged line
       *[some] line { $line }
    }. { $free } is free.
Refusal-NothingToRepair = No line of this file needs a repair.
Refusal-NotOurs = This file has no board in the game's format.
Refusal-NoSafeRepair = The file has no damage that can be repaired safely.
Refusal-TooManyBytes = This file is larger than 256 MiB, so it is not read.
Refusal-TooManyLines = This file has more than 1,000,000 lines, so it is not read.
Refusal-Binary = This file is not text: a crash may have damaged it, or it is not the game's list of boards.

## Solving and hints

Verdict-Unique = one solution
Verdict-RowOrder = stored in row order
Verdict-GivenConflict = no solution: the givens clash
Verdict-NoSolution = no solution
Verdict-Multiple = several solutions
Verdict-Undecided = too hard to decide

Rated = { $difficulty }{ $hardest ->
        [none] {""}
       *[some] {" "}{ $hardest }
    }
Hardest = { $rating }
Decimal = { $whole }.{ $tenths }

Solved = Solved{ solve-caveats }.
solve-caveats = { $is_unique ->
        [false] {" "}(one of several solutions)
       *[true] {""}
    }{ replacing }
replacing = { $replaced ->
        [0] {""}
        [one] , replacing { $replaced } wrong entry
       *[other] , replacing { $replaced } wrong entries
    }

Hint = { JOIN($steps, "\u000A") }
HintStep-Deduced = { $value }
HintStep-WrongEntry = The { $digit } in { $cell } { $is_unique ->
        [true] is not part of the solution
       *[false] leaves the board with no solution
    }, so it is cleared.{ $more ->
        [0] {""}
        [one] {" "}{ $more } more wrong entry to go.
       *[other] {" "}{ $more } more wrong entries to go.
    }
HintStep-Revealed = The techniques that Hint knows force no digit here, so the { $digit } in { $cell }
    is revealed from the solution.

LongHint = { $cell } is { $digit }. { $steps ->
        [1] The reason is a long chain ({ $technique }).
       *[other] The reason takes { $steps } steps (the hardest: { $technique }).
    }
see-the-steps = { $hint } To follow it, undo and ask for help on the board, or run `sudoku-lsp hint`.

Nudge-Look = Look in { $unit } for { VARIANT($technique) ->
        [LastEmptyCell] its { $technique }
        [DirectPointing] locked candidates ({ $technique })
        [DirectClaiming] locked candidates ({ $technique })
        [Pointing] locked candidates ({ $technique })
        [Claiming] locked candidates ({ $technique })
        [ThreeStrongLinks] { $technique }
        [ThreeGroupedStrongLinks] { $technique }
        [XWing] an { $technique }
        [XyWing] part of an { $technique }
        [XyzWing] part of an { $technique }
        [XCycle] an { $technique }
        [XChain] an { $technique }
        [AlignedPairExclusion] an { $technique }
        [AlternatingCycle] an { $technique }
        [AlternatingInferenceChain] an { $technique }
       *[other] a { $technique }
    }.{ $steps ->
        [1] {""}
       *[other] {" "}It is the first of { $steps } steps to the next digit.
    }
Nudge-CheckEntries = Check your entries in { $unit }: one is wrong.
Nudge-CheckMarks = Check your pencil marks in { $unit }: a digit that can go there is struck.
Nudge-Stuck = The techniques that Hint knows force no digit here. A hint would reveal one from the
    solution.

## Why a puzzle is not imported

Doubt-LongLine = this line is longer than 64 KiB [too-large]
Doubt-TooMany = this is not read, because a source may hold only 1,000,000 grids, 100,000 that cannot be read,
    500,000 rows with no blank line between them, and JSON 100 levels deep. Split the file [too-large]
Doubt-DamagedBoard = this board is damaged. Mend its file with `sudoku-lsp repair` first
Doubt-Rounded = a spreadsheet took this puzzle for a number, and rounded it or wrote it like 7E+80, so its digits
    are lost. Format the column as text, and save it again from the original
Doubt-PuzzleLength = this puzzle has { $cells } cells, not 81{ $may_have_lost_zeros ->
        [true] {"."} Did a spreadsheet drop its leading zeros?
       *[false] {""}
    }
Doubt-Packed = this may be a puzzle in another program's own code, which cannot be read. Have that
    program write it as 81 digits
Doubt-Leftovers = the digits from here to line { $last_line } may be a puzzle, but they are neither 81
    cells in a row nor nine rows of nine. Write a dot or 0 for each empty cell
Doubt-RowCount = { $rows ->
        [one] this grid has 1 row, not 9
       *[other] there are { $rows } rows from here to line { $last_line }, but a grid has 9
    }. If a row of a sheet is blank, put a dot or 0 in its cells
Doubt-RowLength = this has { cells }, but a row has 9 and a puzzle 81. Write a dot or 0 for an empty cell
Doubt-NotACell = { VARIANT($value) ->
        [none] there is text or a longer number here, where a digit or an empty cell belongs
        [Unreadable] there is a character here that cannot be read. Save the file as UTF-8
       *[other] there is { $value } here, where a digit or an empty cell belongs
    }
Doubt-Misaligned = the cells from here on make no proper puzzle, so a row or a cell may be missing or
    extra. Check them, write a dot or 0 for each empty cell, and put a blank line before and after each grid
Doubt-NoGivens = this grid is empty
Doubt-Clashes = this grid is no sudoku: many of its digits repeat in a row, column or box
Doubt-BoxOrder = this puzzle seems to be written box by box. Write it row by row
Doubt-Solution = this grid is full, so it is a solution, and its puzzle was not found
Doubt-PencilMarks = these are pencil marks, which do not show which digits are given
Doubt-Progress = this is a game in progress, but its puzzle could not be read
Doubt-InComment = this puzzle is in a comment. To import it, take away the comment sign before it
Doubt-Broken = the { $format } is broken here, so it is not read to its end: { $cause }
Doubt-SavedGame = this saved game is damaged, or is from a newer version of its program
cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }

## Pictures

Legend-Given = given
Legend-Entry = entry
Legend-Hint = hint
Legend-Conflict = conflict
Legend-Unreadable = unreadable
Legend-Cursor = cursor

## Diagnostics

ShortList = { $more ->
        [0] { AND($named) }
       *[other] { JOIN($named, ", ") } and { $more } more
    }
layout = A board is Pattern|Type|State|Id
converted-by = {" "}If these are another program's puzzles, { $door ->
        [command-line] `sudoku-lsp import`
       *[other] a quick fix
    } converts them.
# It follows each message about damage.
mended-by = {" "}{ $is_of_bytes ->
        [true] { $door ->
            [vscode] Save for the Game
            [neovim] `:Sudoku save`
           *[other] `sudoku-lsp fmt`
        }
       *[false] { $door ->
            [vscode] Quick Fix or Repair File
            [neovim] `:Sudoku repair`
            [editor] The action "Repair the file"
           *[command-line] `sudoku-lsp repair --write`
        }
    } mends it.

BlankLine = This line is blank, but the game counts every line as a board.
NotABoard = { $is_piece_of_board ->
        [true] This looks like a piece of a board that was broken over several lines.
       *[false] This line is not a board. The game allows no titles, headers or comments.
    }

Shape-OtherSeparator = The fields are separated by { $value }, but the game needs '|'.
Shape-BarAfterId = There is a '|' after the id, but the line must end with the id.
Shape-RunTogether = { $value } boards are run together here. Each needs its own line.
Shape-BarePuzzle = This is a bare puzzle of 81 characters, as other sudoku programs write it.
    { layout }.
Shape-GridRow = This looks like one row of a sudoku grid. { layout }, on one line.
Shape-Title = This looks like a title or a comment, but the game allows only boards.
Shape-Separators = { $value ->
        [0] This line has no '|', but needs 3. { layout }, on one line.
        [1] { too-few-separators }
        [2] { too-few-separators }
       *[other] This line has { $value } '|', but needs exactly 3. { layout }.
    }
too-few-separators = This line has { $value } '|', but needs 3: a field is missing, or the board is
    broken over lines. { layout }.

MergeConflict = This is a conflict marker, left by git or a sync tool where two versions of the file
    differ. The game cannot read it.

FieldLength = { $field } has { $length } { $length ->
        [one] character
       *[other] characters
    }, but needs 81, one for each cell ({ $difference } too { $is_short ->
        [true] few
       *[false] many
    }).{ VARIANT($field) ->
        [Type] {""}
       *[other] {" "}Spaces count: each is an empty cell.
    }

InvalidCharacter = { $field } has { $found }{ $cell ->
        [none] {""}
       *[some] {" "}in { $cell }
    }, but needs { VARIANT($field) ->
        [Type] p (empty), w (given), u (entry) or h (hint), in lower case
       *[other] a digit from 1 to 9, or a plain space for an empty cell
    }.{ $more ->
        [0] {""}
        [one] {" "}It has { $more } more character that it does not allow.
       *[other] {" "}It has { $more } more characters that it does not allow.
    }

TypeMismatch = { $mismatch ->
        [UnmarkedGiven] Pattern has { $given } in { $cell }, but { type-says }. A given needs 'w', and
            the same digit in State.
        [GivenNotInState] State is empty in { $cell }, but must repeat the given { $given } from Pattern.
        [UnmarkedEntry] State has { $digit } in { $cell }, but { type-says }. An entry needs 'u'.
        [MarkedButEmpty] { type-says } for { $cell }, but the cell has no digit. An empty cell needs 'p'.
        [DigitsDiffer] State has { $digit } in { $cell }, but Pattern has { $given }. A given is the same
            in both.
        [EntryInPattern] Pattern has { $given } in { $cell }, but { type-says }. Only givens ('w') go in
            Pattern.
       *[GivenNotInPattern] Pattern is empty in { $cell }, but { type-says } and State has { $digit }. A
            given goes in both.
    }{ $more ->
        [0] {""}
        [one] {" "}The fields also disagree on { $more } more cell.
       *[other] {" "}The fields also disagree on { $more } more cells.
    }
type-says = Type says '{ $letter }' ({ $kind })
SameCell = { $cell } in { $field }

InvalidId-Missing = The id is missing: a number must follow the last '|'.
InvalidId-NotADigit = The id has { $value } in it, but may hold only the digits 0 to 9.
DuplicateId = The id { $id } is also used on { $twins ->
        [one] line
       *[other] lines
    } { $lines }. Each board needs its own.
SameId = The same id

Utf16 = The file is saved as UTF-16 ("Unicode" in Notepad), which the game cannot read.
ByteOrderMark = The file starts with an invisible byte order mark (BOM), which the game would read as
    part of the first board.
LineEnding = { $found ->
        [none] The last line has no line end
       *[some] This line ends in { $found }
    }, but the game needs the Windows line end, CRLF, on every line.
LineTooLong = This line is longer than { $kibibytes } KiB, so it is not read. A board takes about 250
    characters.
TooManyProblems = This file has { $total } problems; { $shown } are shown. The rest appear as these are mended.

Undecided = The solver gave up before it could tell whether this puzzle has one solution.
RowOrder = This puzzle seems to be written row by row, but the game reads it box by box and would
    scramble it.
NoSolution = This puzzle has no solution, though no two givens clash. A given may be mistyped.
MultipleSolutions-TooFewGivens = { $value ->
        [0] This board has no givens yet, so it has many solutions.
        [one] This puzzle has more than one solution: it has { $value } given, and needs at least 17.
       *[other] This puzzle has more than one solution: it has { $value } givens, and needs at least 17.
    }
MultipleSolutions-Differ = This puzzle has more than one solution. A given is probably
    missing{ COUNT($missing) ->
        [0] {""}
       *[other] , in { OR($missing) }
    }.{ COUNT($cells) ->
        [0] {""}
       *[other] {" "}{ $are_all ->
            [true] The solutions differ only in { AND($cells) }.
           *[false] The solutions differ in { JOIN($cells, ", ") } and more cells.
        }
    }
DuplicatePuzzle = This is the same puzzle as on line { $line }.
SamePuzzle = The same puzzle

Digit = The { $kind } { $digit } in { $cell }
Rival = { $cell } ({ $unit })
Clash = { $place } clashes with the { $digit } in { AND($rivals) }.{ $others ->
        [none] {""}
       *[some] {" "}Also clashing: { $others }.
    }
WrongEntry = { $place } breaks no rule yet, but is not part of the solution.{ $others ->
        [none] {""}
       *[some] {" "}Also wrong: { $others }.
    }

BadSeverity-UnknownCode = In the setting sudoku.severity, { $value } is not a diagnostic code.
BadSeverity-UnknownLevel = In the setting sudoku.severity, { $value } is not error, warning,
    information, hint or off.
BadSeverity-StaysAnError = In the setting sudoku.severity, { $value } breaks the game, so it stays an
    error.

## What each code means, and what to do

means-blank-line = The game takes every line of the file for a board, so an empty line breaks it.
remedy-blank-line = Delete the line, or run `sudoku-lsp fmt`.
without-an-editor = Without an editor, run `sudoku-lsp repair --write`, or choose Repair on the page.
means-not-a-board = The line is a title, a note or some other text, and the game allows only boards. It may
    also be a piece of a board that was broken over several lines, or the file may not be the game's at all.
remedy-not-a-board = Use the quick fix, which joins the pieces of a board or deletes the line.
    { without-an-editor }
means-merge-conflict = Git or a sync tool found two versions of these lines, and wrote both into the file
    between markers. The game cannot read that.
remedy-merge-conflict = Use the quick fix, or run `sudoku-lsp repair --write`. Both merge the two versions
    cell by cell.
means-field-count = A board is four fields on one line, with a `|` between them: Pattern, Type, State and
    the id. This line has too few or too many. Often a line break was added or lost, or a puzzle from
    another program was pasted.
remedy-field-count = Use the quick fix. It joins, splits, converts or repairs the line, and its title says
    which.
    { without-an-editor }
means-field-length = Pattern, Type and State each have 81 characters, one for each cell, and a space counts.
    In this field a character was added or lost, so the digits after it would land in the wrong cells.
remedy-field-length = Use Renormalize. The other two fields usually show where the slip was.
    { without-an-editor }
means-invalid-character = Pattern and State hold only the digits 1 to 9 and plain spaces. Type holds only
    the small letters p, w, u and h. Some wrong characters look just like a space.
remedy-invalid-character = Use Renormalize, or type the right character over the marked one.
    { without-an-editor }
means-type-mismatch = Each cell has a character in all three fields, and they must agree. A given is in
    Pattern and State, with `w` in Type. Your own digit is in State, with `u`, and a hint with `h`. An
    empty cell has two spaces and `p`.
remedy-type-mismatch = Use Renormalize. On the board, all three fields are written for you.
    { without-an-editor }
means-invalid-id = A line ends with the board's id, which is a number. Here it is missing, or holds
    something else.
remedy-invalid-id = Use the quick fix, which gives the board a free id.
    { without-an-editor }
means-duplicate-id = Two boards have the same id, but the game needs a different one for each. This often
    follows copying a line.
remedy-duplicate-id = Use the quick fix on the newer board to give it a free id.
    { without-an-editor }
means-encoding = The file is saved as UTF-16, which Notepad calls Unicode and which `>` writes in Windows
    PowerShell. The game cannot read it.
remedy-encoding = Use Save for the Game, or run `sudoku-lsp fmt`.
means-byte-order-mark = The editor put an invisible mark at the start of the file. The game would read it as
    part of the first board.
remedy-byte-order-mark = Use Save for the Game, or run `sudoku-lsp fmt`.
means-line-ending = The game needs the Windows line end, CRLF, after every line, the last one too.
remedy-line-ending = Use Save for the Game, or run `sudoku-lsp fmt`.
means-too-large = A file may have 1,000,000 lines or 256 MiB, and a line 64 KiB. This is past the limit, so
    it is neither read nor changed.
remedy-too-large = Check that this is the game's file. If it is, split it.
means-too-many-problems = An editor shows at most 500 problems, the gravest first. This file has more.
remedy-too-many-problems = Use Repair the File, or run `sudoku-lsp check` to see them all.
means-undecided = The solver has a fixed allowance of work, and this puzzle used it up. The line itself is
    sound.
remedy-undecided = If you are still typing the puzzle, go on. More givens make it easier to decide.
means-row-order = The game stores a board box by box: the first nine characters are the top-left box. This
    puzzle only makes sense when read row by row, so the game would scramble it.
remedy-row-order = Use the quick fix, Convert from row order. Without an editor, copy the line's first 81
    characters with a dot for each space, and add them as a new puzzle.
means-given-conflict = The same digit is given twice in one row, column or box, so the puzzle cannot be
    solved. One of the two is probably mistyped.
remedy-given-conflict = Compare the two cells with the original. The quick fixes list the likeliest slips.
means-no-solution = No two givens clash, yet there is no way to fill the board. A given is probably wrong,
    or in the wrong cell.
remedy-no-solution = The quick fixes list the likeliest slips. Check them against the original.
means-multiple-solutions = The board can be filled in more than one way, so logic alone cannot finish it.
    A given is probably missing, or wrong.
remedy-multiple-solutions = Compare the cells that the message names with the original, and see the quick
    fixes. If you are still typing the puzzle, go on.
means-entry-conflict = A digit that was entered during play repeats in its row, column or box. The game
    still opens the file.
remedy-entry-conflict = Clear the digit, or ask for a hint, which clears it for you.
means-wrong-entry = This digit breaks no rule yet, but the solution has another one in its cell.
remedy-wrong-entry = Clear the digit, or ask for a hint. To play without this help, turn `wrong-entry` off in
    the setting `sudoku.severity`.
means-duplicate-puzzle = An earlier line has the same givens. That does no harm, and each copy keeps its own
    progress.
remedy-duplicate-puzzle = Delete one of the two, if you do not want both.

## Actions

# The title when nothing is known about the lines.
ActionName = { $value ->
        [join] Join broken boards
        [split] Split boards that are run together
        [convert] Convert to boards
        [renormalize] Renormalize
        [free-id] Give free ids
        [from-row-order] Convert from row order
        [delete-line] Delete blank and title lines
        [fix-all] Make every safe repair in the file
        [repair] Repair the file
        [merge] Merge conflicts
        [typo] Correct a typo in the givens
        [solve] Solve
        [hint] Hint
        [nudge] Nudge: say where to look
        [fill] Fill in singles
        [reset] Reset to the givens
        [duplicate] Save as new boards
        [promote] Turn the entries into givens of new boards
        [promote-in-place] Turn the entries into givens in place
        [copy] Copy as a row-order line
        [delete-board] Delete boards
       *[other] { $value }
    }

LineFix-Join = Join lines { $first } to { $last } into one board
LineFix-Split = Split into { $value } boards
LineFix-DeleteBlank = Delete this blank line
LineFix-DeleteWords = Delete this line
RepairTitle-Lines = Renormalize: { LOWER($value) }
RepairTitle-Blank = Renormalize: remove the blank line
RepairTitle-Likeliest = Renormalize: { $value }
RepairTitle-Reading = { CAPITAL($value) }
WithId-Kept = { $value }
WithId-Changed = { $assumed }, with the id { $id }
WithId-Alone = set the id to { $value }
MergeBlock = Merge the two sides of this conflict
GiveFreeId = Give this board the free id { $value }
ConvertPuzzles = { $count ->
        [1] Convert to a board, with the id { $id }
       *[other] Convert to { $count } boards, with ids from { $id }
    }

MoveTitle-Solve = Solve{ solve-caveats }
MoveTitle-PlaceDigit = Hint: place one digit
MoveTitle-ClearEntry = Hint: clear a wrong entry
MoveTitle-Fill = Fill in { $value } { $value ->
        [one] single
       *[other] singles
    }
MoveTitle-Reset = Reset to the givens, clearing { entries }
entries = { $entries } { $entries ->
        [one] entry
       *[other] entries
    }

BoardTitle-Duplicate = Save as a new board, with the id { $value }
BoardTitle-Promote = Turn the entries into givens of a new board, with the id { $value }
BoardTitle-PromoteInPlace = Turn the entries into givens in place, changing this puzzle
BoardTitle-Delete = Delete this board{ $entries ->
        [0] {""}
       *[other] {" "}and its { entries }
    }

Summary-OneLine = { $title } (line { $line })
Summary-Lines = { $id ->
        [fix-all] { $action } ({ lines })
        [solve] Solve { $lines } boards{ $uncertain ->
            [0] {""}
           *[other] {" "}({ $uncertain } by one of several solutions)
        }{ $entries ->
            [0] {""}
            [one] , replacing { $entries } wrong entry
           *[other] , replacing { $entries } wrong entries
        }
        [reset] Reset { $lines } boards to the givens, clearing { entries }
        [renormalize] Renormalize { $lines } lines{ $uncertain ->
            [0] {""}
           *[other] {" "}({ $uncertain } by the likeliest reading, which may drop digits)
        }
        [delete-board] Delete { $lines } boards and their { entries }
        [promote-in-place] { $action }, changing { $lines } puzzles
        [copy] Copy { $lines } boards as row-order lines
        [hint] { Summary-Boards }
        [fill] { Summary-Boards }
       *[other] { $action } ({ $lines })
    }
Summary-Boards = { $action } on { $lines } boards
Summary-Unseen = { $action } in { $lines } selected { $lines ->
        [one] line
       *[other] lines
    }{ $id ->
        [solve] , replacing any wrong entries
        [reset] , clearing every entry
        [delete-board] , with all their entries
        [renormalize] , guessing where a line has several readings, which may drop digits
       *[other] {""}
    }
lines = { $lines } { $lines ->
        [one] line
       *[other] lines
    }
LineNotes = { JOIN($named, "\u000A") }{ $more ->
        [0] {""}
       *[other] {"\u000A"}And { $more } more.
    }

## The board in an editor

BoardName = Board { $value ->
        [none] with no id
       *[some] { $value }
    }
Progress-Solved = solved
Progress-Filled = { $value } of 81 filled

Salvage-BadId = Damaged line: the id is not a number.
Salvage-TooLong = This line is too long to read.
Salvage-SafeRepair = Damaged line: this is the board that Renormalize restores.
Salvage-BarePuzzle = Not a board yet: this is a bare puzzle, read row by row.
Salvage-Likeliest = Damaged line: this is the likeliest reading.
Salvage-Nothing = Damaged line: no board can be read here.

CellContent-Unreadable = unreadable
CellContent-Empty = empty
CellContent-Digit = { $kind } { $digit }{ $is_in_conflict ->
        [true] , in conflict
       *[false] {""}
    }

KeyRemark-GivenStays = A given cannot change in State.
KeyRemark-NewPuzzle = Other givens make another puzzle, so this is now board { $value }. Your progress is
    kept on the line above.
KeyRemark-Pasted = { $count ->
        [1] The pasted puzzle is now board { $id }, on the line below.
       *[other] The pasted puzzles are now { $count } boards below this line, with ids from { $id }.
    }

NewBoard = New empty board
Suggestion-Board = with the id { $value }
Suggestion-FreeId = the next free id
Suggestion-Digit = { $kind } in { $cell }, of { $legal } legal { $legal ->
        [one] digit
       *[other] digits
    }

heading = { $name }{ COUNT($facts) ->
        [0] {""}
       *[other] : { JOIN($facts, ", ") }
    }
cursor = { $cell }: { $content }
cell-label = row { $row }, column { $column }: { $content }
no-board = No board
damaged = damaged
open-board = Open board
KeyRemark-Refused = { $value }
continued-as-new = Other givens make another puzzle, so this is the new board { $id }. The old one keeps your
    progress.
pasted-at-end = { $count ->
        [1] The pasted puzzle is the new board { $id }.
       *[other] The pasted puzzles are { $count } new boards, from board { $id } on.
    }{ $unread ->
        [0] {""}
       *[other] {" "}Puzzles that could not be read: { $unread }.
    }
check-counted = { $count ->
        [0] No entry is wrong.
        [one] One entry is wrong. Check again to see which.
       *[other] { $count } entries are wrong. Check again to see which.
    }
check-shown = { $count ->
        [one] The entry in { $cells } is wrong.
       *[other] The entries in { AND($cells) } are wrong.
    }
rewound = Back before the mistake, which changed { cells }. Undo takes that back.
stage-heading = { $stage ->
        [0] Where to look
       *[other] { $stages ->
            [1] The step
           *[other] Part { $stage } of { $stages }
        }
    }
stage-next = { $is_last ->
        [true] Apply
       *[false] { $stage ->
            [0] Explain
           *[other] Next
        }
    }
puzzle-is-sound = This puzzle has exactly one solution.
well-done = Solved. Well done!
seems-mistyped = { VARIANT($verdict) ->
        [Multiple] This puzzle has several solutions, so a given may be missing or wrong.
       *[other] This puzzle has no solution, so a given is probably mistyped.
    }
too-few-givens = This board has too few givens to be played.
full-but-wrong = Every cell is filled, but an entry is wrong.
button-mend = Mend the line
button-play = Play
button-next = Next board
button-typo = Find the typo
button-givens = Enter the givens
button-rewind = Go back to before the mistake
button-check = Check
button-position = { $is_answered ->
        [true] Next position
       *[false] Skip this position
    }
practise = Practise: { $technique }
practice-title = Practice: { $technique }
practice-source = { $id ->
        [none] a new puzzle
       *[some] from board { $id }
    }
practice-score = right so far: { $right }
practice-task = { $places ->
        [true] Enter a digit that this technique finds: { $technique }.
       *[false] Strike a candidate that this technique rules out: { $technique }.
    }
practice-right = { $is_shown ->
        [true] That was the step ({ $technique }).
       *[false] Right! That follows from it ({ $technique }).
    }
marks-not-kept = Notes and undo steps will last only until the program closes, since the store cannot be used:
    { $cause }

## The collection

Stage-New = new
Stage-Started = started
Stage-Solved = solved
unsolved = unsolved
duplicates = duplicates
# What people add to a search, and that selects nothing.
filler-words = all board boards puzzle puzzles sudoku number id ids and or with the
unknown-word = "{ $word }" selects nothing. Try ids such as 2,5-7, words such as "started hard" or "duplicates",
    or a technique.
nothing-selected = No board matches.
remove-needs-selection = Say which boards to remove.
arranged = { $boards ->
        [0] Nothing needed changing.
       *[other] { $command ->
            [remove] Removed { board-count }{ $entries ->
                [0] {""}
               *[other] , with { entries }
            }.
            [reset] Cleared { entries } on { board-count }.
           *[sort] Sorted, which moved { board-count }.
        }
    }
standing = { $status }{ VARIANT($status) ->
        [Started] {" "}{ $progress }%
       *[other] {""}
    }
listed = { standing }, { $givens } { $givens ->
        [one] given
       *[other] givens
    }{ $rated ->
        [none] {""}
       *[some] , { $rated }
    }{ VARIANT($technique) ->
        [none] {""}
       *[some] , { $technique }
    }{ VARIANT($flaw) ->
        [none] {""}
       *[some] , { $flaw }
    }
MissingIds = { COUNT($value) ->
        [1] the id { $value }
       *[other] the ids { OR($value) }
    }
no-such-board = This file has no board with { $missing }.
bad-id-list = Write a board's number, or a list such as 2,5-7. A range starts with its lower number.
nothing-to-print = There is no sound board to print.
not-printed = { $count ->
        [one] Line { $lines } is damaged, so it is not printed.
       *[other] Lines { $lines } are damaged, so they are not printed.
    }
printed-unsolved = { $count ->
        [one] Board { $ids } does not have exactly one solution.
       *[other] Boards { $ids } do not have exactly one solution.
    }
page-not-saved = The page could not be saved: { $cause }

PageText-Language = en
PageText-Title = Sudoku
PageText-Solutions = Solutions
PageText-Board = Board { $value }
PageText-Caption = { $value }
PageText-Sheet = Sheet { $number } of { $sheets }

## The server

solving = Checking each puzzle's solutions
solving-stopped = Stopped with { $left } { $left ->
        [one] puzzle
       *[other] puzzles
    } not checked for solutions. Open the file again to check them.
formatting = Making the safe repairs
merging = Merging the two versions
printing = Laying out the page
cannot-apply = This editor does not let the server make edits.
not-applied = The editor did not make the change, so the file is as it was.{ $cause ->
        [none] {""}
       *[some] {" "}It said: { $cause }
    }
unknown-code = { $code } is not a diagnostic code
not-open = The file is not open.
action-is-stale = The file has changed since this action was offered.
steps-do-not-fit = These edits do not lead to the text that the server has.
unknown-command = unknown command { $command }
save-for-game = { $code ->
        [encoding] Save as plain text with CRLF line ends
        [byte-order-mark] Save without the byte order mark, with CRLF line ends
       *[line-ending] Save with CRLF line ends
    }
not-on-disk = This is not a file on disk.
not-converted = Could not convert { $file } for the game, so it is as last saved: { $cause }

## Files

earlier-version = the earlier version
merge-source = Cannot merge with { $file }: { $cause }
# $kind names the kind of error: NotFound, PermissionDenied, StorageFull and so on.
system-error = { $text }
not-a-regular-file = it is not a regular file
read-only = it is read-only
no-file-matches = no file has such a name
held-open = another program has it open. Close the game, or wait for your virus scanner or sync
    tool, and try again
left-under-other-name = Windows could not give it its name back. It is now { $backup }
changed-on-disk = it changed since it was read. Is the game running?
cannot-read = cannot read { $file }: { $cause }{ $is_default ->
        [true] {"."} Name the file, or run this in the folder of SudokuKiller.exe
       *[false] {""}
    }
cannot-write = cannot write { $file }, so it is left as it was: { $cause }
not-ours = { $file } has no board in the game's format, so it is left as it is. If it holds another
    program's puzzles, `sudoku-lsp import` converts them

## History

Summary = { COUNT($value) ->
        [0] no board changed
       *[other] { JOIN($value, "; ") }
    }
SummaryPart-Board = board { $id }: { digits-and-cleared }
SummaryPart-Boards = { board-count }: { digits-and-cleared }
SummaryPart-Renumbered = board { $old } is now board { $new }
SummaryPart-ManyRenumbered = { $value } boards have other ids
SummaryPart-Added = { $boards ->
        [one] board { $id } added
       *[other] { $boards } boards added, from id { $id }
    }
SummaryPart-Removed = { $value } { $value ->
        [one] board
       *[other] boards
    } removed
SummaryPart-Damaged = { $value } { $value ->
        [one] line
       *[other] lines
    } damaged
SummaryPart-Mended = { $value } { $value ->
        [one] line
       *[other] lines
    } repaired
SummaryPart-Digits = { digits-and-cleared }
SummaryPart-Absent = not in the file now
SummaryPart-HasOtherId = its id is { $value } now
digits-and-cleared = { $digits ->
        [0] { cleared-cells } cleared
       *[other] { $digits } { $digits ->
            [one] digit
           *[other] digits
        }{ $cleared ->
            [0] {""}
           *[other] , { cleared-cells } cleared
        }
    }
board-count = { $boards } { $boards ->
        [one] board
       *[other] boards
    }
digits-and-boards = { $boards ->
        [0] { digit-count }
       *[other] { $cells ->
            [0] { board-count }
           *[other] { board-count } and { digit-count }
        }
    }
first-version = first seen, with { board-count }
undone-version = took back change { $number } ({ $summary })
rescued-version = brought back what was written over ({ $summary })
author = { $name ->
        [editor] editor
        [page] page
        [game] game
        [outside] another program
       *[other] { $name }
    }
StoreError-NoFolder = this user has no folder for application data. Set SUDOKU_LSP_HOME
StoreError-Newer = it was made by a newer version of sudoku-lsp
StoreError-Damaged = it is damaged
StoreError-Other = { $value }
PlanError-Store = the history cannot be read: { $value }
PlanError-NothingToUndo = there is nothing to undo
PlanError-NoSuchVersion = its history has no version { $value }
PlanError-NothingBefore = its history has nothing from before version { $value }
PlanError-NoSuchBoards = version { $number } has no board with the id { OR($ids) }
PlanError-Unreadable = { $value } Restore a whole version instead
cannot-go-back = { $file }: { $cause }
cannot-read-history = cannot read the history: { $cause }
no-history = { $file } has no history{ $is_of_boards ->
        [true] {" "}of these boards
       *[false] {" "}yet. It starts when an editor opens the file, or a command changes it
    }
forgotten = { $file }: forgot { $versions } { $versions ->
        [one] version
       *[other] versions
    }
written = { $file }: { $summary }. `{ $undo }` takes it back
written-unrecorded = { $file }: { $summary }. The history cannot be kept: { $cause }{ $backup ->
        [none] {""}
       *[some] {"."} The file as it was is in { $backup }
    }
written-in-editor = { $file }: { $summary }. The earlier version stays in the history.
undone-in-editor = { $file }: { $is_same ->
        [true] nothing was left of change { $number }
       *[false] took back change { $number } ({ $summary })
    }.
undone = { undone-in-editor }{ $is_same ->
        [true] {""}
       *[false] {" "}`{ $redo }` makes it again
    }
already-so = { $file }: it is already as in version { $number }
nothing-changed = { $file } is already like that.
nothing-to-bring-back = It is all there already.
repair-not-written = { $file }: nothing is written. With --write, it would be repaired as follows
looks-cut = { $file } has no damaged line, but looks cut: version { $number } also has the boards
    { JOIN($ids, ", ") }. `sudoku-lsp restore{ $argument } --to { $number } --id { JOIN($ids, ",") }` brings them back
may-lack = { $is_cut ->
        [true] { $file } looks cut. `sudoku-lsp repair{ $argument }` says what the history has of it
       *[false] another program wrote { $file } without your latest changes. They are in version { $number }:
            see `sudoku-lsp history{ $argument }`
    }
came-back = { $is_after_game ->
        [true] { $was_cut ->
            [true] The game left { $file } cut short
           *[false] The game wrote over changes to { $file }
        }
       *[false] A save replaced a newer version of { $file }
    }. It is all back: { $summary }.
cannot-bring-back = Changes to { $file } were written over, and cannot be brought back yet: { $cause }
rescue-is-due = changes to { $file } were written over. They come back when an editor opens it, or with
    `sudoku-lsp repair{ $argument } --write`
game-stops-write = the game is running, and would write over { $file } when it exits. Nothing is written:
    close the game and try again
waiting-for-game = The game is running, and would write over { $file } when it exits. Waiting for it to close;
    Ctrl+C gives up.
game-runs = The game is running
game-runs-detail = It writes the whole file when it exits. What you save meanwhile comes back by itself.
using-twin = using { $twin }, the copy that Windows gives the game
has-twin = The game does not read { $file } here: Windows gives it the copy { $twin }
editor-without-history = No history of { $file } is kept, so close the game before you save. The cause: { $cause }
merged-into-text = { $is_game ->
        [true] The game wrote { $file }
       *[false] { $file } has changed on disk
    }, and your unsaved edits are kept. New in the text: { $summary }.
brought-into-text = Back in the text: { $summary }.
repaired-text = { $file } is repaired ({ $summary }), but not yet saved.
offer-addition = { $is_cut ->
        [true] { $file } was cut short. Its history has { digits-and-boards } that it lacks.
       *[false] Another program wrote { $file } without your latest changes: { digits-and-boards }.
    }
offer-undone = Undo also took out what came from { $file } on disk: { digits-and-boards }.
offer-kept = An earlier copy of { $file }, which you had not yet merged, has { digits-and-boards } that it lacks.
offer-copy = { $copy } looks like another computer's copy of { $file }. Merging it would change this: { $summary }.
offer-repair = { $lines ->
        [0] { $file } has lost its boards, which its history still has.
       *[other] { $file } { $is_saved ->
            [true] is saved, but has
           *[false] has
        } { $lines } damaged { $lines ->
            [one] line
           *[other] lines
        }, so the game cannot open it.
    }
offer-save = The game cannot open { $file } because of { repaired-bytes }.
button-bring-back = Bring Them Back
button-merge = Merge
button-repair = Repair File
button-save-for-game = Save for the Game
button-open-twin = Open the Game's Copy
version-title = { $number }  { $time }  { $author }
version-heading = { $file }, version { $number }
restoring-file = { $is_same ->
        [true] The file is like this now.
       *[false] Restoring it would change this: { $summary }.
    }
restore-file = Restore the whole file
restore-board = Restore board { $id }
board-then = Board { $id } in version { $number }
board-now = Now
board-absent = (not in the file)
boards-not-drawn = Not drawn: { board-count } more.
## The page

sentence = { SENTENCE($text) }
page-is-open = Keep this window open while you use the page. It closes by itself a few minutes after the last tab.
no-browser = No browser could be opened. Copy the address above into one.
other-file-is-open = Another tab has opened another file, so nothing was done.
repair-first = The file needs a repair first.
cannot-be-written = { $file } or its folder is read-only, so you can look and print, but not play or repair. Copy the
    file to a folder of your own, such as Documents, and open it there.
game-runs-beside-page = The game is running. You can play here too: when it closes, the digits of both are kept.
trouble-title = { $kind ->
        [missing] There is no file of boards here
        [gone] { $file } has disappeared
        [emptied] { $file } has lost its boards
        [damaged] { $file } is damaged
        [unreadable] { $file } cannot be read
        [large] { $file } is too large
       *[foreign] { $file } is not the game's file
    }
trouble-text = { $kind ->
        [missing] The game keeps its boards in sudoku.data, beside SudokuKiller.exe. Copy this program there and start
            it again, or show where the file is.
        [gone] Its history still has the boards below. Repair brings them back.
        [emptied] Its history still has the boards below. Repair brings them back.
        [damaged] The game will not open it like this. Below is what Repair will change. Nothing is changed until
            you press it, and you can take it back.
        [unreadable] The cause: { $cause }. Once that is mended, it opens here by itself.
        [large] { $cause } Choose another file.
        [binary] It holds no text, and its boards are not in the history. It is left as it is. Choose another file, or
            install the game again to get its first boards back.
       *[foreign] It has no board in the game's format, and is left as it is. Choose another file. Puzzles from another
            program can then be added to that one.
    }
damage-in-plain-words = { $code ->
        [encoding] The file was saved as "Unicode" text, which the game cannot read. No board changes by that.
        [byte-order-mark] The file starts with an invisible mark, which the game cannot read.
        [line-ending] The lines of the file do not end as the game needs.
        [blank-line] This line is empty.
        [not-a-board] This is not a whole board.
        [merge-conflict] Two versions of the file were mixed here.
        [field-count] The board is broken off, split, or run together with another.
        [field-length] A character was lost or added, so the digits after it have moved.
        [invalid-character] A wrong character got into the board.
        [type-mismatch] The board's record contradicts itself.
        [invalid-id] The board has no proper number.
        [duplicate-id] Two boards have the same number.
       *[other] The game cannot read this.
    }
line-title = Line { $line } of the file
repair-is-sure = Every digit is recovered for certain.
repair-is-guess = This is the likeliest board, so look it over.
repair-drops = It is removed, and stays in the history.
repair-loses-digits = Some digits cannot be recovered.
repair-gives-id = It gets the number { $id }.
file-is-repaired = The file is repaired, and the game will open it.
no-such-folder = There is no such folder, or this is not a file whose name ends in .data.
source-is-damaged = this board is damaged. Open its file and repair it first
source-is-too-large = this is more than one file can hold
repeats-left-out = Left out, since you have them already: { board-count }.{ $has_other_progress ->
        [true] {" "}To bring their progress in, use Another copy.
       *[false] {""}
    }
button-add = Add { board-count }
by-command = command line
change-undone = Taken back. { $summary }

## The command line

error = error
warning = warning
info = info
cannot-print = cannot write the output: { $cause }
cannot-serve = cannot start the server: { $cause }
time-left = { $time } left
no-such-id = { $file } has no board with { $missing }
output-is-input = { $file } is the file being read, so nothing is written. Give --output another name
output-has-boards = { $file } holds the game's boards, so it is not overwritten. Give --output another name
solutions-need-html = --solutions and --per-sheet need --format html
printed-flawed = board { $id } is printed, but has no single solution ({ $verdict })
exported = { $file }: { board-count }
selection-flags = Use --id, --status, --difficulty, --technique or --duplicates
not-written = Nothing is written: add --write for that.
ambiguous-id = { $boards } boards in { $file } have the id { $id }, so nothing is written
write-needs-file = --write needs a file, not standard input

checked = { $file }: { COUNT($found) ->
        [0] { $lines } { $lines ->
            [one] board
           *[other] boards
        }, no problems
       *[other] { AND($found) } in { lines }
    }
tally = { $count } { $kind ->
        [error] error
        [warning] warning
       *[note] note
    }{ $count ->
        [one] {""}
       *[other] s
    }

repaired = { $file }: { $is_dry ->
        [true] would repair
       *[false] repaired
    } { AND($parts) }
repaired-bytes = { $code ->
        [encoding] the encoding
        [byte-order-mark] the byte order mark
       *[line-ending] the line ends
    }
no-safe-repair = no safe repair: { $problem }
see-repair = `sudoku-lsp repair{ $argument }{ $is_file ->
        [true] {" "}--write
       *[false] {""}
    }` mends the file.
binary-may-be-repaired = {" "}After a crash, `sudoku-lsp repair --write` gets its boards back from the history.
repairing = Repairing

nothing-to-repair = { $file }: nothing to repair
not-mergeable = { $file } has no board in the game's format, so nothing is merged
one-standard-input = only one of the files can be standard input

one-of-several = this is one of several solutions
replaced = replaced { $replaced } wrong { $replaced ->
        [one] entry
       *[other] entries
    }
finding-hints = Finding hints
lesson = { $steps ->
        [0] Board { $id } is solved.
       *[other] Board { $id } (each step after its rating)
    }
rating = Rating
column-id = id
column-status = status
column-progress = progress
column-givens = givens
column-difficulty = difficulty
column-rating = rating
column-hardest = hardest step
beyond-techniques = beyond the known techniques

generating = Generating
puzzles-tried = Generating ({ $tried } puzzles tried)
technique-too-hard = no { $difficulty } board needs this technique ({ $technique }). Such a board is at least
    { $least }
technique-too-rare = gave up: of { $tried } puzzles in a row, none needed this technique ({ OR($techniques) }).
    Boards made: { $found } of { $count }
into-needs-file = --into needs a file. Leave it out to print
into-has-bad-bytes = { $file }: the game cannot read its encoding or line ends. `sudoku-lsp fmt` fixes
    this
nothing-to-add = { $file }: nothing to add
would-be-too-large = { $file } would have { $limit ->
        [lines] more than 1,000,000 lines
        [line] a line longer than 64 KiB
       *[bytes] more than 256 MiB
    }, so nothing is added [too-large]
half-a-character = { $file } ends in half a UTF-16 character, so nothing is added

already-in-file = skipped: { $file } already has this puzzle
already-imported = skipped: the same puzzle as { $file }:{ $line }
other-progress = skipped: this puzzle is already there, with other progress. `sudoku-lsp merge` combines
    the two
imported-unsound = imported, but it has no single solution: { $reason }
imported-full = imported, but it has no empty cell
not-imported = not imported: { $reason }
taken-for-progress = taken for the progress of the puzzle on line { $line }
import-summary = Puzzles read: { $read }. Skipped as repeats: { $repeats }. Not readable: { $unreadable }.
import-summary-with-extra-grids = { import-summary } Solutions, progress and pencil marks beside them:
    { $extra_grids }.
binary-source = { $file } is a binary file. If it is a spreadsheet, save it as CSV. If it is text, save it as
    UTF-8
no-puzzle-in-source = { $file } has no puzzle: neither 81 cells on a line, nor nine rows of nine cells

## --help

about = Checks, repairs and solves sudoku.data, the board file of Sudoku Killer
about-in-full = { about }.{"\u000A\u000A"}With no command it is a language server, for an editor to start.
exit-status = Exit status: 0 when done and no error remains, 1 when problems remain, 2 when it could not
    run.
about-help = Show the help, or that of one command
heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
value-command = COMMAND
value-options = OPTIONS
value-base = BASE
value-code = CODE
value-count = COUNT
value-difficulty = DIFFICULTY
value-file = FILE
value-format = FORMAT
value-ids = IDS
value-language = LANGUAGE
value-ours = OURS
value-theirs = THEIRS
value-seed = SEED
value-shell = SHELL
value-sort = SORT
value-source = SOURCE
value-status = STATUS
value-technique = TECHNIQUE
described-value = { $text }{ COUNT($values) ->
        [0] {""}
       *[other] {" "}[one of: { JOIN($values, ", ") }]
    }{ $default ->
        [none] {""}
       *[some] {" "}[default: { $default }]
    }

bad-arguments = { $problem }.{ $advice ->
        [none] {""}
       *[some] {" "}{ $advice }
    }{ $similar ->
        [none] {""}
       *[some] {" "}Did you mean { $similar }?
    } For help, add --help
no-such-command = there is no command '{ $argument }'
no-such-argument = unexpected argument '{ $argument }'
missing-argument = { $argument } is missing
missing-value = { $argument } needs a value
conflicting-argument = { $argument } cannot be given { $other ->
        [none] twice
       *[some] together with { $other }
    }
bad-value = '{ $value }' is no value for { $argument }{ $values ->
        [none] {""}
       *[some] {"."} Choose from: { $values }
    }
bad-number = Write a whole number from 0 to { $most }.
choose-from = Choose from: { JOIN($names, ", ") }.
stdio-with-command = --stdio runs the server, so it takes no command
see-explain = `sudoku-lsp explain CODE` says what a code means, and what to do.

help-any-stdio = Run the language server, even on a terminal
help-any-language = The language to speak, instead of the system's
help-any-help = Show this help
help-any-version = Show the version
help-open = Repair, play and print in your browser
help-open-file = The file of boards [default: sudoku.data here, or beside the program]
help-open-port = The port to listen on [default: a free one]
help-open-no_browser = Only print the address
help-completions = Write a script that completes our commands and flags in a shell
help-completions-shell = The shell
help-explain = Say what a diagnostic's code means, and what to do
help-explain-code = The code, as `check` or the editor shows it
help-any-file = The file of boards; `-` is standard input
help-any-id = Only the boards with these ids, such as 3 or 2,5-7
help-any-status = Only boards that are played this far
help-any-difficulty = Only boards of these difficulties
help-any-technique = Only boards whose hints use one of these techniques, such as X-wing
help-any-duplicates = Only boards that are another one in disguise; the one with most progress is left out
help-any-write = Write the file instead of printing it
help-remove = Print the file without the selected boards, or write it
help-reset = Print the file with its boards back at their givens, or write it
help-reset-hints = Clear only the hints, and keep the entries
help-sort = Print the file with its boards in another order, or write it
help-sort-by = Sort by this, lowest first
help-any-output = Save the result in this file instead of printing it
help-check = Report every problem, as the editor would
help-check-files = The files to check; `-` is standard input
help-check-format = How to print the problems
help-check-strict = Fail on warnings too
help-export = Write boards as puzzles for other programs, or as a page to print
help-export-solutions = Add the solutions to the page, on sheets of their own
help-export-format = A line of 81 characters, nine rows, OpenSudoku's XML, a page to print, or the game's own lines
help-export-per_sheet = How many boards to print on a sheet [default: 6]
help-export-state = Write each board as it stands, not only its givens
help-fmt = Make the repairs that have one reading and lose no digit
help-fmt-check = Write nothing; fail if something would change
help-fmt-files = The files to repair; `-` prints the repaired standard input
help-generate = Make new boards
help-generate-count = How many boards
help-generate-difficulty = How hard they are [default: medium, or as hard as the technique]
help-generate-technique = A technique that their hints must use, such as X-wing
help-generate-into = Append them to this file instead of printing them
help-generate-seed = The same number gives the same boards [default: a random one]
help-hint = Explain the next step on each board, or all of them
help-hint-all = Give every step to the solution
help-hint-format = How to print the steps
help-hint-write = Also make the steps in the file
help-import = Convert other programs' puzzles to boards
help-import-into = Append the boards to this file instead of printing them
help-import-sources = Files of puzzles, in any known format; `-` is standard input
help-list = List the boards, with their progress and difficulty
help-list-sort = Sort by this, lowest first, instead of the file's order
help-list-format = How to print the list
help-rate = Rate how hard each puzzle is
help-rate-format = How to print the ratings
help-merge = Combine two versions of the file, cell by cell
help-merge-ours = Your version, whose order and ids stay
help-merge-theirs = The other version
help-merge-base = The version that both came from, so that clearing and deleting carry over; `auto` finds it in the history
help-merge-write = Write the result to OURS instead of printing it
help-repair = Mend a file that the game does not open, with guesses where they are needed
help-repair-diff = Print what would change, instead of the file
help-show = Draw boards
help-solve = Print the file with its boards solved, or write it
value-number = NUMBER
help-any-diff = Write nothing; print what would change
help-history = List the versions of the file, and what changed in each
help-history-file = The file of boards
help-history-id = Only the changes of the boards with these ids, such as 3 or 2,5-7
help-history-format = How to print the versions
help-history-forget = Delete this file's history for good
help-undo = Take back the last change to the file; again, the one before
help-undo-file = The file of boards
help-undo-change = Take back this change instead, as `history` numbers it
help-restore = Bring back an earlier version of the file, or some of its boards
help-restore-file = The file of boards
help-restore-to = The version, as `history` numbers it
