# A model's translation of en.ftl. WITH passes "case": "gen" or "loc"; without it, the nominative.
#
# "pole" is both a cell and a field of a line, so a field always has its name: "pole Stan".
# A line of the file is "linia", a row "wiersz". Counts select on one, few (2-4, 22-24...) and many.

list-and = {" i "}
list-or = {" lub "}

## Places

Unit-Row = { $case ->
        [gen] wiersza
        [loc] wierszu
       *[nom] wiersz
    } { PLUS1($value) }
Unit-Column = { $case ->
        [gen] kolumny
        [loc] kolumnie
       *[nom] kolumna
    } { PLUS1($value) }
Unit-Box = { $case ->
        [gen] { $value ->
            [0] lewego górnego
            [1] środkowego górnego
            [2] prawego górnego
            [3] lewego środkowego
            [4] centralnego
            [5] prawego środkowego
            [6] lewego dolnego
            [7] środkowego dolnego
           *[8] prawego dolnego
        } kwadratu
        [loc] { $value ->
            [0] lewym górnym
            [1] środkowym górnym
            [2] prawym górnym
            [3] lewym środkowym
            [4] centralnym
            [5] prawym środkowym
            [6] lewym dolnym
            [7] środkowym dolnym
           *[8] prawym dolnym
        } kwadracie
       *[nom] { $value ->
            [0] lewy górny
            [1] środkowy górny
            [2] prawy górny
            [3] lewy środkowy
            [4] centralny
            [5] prawy środkowy
            [6] lewy dolny
            [7] środkowy dolny
           *[8] prawy dolny
        } kwadrat
    }
unit-gen = { WITH($unit, "case", "gen") }
unit-loc = { WITH($unit, "case", "loc") }

## Difficulty and techniques

# Feminine, for "plansza".
guide = pl/techniki.md#{ $section ->
       *[singles] single
        [locked-candidates] zablokowani-kandydaci
        [subsets] podzbiory
        [fish] ryby
        [strong-links-on-one-digit] silne-ogniwa-jednej-cyfry
        [wings] skrzydła
        [uniqueness] unikalność-rozwiązania
        [aligned-pair-exclusion] wykluczanie-par
        [chains] łańcuchy
        [forcing-chains] łańcuchy-wymuszające
    }

Difficulty-Easy = łatwa
Difficulty-Medium = średnia
Difficulty-Hard = trudna
Difficulty-Diabolical = diabelska

# The names are those of Polish sudoku sites, where those agree.
Technique-LastEmptyCell = ostatnie puste pole
Technique-HiddenSingle = ukryty singiel
Technique-NakedSingle = odkryty singiel
Technique-DirectPointing = zablokowany kandydat z singlem
Technique-DirectClaiming = redukcja linia-kwadrat z singlem
Technique-Pointing = zablokowany kandydat
Technique-Claiming = redukcja linia-kwadrat
Technique-DirectHiddenPair = ukryta para z singlem
Technique-DirectHiddenTriple = ukryta trójka z singlem
Technique-NakedPair = odkryta para
Technique-NakedTriple = odkryta trójka
Technique-NakedQuad = odkryta czwórka
Technique-HiddenPair = ukryta para
Technique-HiddenTriple = ukryta trójka
Technique-HiddenQuad = ukryta czwórka
Technique-XWing = X-wing
Technique-Swordfish = miecznik
Technique-Jellyfish = meduza
Technique-Skyscraper = wieżowiec
Technique-TwoStringKite = latawiec
Technique-TurbotFish = turbot
Technique-GroupedSkyscraper = wieżowiec grupowy
Technique-GroupedTwoStringKite = latawiec grupowy
Technique-GroupedTurbotFish = turbot grupowy
Technique-ThreeStrongLinks = trzy silne ogniwa
Technique-ThreeGroupedStrongLinks = trzy silne ogniwa grupowe
Technique-XyWing = XY-wing
Technique-XyzWing = XYZ-wing
Technique-WxyzWing = WXYZ-wing
Technique-VwxyzWing = VWXYZ-wing
Technique-UvwxyzWing = UVWXYZ-wing
Technique-TuvwxyzWing = TUVWXYZ-wing
Technique-UniqueRectangle = unikalny prostokąt
Technique-UniqueLoop = unikalna pętla
Technique-BivalueUniversalGrave = BUG
Technique-AlignedPairExclusion = wykluczanie par
Technique-XCycle = cykl X
Technique-XChain = łańcuch X
Technique-YCycle = cykl XY
Technique-YChain = łańcuch XY
Technique-AlternatingCycle = cykl naprzemienny
Technique-AlternatingInferenceChain = łańcuch naprzemienny
Technique-Nishio = Nishio
Technique-CellForcingChain = łańcuch wymuszający z pola
Technique-RegionForcingChain = łańcuch wymuszający z obszaru
Technique-DynamicForcingChain = dynamiczny łańcuch wymuszający
Technique-NestedForcingChain = zagnieżdżony łańcuch wymuszający

## Why a step holds

Explanation = { CAPITAL($technique) }: { WITH($deduction, "outcome", $outcome) }.
Conclusion-Placed = w { $cell } musi być { $digit }
Conclusion-RuledOut = { JOIN($value, ", ", ", a ") }
RuledOut = { COUNT($digits) ->
        [1] cyfra { $digits } odpada
       *[other] cyfry { AND($digits) } odpadają
    } z { AND($cells) }
Marks = { AND($digits) } w { AND($cells) }

Single-LastCell = w { unit-loc } brakuje już tylko cyfry { $digit }, więc trafia ona do { $cell }
Single-Hidden = { $cell } to jedyne miejsce na cyfrę { $digit } w { unit-loc }
Single-Naked = do { $cell } pasuje już tylko cyfra { $digit }

Locked = w { WITH($within, "case", "loc") } cyfra { $digit } może być tylko w
    polach { WITH($along, "case", "gen") }, więc { $single ->
        [none] { $outcome }
       *[some] odpada z reszty { WITH($along, "case", "gen") }. Wtedy { $single }
    }
LeftOver = { $cell } to jedyne miejsce na cyfrę { $digit } w { unit-loc }

Subset = w { unit-loc } { VARIANT($form) ->
        [Naked] do pól { AND($cells) } pasują tylko cyfry { AND($digits) }
       *[Hidden] cyfry { AND($digits) } mogą być tylko w { AND($cells) }
    }. { WITH($form, "outcome", $outcome) }
SubsetForm-Naked = Te cyfry muszą trafić właśnie tam, więc { $outcome }
SubsetForm-Hidden = Zajmą te pola, więc { $outcome }
SubsetForm-Direct = Zajmą te pola, więc { $cell } to jedyne miejsce na cyfrę { $digit } w { unit-loc }

Fish = w { WITH($base, "case", "loc") } cyfra { $digit } może być tylko w { WITH($cover, "case", "loc") }.
    W każdej z tych linii musi stać na którymś przecięciu, więc { $outcome }
Lines = { $are_rows ->
        [true] { $case ->
            [loc] wierszach
           *[nom] wiersze
        }
       *[false] { $case ->
            [loc] kolumnach
           *[nom] kolumny
        }
    } { AND($numbers) }

StrongLinks = śledź cyfrę { $digit }. Jeśli { JOIN($links, ". Skoro wtedy ") }. Cyfra { $digit } jest
    zatem w { OR($ends) }, więc { $outcome }
StrongLink = nie ma jej w { JOIN($from, ", ", " ani ") }, to w { unit-loc } trafia do { OR($to) }

Wing = { $is_tied_twice ->
        [true] w { $tip } jest { $tie } lub { $other }. Cyfra, która tam trafi, odpada z
            pól { AND($body) } w { unit-loc }. Muszą one wtedy pomieścić tę drugą cyfrę oraz { AND($rest) },
            więc { $outcome }
       *[false] w { $tip } jest { $other } lub { $tie }. Jeśli { $tie }, to w { unit-loc } dla
            pól { AND($body) } zostają tylko cyfry { AND($rest) }, a wtedy { $other } trafia
            do { OR($places_of_other) }. W obu przypadkach { $outcome }
    }
BodyCell = { $cell } ({ OR($digits) })

UniqueLoop = gdyby w { AND($cells) } były tylko cyfry { AND($pair) }, można by je zamienić miejscami i
    sudoku miałoby drugie rozwiązanie. { $escape } { $outcome }
Grave = gdyby skreślić { JOIN($extras, ", ", " oraz ") }, każde puste pole miałoby dwóch kandydatów, a
    każda brakująca cyfra po dwa miejsca w wierszu, kolumnie i kwadracie. Taka plansza nigdy nie ma
    dokładnie jednego rozwiązania. { $escape } { $outcome }
Escape = Zatem w { OR($cells) } musi być { OR($digits) }{ $way }
Way-OneCell = , więc
Way-OneDigit = , więc
Way-Subset = {"."} Jedno z tych pól wraz z { AND($partners) } zużyje w { unit-loc }
    cyfry { AND($digits) }, więc
Way-Locked = {"."} Do pozostałego pola trafi cyfra { $digit }, która nie ma innego miejsca
    w { unit-loc }, więc

AlignedPair = jeśli w { $cell } jest { $digit }, to do { $partner } nie pasuje żaden
    kandydat: { JOIN($clashes, ", ", ", a ") }. Zatem { $outcome }
PartnerDigit = { $emptied ->
        [none] cyfra { $digit } by się powtórzyła
       *[some] cyfra { $digit } nie zostawiłaby nic dla { $emptied }
    }

Claim = w { $cell } { $is_true ->
        [true] jest
       *[false] nie ma
    } { $digit }
Link-Assumed = załóżmy, że { $fact }{ ruling-out }
Link-Forced = ; { $index ->
        [1] wtedy
       *[other] dalej
    } { $fact } ({ $unit ->
        [none] jedyna możliwa tam cyfra
       *[some] jedyne miejsce w { unit-loc }
    }){ ruling-out }
Link-Lemma = ; { $index ->
        [1] wtedy
       *[other] dalej
    } pojawia się nowy układ ({ $technique }: { WITH($deduction, "outcome", $outcome) })
ruling-out = { COUNT($rivals) ->
        [0] {""}
       *[other] , co wyklucza { JOIN($rivals, ", ", " oraz ") }
    }

ChainProof-Open = { $links }. Zatem { $start } lub { $end }, a w obu przypadkach { $outcome }
ChainProof-Cycle = { $links }, i tak pętla się zamyka. Niezależnie od jej kierunku musi
    być { JOIN($pairs, ", ", " oraz ") }, więc { $outcome }
TwoPlaces = { $digit } w { $first } lub { $second }

ForcingProof-Contradiction = { $links }. Ale cyfra { $digit } nie może zarazem być i nie być w { $cell },
    więc { $outcome }
ForcingProof-DeadEnd = { $links }. Wtedy { $unit ->
        [none] do { $cell } nie pasuje żadna cyfra
       *[some] w { unit-loc } brakuje miejsca na cyfrę { $digit }
    }, więc { $outcome }
ForcingProof-EitherWay = cyfra { $digit } albo jest w { $cell }, albo jej tam nie
    ma. { JOIN($cases, " ") } W obu przypadkach { $outcome }
ForcingProof-Places = w { unit-loc } cyfra { $digit } musi być w { OR($cells) }. { JOIN($cases, " ") } W
    każdym przypadku { $outcome }
ForcingProof-Digits = w { $cell } musi być { OR($digits) }. { JOIN($cases, " ") } W każdym
    przypadku { $outcome }
Case-Trivial = Jeśli { $value }, nie ma czego dowodzić.
Case-Argued = { CAPITAL($value) }.

## A step in parts
#
# A part has at most 45 words, or 28 before an Upshot, and names the same cells as in English.

Role-Area = rozważany obszar
Role-Base = obszar bazowy: musi mieć tę cyfrę
Role-Cover = obszar pokrywający: obejmuje miejsca cyfry
Role-Pivot = centrum
Role-Wing = skrzydło
Role-Pattern = układ
Role-Spot = miejsce na cyfrę
Role-Either = jest tu albo tam
Role-Reason = blokuje swój wiersz, kolumnę i kwadrat
Role-Extra = dodatkowy kandydat
Role-Assumed = założenie
Role-On = wtedy tu jest
Role-Off = wtedy odpada
Role-Wrong = tak być nie może
Role-Restore = przywróć
Role-Eliminate = skreśl
Role-Place = wpisz

Closing = { $reason } { $upshot }
Upshot-Place = Zatem w { $cell } musi być { $digit }.
Upshot-Strike = Skreśl { JOIN($value, ", ", " oraz ") }.
Upshot-StrikeMany = { $value ->
        [one] Skreśl zaznaczonego kandydata.
       *[other] Skreśl zaznaczonych kandydatów (jest ich { $value }).
    }
Upshot-RuleOut = To wyklucza { JOIN($value, ", ", " oraz ") }.
Upshot-RuleOutMany = To wyklucza jeszcze { $value } { $value ->
        [one] kandydata
       *[other] kandydatów
    }.

Mistake = { $is_unique ->
        [true] Cyfra { $digit } w { $cell } nie zgadza się z rozwiązaniem.
       *[false] Z cyfrą { $digit } w { $cell } planszy nie da się rozwiązać.
    } Usuń ten wpis, zanim pójdziesz dalej.{ $more ->
        [0] {""}
        [one] {" "}Jest jeszcze { $more } błędny wpis.
        [few] {" "}Są jeszcze { $more } błędne wpisy.
       *[many] {" "}Jest jeszcze { $more } błędnych wpisów.
    }
HintStep-StruckByMistake = { $count ->
        [one] Zaznaczony kandydat w { $cells } jest skreślony, choć należy do { a-solution }. Przywróć go,
            zanim pójdziesz dalej.
       *[other] Zaznaczeni kandydaci w { $cells } są skreśleni, choć należą do { a-solution }. Przywróć
            ich, zanim pójdziesz dalej.
    }
a-solution = { $is_unique ->
        [true] rozwiązania
       *[false] jednego z rozwiązań
    }

SinglePart-LastCell = W { unit-loc } zostało jedno puste pole, a brakuje tam tylko cyfry { $digit }.
SinglePart-Where = Gdzie w { unit-loc } może być cyfra { $digit }?{ $blockers ->
        [0] {""}
        [one] {" "}Zaznaczona cyfra { $digit } blokuje swój wiersz, kolumnę i kwadrat.
       *[other] {" "}Każda zaznaczona cyfra { $digit } blokuje swój wiersz, kolumnę i kwadrat.
    }{ $struck ->
        [0] {""}
        [one] {" "}W jednym polu wykluczają ją twoje notatki.
       *[other] {" "}W { $struck } polach wykluczają ją twoje notatki.
    }
SinglePart-Which = Która cyfra pasuje do { $cell }?{ COUNT($seen) ->
        [0] {""}
        [1] {" "}W wierszu, kolumnie lub kwadracie tego pola jest już { $seen }.
       *[other] {" "}W wierszu, kolumnie i kwadracie tego pola są już { AND($seen) }.
    }{ COUNT($struck) ->
        [0] {""}
       *[other] {" "}Twoje notatki wykluczają { AND($struck) }.
    }
SinglePart-OneDigitLeft = Do tego pola pasuje już tylko jedna cyfra.
OnePlaceLeft = W { unit-loc } zostaje tylko jedno miejsce na cyfrę { $digit }.

LockedPart-Places = W { WITH($within, "case", "loc") } brakuje cyfry { $digit }, która pasuje tam tylko
    do { OR($cells) }. Te pola leżą też w { WITH($along, "case", "loc") }.
LockedPart-Taken = Cyfra { $digit } trafi do jednego z nich, więc odpada z pozostałych
    pól { WITH($along, "case", "gen") }.

SubsetPart-Naked = W { unit-loc } do pól { AND($cells) } pasują tylko cyfry { AND($digits) }. Cyfr jest
    tyle samo co pól.
SubsetPart-UsedUp = Te cyfry w jakiejś kolejności trafią właśnie tam, więc odpadają z pozostałych
    pól { unit-gen }.
SubsetPart-Hidden = W { unit-loc } cyfry { AND($digits) } mogą być tylko w { AND($cells) }. Pól jest tyle
    samo co cyfr.
SubsetPart-Filled = Te cyfry w jakiejś kolejności zajmą te pola, więc na inne cyfry nie będzie tam
    miejsca.

FishPart-Base = Przyjrzyj się cyfrze { $digit } w { WITH($base, "case", "loc") }. To linie bazowe. W
    każdej z nich musi ona wystąpić raz, a ma do wyboru tylko zaznaczone miejsca.
FishPart-Cover = Wszystkie te miejsca leżą w { WITH($cover, "case", "loc") }. To linie pokrywające. Jest
    ich tyle samo co bazowych, więc na każdą przypadnie jedna cyfra { $digit }.
FishPart-NoRoom = Każda linia pokrywająca dostanie cyfrę { $digit } na przecięciu z bazową, a drugiej mieć
    nie może.

StrongLinkPart-First = W { unit-loc } cyfra { $digit } może być tylko w zaznaczonych miejscach. To silne
    ogniwo: jeśli nie tu, to tam. Załóżmy, że nie ma jej w { JOIN($from, ", ", " ani ") }. Wtedy jest
    w { OR($to) }.
StrongLinkPart-Next = W { WITH($shared, "case", "loc") } cyfra { $digit } nie może się powtórzyć, więc nie
    ma jej w { JOIN($from, ", ", " ani ") }. Wtedy w { unit-loc } musi trafić do { OR($to) }.
OneEndHolds = Cyfra { $digit } jest więc na którymś końcu łańcucha. Odpada z pól, które z każdym końcem
    mają wspólny wiersz, kolumnę lub kwadrat.

WingPart-Pivot = Pole { $pivot } to centrum: jest w nim { OR($digits) }. Ma ono wspólny wiersz, kolumnę lub
    kwadrat z każdym z dwóch skrzydeł: { AND($wings) }. Skrzydła mają tylko po dwóch kandydatów. Sprawdź
    po kolei cyfry z centrum.
WingPart-Case = Jeśli w centrum jest { $taken }, to w skrzydle { $wing } nie może być { $taken }, więc jest
    tam { $digit }.
WingPart-EitherWing = Cyfra { $digit } zawsze trafia do któregoś skrzydła. Odpada więc z pól, które z
    każdym skrzydłem mają wspólny wiersz, kolumnę lub kwadrat.
WingPart-PivotOrWing = W pozostałym przypadku { $digit } jest w samym centrum. Ta cyfra odpada więc z pól, które
    z centrum i z każdym skrzydłem mają wspólny wiersz, kolumnę lub kwadrat.
WingPart-Body = W { unit-loc } pola { AND($cells) } tworzą skrzydło. Pasują do nich tylko
    cyfry { AND($digits) }, czyli o jedną więcej, niż jest pól.
WingPart-Tied = Pole { $pivot } to centrum: jest w nim { $other } lub { $tie }. Załóżmy, że { $tie }. Centrum ma
    wspólny wiersz, kolumnę lub kwadrat z każdym kandydatem { $tie } w skrzydle, więc skrzydło traci tę
    cyfrę.
WingPart-Needed = Teraz skrzydło ma tyle cyfr, ile pól, i potrzebuje ich wszystkich. Cyfra { $digit } jest
    więc w { OR($cells) }.
WingPart-PivotOrBody = Cyfra { $digit } jest więc w centrum lub w skrzydle. Odpada z pól, które z każdym z tych
    miejsc mają wspólny wiersz, kolumnę lub kwadrat.
WingPart-TiedTwice = Pole { $pivot } to centrum: jest w nim { $tie } lub { $other }. Cyfra, która tam trafi,
    odpada ze skrzydła, bo każde jej miejsce w skrzydle ma z centrum wspólny wiersz, kolumnę lub kwadrat.
    Skrzydło potrzebuje wtedy wszystkich pozostałych cyfr.
WingPart-EveryDigit = Każda z tych cyfr trafi więc do centrum lub do skrzydła. Odpada z pól, które z każdym jej
    miejscem w układzie mają wspólny wiersz, kolumnę lub kwadrat.

Swappable = Do każdego z { $cells } zaznaczonych pól pasują cyfry { AND($pair) }. Gdyby znalazły się tam
    tylko te dwie, można by je zamienić miejscami i dostać drugie rozwiązanie.
AllPaired = Bez zaznaczonych dodatkowych kandydatów każde puste pole miałoby dwóch kandydatów, a każda
    brakująca cyfra po dwa miejsca w wierszu, kolumnie i kwadracie. Taka plansza nigdy nie ma dokładnie
    jednego rozwiązania.
EscapePart-Extras = To sudoku ma jednak dokładnie jedno rozwiązanie. Ten układ musi więc zostać rozbity
    przez dodatkowego kandydata: { OR($digits) } w { OR($cells) }.
EscapePart-OneCell = Dodatkowy kandydat jest tylko w { $cells }, więc pozostałe cyfry z tego pola
    odpadają.
EscapePart-OneDigit = Każdy dodatkowy kandydat to cyfra { $digits }. Odpada ona z pól, które z każdym z
    tych kandydatów mają wspólny wiersz, kolumnę lub kwadrat.
EscapePart-Subset = Potraktuj więc dodatkowych kandydatów jak jedno pole. W { unit-loc } do tego pola oraz
    do { AND($partners) } pasują tylko cyfry { AND($digits) }. Cyfr jest tyle samo co pól.
EscapePart-UsedUp = Te cyfry trafią właśnie tam, więc odpadają z pozostałych pól { unit-gen }.
EscapePart-Locked = W { unit-loc } cyfra { $digit } może być tylko w { OR($cells) }. Trafi więc do jednego
    z tych dwóch pól.
EscapePart-BothTaken = Do jednego pola trafi cyfra { $digit }, a do drugiego dodatkowy kandydat. Na inne
    cyfry nie ma tam miejsca.

AlignedPart-Pair = Załóżmy, że w { $cell } jest { $digit }. Sprawdź po kolei kandydatów
    w { $partner }: { AND($digits) }.
AlignedPart-Repeats = W { $partner } nie może być { $digit }, bo to pole ma wspólny wiersz, kolumnę lub
    kwadrat z { $cell }.
AlignedPart-Empties = Gdy w { $cell } jest { $digit }, dla { $emptied } zostaje tylko { $tried }.
    Pole { $partner } ma z nim wspólny wiersz, kolumnę lub kwadrat, więc nie może zawierać { $tried }.
AlignedPart-NothingFits = Do { $partner } nie pasowałaby żadna cyfra, więc założenie jest błędne.

Suppose = Załóżmy, że { $value }. Prześledź ogniwo po ogniwie, co z tego wynika.
Hop = { COUNT($causes) ->
        [0] { $earlier ->
            [0] {""}
           *[other] { $unit ->
                [none] Dotychczasowe wnioski wykluczają inne cyfry w { $cell }.
               *[some] Dotychczasowe wnioski wykluczają inne miejsca na cyfrę { $digit } w { unit-loc }.
            }{" "}
        }
       *[other] { JOIN($causes, " ") }{ $earlier ->
            [0] {" "}
           *[other] {" "}Reszta odpadła wcześniej.{" "}
        }
    }{ $unit ->
        [none] Wtedy w { $cell } zostaje tylko { $digit }.
       *[some] Wtedy cyfra { $digit } trafia do { $cell }: to jej jedyne miejsce w { unit-loc }.
    }
RulesOut-InCell = W { $cell } jest { $digit }, co wyklucza tam { AND($others) }.
RulesOut-Elsewhere = Cyfra { $digit } w { $cell } wyklucza { JOIN($targets, ", ", " oraz ") }.
LemmaStart = Po wykluczeniu zaznaczonych kandydatów pojawia się nowy układ ({ $technique }). Obowiązuje on
    tylko przy naszym założeniu.

ChainEnd-Ends = Jeśli więc nie zachodzi to, co na początku łańcucha, to zachodzi to, co na jego końcu. Pewne
    jest co najmniej jedno z dwojga: { $start } lub { $end }.
ChainEnd-Clashing = { CAPITAL($start) } lub { $end }. Kandydat, którego wyklucza i jedno, i drugie, odpada
    tak czy inaczej.
ChainEnd-Closes = { CAPITAL($end) }, co zgadza się z założeniem: łańcuch zamyka się w pętlę. Jeśli
    natomiast { $start }, pętla biegnie w drugą stronę i wszystko jest na odwrót.
ChainEnd-EitherWayRound = Bez względu na kierunek pętli w każdej parze sąsiednich kandydatów jeden jest
    prawdziwy. Kandydat wykluczany przez obu odpada.

ForcingPart-Impossible = Wychodzi na to, że cyfra { $digit } jednocześnie jest w { $cell } i jej tam nie
    ma. To sprzeczność.
ForcingPart-Refuted = Założenie, że { $value }, okazało się błędne.
ForcingPart-EitherWay = Cyfra { $digit } albo jest w { $cell }, albo jej tam nie ma. Prześledź oba
    przypadki i poszukaj wspólnego wniosku.
ForcingPart-Places = W { unit-loc } cyfra { $digit } musi być w { OR($cells) }. Prześledź każdy przypadek
    i poszukaj wspólnego wniosku.
ForcingPart-Digits = W { $cell } musi być { OR($digits) }. Prześledź każdy przypadek i poszukaj wspólnego
    wniosku.
ForcingPart-Case = Przypadek { $number } z { $cases }: załóżmy, że { $assumption }.
ForcingPart-Agreed = Któryś z tych przypadków musi być prawdziwy, a z każdego wynika, że { $value }.

## A typo in the givens

Correction = { $typo }{ COUNT($replaced) ->
        [0] {""}
        [1] , zastępując twój wpis { $replaced }
       *[other] , zastępując twoje wpisy { AND($replaced) }
    }
Typo-Changed = Zmień cyfrę wzorca w { $cell } z { $typed } na { $digit }
Typo-Moved = Przenieś cyfrę wzorca { $digit } z { $from } do { $to }
Typo-Extra = Usuń cyfrę wzorca { $digit } z { $cell }
Typo-Swapped = Zamień miejscami cyfry wzorca w { $first } i { $second }
Typo-SkippedBlank = Pominięto puste pole: przesuń cyfry wzorca od { $from } do { $to } o jedno pole dalej
Typo-DoubledBlank = Puste pole wpisano dwa razy: cofnij o jedno pole cyfry wzorca za { $from }, aż do
    { $to }{ $lost ->
        [0] {""}
       *[other] , i wstaw { $lost } w { $to }
    }
typos = { VARIANT($verdict) ->
        [Multiple] { $places ->
            [0] To sudoku ma więcej niż jedno rozwiązanie. Różnice są w zaznaczonych polach. We wzorcu może
                brakować cyfry albo któraś jest błędna.
            [1] Prawdopodobnie brakuje cyfry wzorca w { $missing }: bez niej sudoku ma więcej niż jedno
                rozwiązanie.
           *[other] Prawdopodobnie brakuje cyfry wzorca, bo sudoku ma więcej niż jedno rozwiązanie. Sprawdź
                pola { $missing }.
        }
        [GivenConflict] Dwie cyfry wzorca są w konflikcie.
       *[NoSolution] To sudoku nie ma rozwiązania.
    } { $fixes ->
        [0] Porównaj wzorzec z oryginałem.
        [one] Po tej zmianie byłoby dokładnie jedno rozwiązanie. Porównaj ją z oryginałem.
       *[other] Po każdej z tych zmian byłoby dokładnie jedno rozwiązanie. Porównaj je z oryginałem.
    }

## A line

Field-Pattern = Wzorzec
Field-Type = Typ
Field-State = Stan

Kind-Empty = puste pole
Kind-Given = cyfra wzorca
Kind-Entry = wpis
Kind-Hint = podpowiedź

Character-Space = spacja
Character-Tab = tabulator
Character-NoBreakSpace = twarda spacja
Character-SoftHyphen = miękki łącznik
Character-ZeroWidthSpace = spacja o zerowej szerokości
Character-ByteOrderMark = znacznik BOM
Character-Unreadable = nieczytelny znak
Character-Invisible = niewidoczny znak ({ $value })
Character-Ascii = znak „{ $value }”
Character-Other = znak „{ $character }” ({ $number })

## Readings of a damaged line

Assumptions = { $guesses }{ $from_solution ->
        [0] {""}
       *[other] , biorąc z rozwiązania { $from_solution } { $from_solution ->
            [one] cyfrę
            [few] cyfry
           *[many] cyfr
        }
    }{ COUNT($dropped) ->
        [0] {""}
        [1] , odrzucając cyfrę { $dropped }
       *[other] , odrzucając cyfry { AND($dropped) }
    }{ $lost ->
        [none] {""}
       *[some] , czyszcząc { $lost } (nie wiadomo, co tam wpisano)
    }
Guess = { WITH(WITH(WITH($slip, "field", $field), "cell", $cell), "cells", $cells) }
Slip-Unreadable = usuń przypadkowe znaki z pola { $field } przy { $cell }
Slip-Overtyped = przywróć nadpisane znaki w polu { $field } przy { $cell }
Slip-StraysTyped = usuń znaki dopisane w polu { $field } przy { $cell }
Slip-DigitsTyped = usuń znaki dopisane w polu { $field } przy { $cell }
Slip-BlanksDeleted = przywróć znaki usunięte z pola { $field } przy { $cell }
Slip-Deleted = przywróć znaki usunięte z pola { $field } przy { $cell }
Slip-Swapped = przestaw z powrotem dwa znaki w polu { $field } przy { $cell }
Slip-EntryTyped = { $cells ->
        [one] uznaj cyfrę w { $cell } za wpis
        [few] uznaj { $cells } cyfry z pola Stan za wpisy
       *[many] uznaj { $cells } cyfr z pola Stan za wpisy
    }
Slip-GivenTyped = { $cells ->
        [one] uznaj cyfrę w { $cell } za cyfrę wzorca
        [few] uznaj { $cells } cyfry z pola Wzorzec za cyfry wzorca
       *[many] uznaj { $cells } cyfr z pola Wzorzec za cyfry wzorca
    }
Slip-Cleared = oznacz { $cells ->
        [one] { $cell }
        [few] { $cells } pola
       *[many] { $cells } pól
    } jako puste
Slip-GivenNotCopied = skopiuj { $cells ->
        [one] cyfrę wzorca z { $cell }
        [few] { $cells } cyfry wzorca
       *[many] { $cells } cyfr wzorca
    } do pola Stan
Slip-Trimmed = popraw spacje na początku i końcu pola { $field }
Slip-Squeezed = przywróć spacje w polu { $field }
Slip-Cut = odtwórz pole { $field } od { $cell } do końca
Slip-EntriesInPattern = usuń wpisy z pola Wzorzec
Slip-FieldsSwapped = zamień miejscami pola Wzorzec i Stan
Slip-Rounded = odtwórz pole Stan zaokrąglone przez arkusz kalkulacyjny
Slip-Replaced = odtwórz pole { $field } z pozostałych, odrzucając jego obecną zawartość
Slip-Respaced = ustaw cyfry według pola Typ, bez względu na spacje
Slip-Wrapped = usuń tekst wokół planszy
Slip-Separator = przywróć znak „|” po polu { $field }
Slip-IdLost = uzupełnij linię urwaną na polu { $field }

RepairNote-Mended = bezpiecznie naprawiono
RepairNote-Blank = usunięto pustą linię
RepairNote-Guessed = na podstawie domysłu wykonano poprawkę „{ $value }”
RepairNote-Joined = połączono linie od { $first } do { $last } w jedną planszę
RepairNote-Split = rozdzielono na { $value } { $value ->
        [one] planszę
        [few] plansze
       *[many] plansz
    }
RepairNote-Converted = zamieniono sudoku z innego programu na planszę
RepairNote-Merged = scalono obie wersje z konfliktu
RepairNote-GaveWay = { $value }
RepairNote-IdCleaned = przyjęto, że numer to { $value }
RepairNote-IdMissing = planszy bez numeru nadano wolny numer { $value }
RepairNote-IdShared = nadano planszy wolny numer { $new }, bo numer { $old } należy do innej
RepairNote-Dropped = usunięto linię, z której nie da się odzyskać planszy: { $value }
LineNote = Linia { $line }: { $note }
RepairNote-BoardFromHistory = plansza { $value } wraca z historii
RepairNote-EntriesFromHistory = na planszę { $id } wracają z historii wpisy: { JOIN($digits, ", ") }
RepairNote-IdFromHistory = plansza odzyskuje z historii swój numer { $value }

## Merging

MergeNote-Digit = plansza { $id }, { $cell }: { $is_ours ->
        [true] twoja cyfra { $lost } ustępuje cyfrze { $kept } wpisanej { $there }
       *[false] cyfra { $lost } wpisana { $there } ustępuje twojej cyfrze { $kept }
    }
MergeNote-SamePuzzle = plansza { $theirs } { $there } to twoja plansza { $ours }; zachowuje ten numer
MergeNote-NewId = plansza { $old } zapisana { $there } dostaje numer { $new }, bo jej numer jest zajęty
MergeNote-Renumbered = twoja plansza { $old } dostaje numer { $new }
MergeNote-Deleted = { $is_ours ->
        [true] twoja plansza { $id } znika, bo nie ma jej { $there }
       *[false] plansza { $id } zapisana { $there } nie wraca, bo tutaj ją usunięto
    }
MergeNote-Damaged = { $is_ours ->
        [true] twoja linia { $line }
       *[false] linia { $line } { $there }
    } jest uszkodzona i { $is_kept ->
        [true] zostaje bez zmian
       *[false] zostaje pominięta
    }
Taken = { $is_nothing ->
        [true] nie ma nic do przeniesienia
       *[false] { $cells ->
            [0] { $boards ->
                [0] nie przeniesiono żadnej cyfry ani planszy
               *[other] przeniesiono { new-boards }
            }
           *[other] przeniesiono { merged-digits }{ and-new-boards }
        }{ $cleared ->
            [0] {""}
           *[other] , a wyczyszczono { cleared-cells }
        }{ $deleted ->
            [0] {""}
           *[other] ; usunięto { deleted-boards }
        }
    }
# All in the accusative.
merged-digits = { $cells } { $cells ->
        [one] cyfrę
        [few] cyfry
       *[many] cyfr
    }
and-new-boards = { $boards ->
        [0] {""}
       *[other] {" "}i { new-boards }
    }
new-boards = { $boards } { $boards ->
        [one] nową planszę
        [few] nowe plansze
       *[many] nowych plansz
    }
cleared-cells = { $cleared } { $cleared ->
        [one] pole
        [few] pola
       *[many] pól
    }
There-File = w pliku { $value }
There-Game = w grze
There-OnDisk = w pliku
There-Overwritten = w nadpisanej wersji
There-Version = w wersji { $value }
There-Unnamed = w drugiej wersji
NoteAbout = { WITH($note, "there", $there) }
Placed = { $digit } w { $cell }
MergeNote-Cleared = plansza { $id }: { $is_ours ->
        [true] wyczyszczone, tak jak { $there }: { JOIN($digits, ", ") }
       *[false] wyczyszczone tutaj, choć { $there } nadal są: { JOIN($digits, ", ") }
    }
MergePreview = Scalenie { $cells ->
        [0] { $boards ->
            [0] nie doda żadnej cyfry ani planszy
           *[other] doda { new-boards }
        }
       *[other] doda { merged-digits }{ and-new-boards }
    }{ $cleared ->
        [0] {""}
       *[other] , a wyczyści { cleared-cells }
    }{ $deleted ->
        [0] {""}
       *[other] ; usunie { deleted-boards }
    }.
MergedBlock = { merge-summary }{ COUNT($notes) ->
        [0] {""}
       *[other] {"\u000A"}{ JOIN($notes, "\u000A") }
    }
merge-summary = { CAPITAL($taken) }.
deleted-boards = { $deleted } { $deleted ->
        [one] planszę
        [few] plansze
       *[many] plansz
    }
this-file = ten plik
unrelated-base = { $base } i { $file } nie mają żadnej wspólnej planszy, więc to nie jest wersja, z której
    powstały oba pliki. Niczego nie scalono
merge-not-written = { $preview } { not-written }
auto-base = { $number ->
        [none] w historii nie ma wersji, z której powstał plik { $file }, więc nic nie zostanie usunięte
       *[some] plik { $file } najpewniej powstał z wersji { $number }
    }

## Why something cannot be done

Refusal-RowOrder = To sudoku jest zapisane wierszami, a nie kwadratami. Najpierw użyj poprawki
    „Przekształć z zapisu wierszami”.
Refusal-GivenConflict = Dwie cyfry wzorca są w konflikcie, więc to sudoku nie ma rozwiązania.
Refusal-NoSolution = To sudoku nie ma rozwiązania.
Refusal-Undecided = Program nie poradził sobie z tą planszą.
Refusal-Solved = Ta plansza jest już rozwiązana.
Refusal-NothingForced = To sudoku ma więcej niż jedno rozwiązanie i żadnej cyfry nie da się tu ustalić
    logicznie.
Refusal-NoSingles = Same single nie dają tu żadnej cyfry.
Refusal-SinglesAfterMistake = Jeden z wpisów jest błędny, a single powieliłyby ten błąd. Aby usunąć ten
    wpis, użyj polecenia „Podpowiedz”.
Refusal-GivensFromMistake = Jeden z wpisów jest błędny, więc nowe sudoku nie miałoby rozwiązania. Aby
    usunąć ten wpis, użyj polecenia „Podpowiedz”.
Refusal-NoEntries = Na tej planszy nie ma wpisów.
Refusal-Given = W tym polu jest cyfra wzorca. Można ją zmienić tylko przez edycję wzorca.
Refusal-NotUnique = Trudność można ocenić tylko wtedy, gdy sudoku ma dokładnie jedno rozwiązanie.
Refusal-AllGiven = Wzorzec wypełnia całą planszę, więc nie ma czego rozwiązywać.
Refusal-NoHints = Na tej planszy nie ma podpowiedzi.
Refusal-NothingWrong = Żaden wpis nie jest błędny, więc nie ma do czego wracać.
Refusal-NothingToUndo = Na tej planszy nie ma ruchu do cofnięcia. Zmiany zrobione gdzie indziej są w historii.
Refusal-NothingToRedo = Na tej planszy nie ma ruchu do ponowienia.
Refusal-UndoesGivens = Ten krok zmienia samo sudoku. Aby go wykonać, włącz edycję wzorca.
Refusal-CellIsFilled = W tym polu jest już cyfra, więc nie można w nim notować.
Refusal-RuledOut = Cyfra { $value } jest już w tym wierszu, kolumnie lub kwadracie.
Refusal-AllCellsTyped = To wykracza poza ostatnie pole, więc niczego nie wpisano. Może któreś puste pole
    wpisano dwa razy?
Refusal-NotAPuzzle = Niczego nie wklejono: { $cells ->
        [0] w tekście nie ma sudoku.
        [81] tekst ma 81 pól, ale nie widać, które są puste. Wpisz w nich kropkę lub 0.
       *[other] tekst ma { cells }, a sudoku ma ich 81.
    }
Refusal-FirstBoard = To pierwsza plansza.
Refusal-LastBoard = To ostatnia plansza.
Refusal-NoOtherUnsolved = Nie ma już innej planszy do rozwiązania. Dodaj nową.
Refusal-NoSuchTechnique = Nie ma techniki o nazwie „{ $value }”.
Refusal-NoPosition = Ta technika ({ $value }) jest tak rzadka, że nie udało się znaleźć dla niej pozycji. Spróbuj
    jeszcze raz albo wybierz inną.
Refusal-NotInPractice = To działa tylko na planszy z pliku. Najpierw zakończ ćwiczenie.
Refusal-PracticeRestarted = Ćwiczenie zostało przerwane, więc zaczyna się od nowej pozycji.
Refusal-StruckEarlier = Tego kandydata wykluczył wcześniejszy krok, więc pozostaje skreślony.
Refusal-WrongAnswer = Nie: { $is_strike ->
        [true] cyfry { $digit } w { $cell } nie da się wykluczyć
       *[false] w { $cell } nie ma cyfry { $digit }
    }. Poszukaj jeszcze raz albo poproś o podpowiedź.
Refusal-DoesNotFollow = To prawda, ale nie wynika z tej techniki ({ $value }). Poszukaj jeszcze raz albo poproś
    o podpowiedź.
Refusal-ReadOnly = Plik jest tylko do odczytu, więc ruch nie został wykonany.
Refusal-NoBoard = W tej linii nie ma planszy.
Refusal-Damaged = Ta linia jest uszkodzona. Najpierw ją napraw.
Refusal-DamagedInView = Ta linia jest uszkodzona. Napraw ją, aby grać dalej.
Refusal-Sound = Ta linia nie wymaga naprawy.
Refusal-Hopeless = Z tej linii nie da się odzyskać planszy.
Refusal-NoPuzzle = Nie ma tu sudoku do przekształcenia.
Refusal-FixDoesNotApply = Tej poprawki nie da się tu zastosować.
Refusal-Gone = Tej planszy nie ma już w pliku: usunięto jej linię albo zmieniono numer.
Refusal-GivensChanged = Wzorzec zdążył się zmienić.
Refusal-NoId = W tej linii nie ma numeru planszy.
Refusal-InvalidId = Ta plansza nie ma poprawnego numeru. Nadaj go, aby grać dalej.
Refusal-SharedId = Inna plansza ma ten sam numer. Nadaj jednej z nich wolny numer, aby grać dalej.
Refusal-NotANumber = Numer może się składać tylko z cyfr od 0 do 9.
Refusal-IdTaken = Numer { $id } jest już użyty w { $line ->
        [none] uszkodzonej linii
       *[some] linii { $line }
    }. Wolny jest numer { $free }.
Refusal-NothingToRepair = Żadna linia tego pliku nie wymaga naprawy.
Refusal-NotOurs = W tym pliku nie ma żadnej planszy w formacie gry.
Refusal-NoSafeRepair = W pliku nie ma uszkodzeń, które dałoby się bezpiecznie naprawić.
Refusal-TooManyBytes = Ten plik ma ponad 256 MiB, więc nie został wczytany.
Refusal-TooManyLines = Ten plik ma ponad milion linii, więc nie został wczytany.
Refusal-Binary = Ten plik nie zawiera tekstu: mogła go uszkodzić awaria albo nie jest to lista plansz gry.

## Solving and hints

Verdict-Unique = jedno rozwiązanie
Verdict-RowOrder = zapisana wierszami
Verdict-GivenConflict = brak rozwiązania: konflikt we wzorcu
Verdict-NoSolution = brak rozwiązania
Verdict-Multiple = wiele rozwiązań
Verdict-Undecided = zbyt trudna do sprawdzenia

Rated = { $difficulty }{ $hardest ->
        [none] {""}
       *[some] {" "}{ $hardest }
    }
Hardest = { $rating }
Decimal = { $whole },{ $tenths }

Solved = Rozwiązano{ solve-caveats }.
solve-caveats = { $is_unique ->
        [false] {" "}(na jeden z możliwych sposobów)
       *[true] {""}
    }{ replacing }
replacing = { $replaced ->
        [0] {""}
       *[other] , zastępując { wrong-entries }
    }
wrong-entries = { $replaced } { $replaced ->
        [one] błędny wpis
        [few] błędne wpisy
       *[many] błędnych wpisów
    }

Hint = { JOIN($steps, "\u000A") }
HintStep-Deduced = { $value }
HintStep-WrongEntry = { $is_unique ->
        [true] Cyfra { $digit } w { $cell } nie zgadza się z rozwiązaniem, więc zostaje usunięta.
       *[false] Z cyfrą { $digit } w { $cell } planszy nie da się rozwiązać, więc ten wpis zostaje
            usunięty.
    }{ $more ->
        [0] {""}
        [one] {" "}Został jeszcze { $more } błędny wpis.
        [few] {" "}Zostały jeszcze { $more } błędne wpisy.
       *[many] {" "}Zostało jeszcze { $more } błędnych wpisów.
    }
HintStep-Revealed = Techniki znane programowi nie dają tu żadnej cyfry, więc cyfra { $digit } w { $cell }
    pochodzi wprost z rozwiązania.

LongHint = W { $cell } jest { $digit }. { $steps ->
        [one] Wynika to z długiego łańcucha ({ $technique }).
        [few] Uzasadnienie ma { $steps } kroki (najtrudniejszy: { $technique }).
       *[many] Uzasadnienie ma { $steps } kroków (najtrudniejszy: { $technique }).
    }
see-the-steps = { $hint } Aby prześledzić rozumowanie, cofnij ruch i poproś o podpowiedź na planszy albo
    uruchom `sudoku-lsp hint`.

Nudge-Look = Szukaj w { unit-loc }. Technika: { $technique }.{ $steps ->
        [1] {""}
       *[other] {" "}To pierwszy z { $steps } kroków do następnej cyfry.
    }
Nudge-CheckEntries = Sprawdź swoje wpisy w { unit-loc }: jeden jest błędny.
Nudge-CheckMarks = Sprawdź notatki w { unit-loc }: skreślona jest cyfra, która może tam być.
Nudge-Stuck = Techniki znane programowi nie dają tu żadnej cyfry. Podpowiedź odsłoni jedną z cyfr
    rozwiązania.

## Why a puzzle is not imported

Doubt-LongLine = ta linia ma ponad 64 KiB [too-large]
Doubt-TooMany = tego nie wczytano, bo źródło może zawierać najwyżej milion sudoku, 100 000 nieczytelnych,
    500 000 wierszy bez pustej linii i 100 poziomów zagnieżdżenia JSON. Podziel plik [too-large]
Doubt-DamagedBoard = ta plansza jest uszkodzona. Najpierw napraw jej plik poleceniem `sudoku-lsp repair`
Doubt-Rounded = arkusz kalkulacyjny uznał to sudoku za liczbę i zaokrąglił ją albo zapisał jak 7E+80, więc cyfry
    przepadły. Sformatuj kolumnę jako tekst i zapisz plik ponownie z oryginalnych danych
Doubt-PuzzleLength = to sudoku ma { cells } zamiast 81{ $may_have_lost_zeros ->
        [true] {"."} Czy arkusz kalkulacyjny nie obciął zer na początku?
       *[false] {""}
    }
Doubt-Packed = to może być sudoku zakodowane przez inny program, a takiego zapisu nie da się odczytać.
    Zapisz je w tamtym programie jako 81 cyfr
Doubt-Leftovers = cyfry od tej linii do linii { $last_line } mogą być sudoku, ale nie tworzą ani ciągu 81 pól,
    ani dziewięciu wierszy po dziewięć. W każde puste pole wpisz kropkę lub 0
Doubt-RowCount = { $rows ->
        [one] to sudoku ma 1 wiersz zamiast 9
        [few] od tej linii do linii { $last_line } są { $rows } wiersze, a sudoku ma ich 9
       *[many] od tej linii do linii { $last_line } jest { $rows } wierszy, a sudoku ma ich 9
    }. Jeśli wiersz arkusza jest pusty, wpisz w jego pola kropkę lub 0
Doubt-RowLength = ta linia ma { cells }, a wiersz ma ich 9, całe sudoku zaś 81. W puste pola wpisz kropkę lub 0
Doubt-NotACell = { VARIANT($value) ->
        [none] zamiast cyfry lub pustego pola jest tu tekst albo dłuższa liczba
        [Unreadable] jest tu znak, którego nie da się odczytać. Zapisz plik w kodowaniu UTF-8
       *[other] zamiast cyfry lub pustego pola jest tu { $value }
    }
Doubt-Misaligned = pola od tego miejsca nie tworzą poprawnego sudoku: wierszy lub pól może być za mało
    albo za dużo. Sprawdź je, w puste wpisz kropkę lub 0 i wstaw pustą linię przed każdym sudoku i po nim
Doubt-NoGivens = to sudoku jest puste
Doubt-Clashes = to nie jest sudoku: wiele cyfr powtarza się w wierszu, kolumnie lub kwadracie
Doubt-BoxOrder = to sudoku jest chyba zapisane kwadratami. Zapisz je wierszami
Doubt-Solution = tu nie ma pustych pól, czyli to rozwiązanie, a samego sudoku nie znaleziono
Doubt-PencilMarks = to notatki, z których nie wynika, które cyfry należą do wzorca
Doubt-Progress = to rozpoczęta gra, ale nie udało się odczytać samego sudoku
Doubt-InComment = to sudoku jest w komentarzu. Aby je zaimportować, usuń sprzed niego znak komentarza
Doubt-Broken = { $format } jest tu uszkodzony, więc nie wczytano go do końca. Szczegóły po angielsku: { $cause }
Doubt-SavedGame = ta zapisana gra jest uszkodzona albo pochodzi z nowszej wersji programu
cells = { $cells } { $cells ->
        [one] pole
        [few] pola
       *[many] pól
    }

## Pictures

Legend-Given = wzorzec
Legend-Entry = wpis
Legend-Hint = podpowiedź
Legend-Conflict = konflikt
Legend-Unreadable = nieczytelne
Legend-Cursor = kursor

## Diagnostics

ShortList = { $more ->
        [0] { AND($named) }
       *[other] { JOIN($named, ", ") } i jeszcze { $more }
    }
layout = Plansza ma postać Wzorzec|Typ|Stan|Numer
converted-by = {" "}Jeśli to sudoku z innego programu, przekształci je { $door ->
        [command-line] `sudoku-lsp import`
       *[other] szybka poprawka
    }.
mended-by = {" "}Naprawi to { $is_of_bytes ->
        [true] { $door ->
            [vscode] polecenie „Zapisz w formacie gry”
            [neovim] `:Sudoku save`
           *[other] `sudoku-lsp fmt`
        }
       *[false] { $door ->
            [vscode] szybka poprawka albo „Napraw plik”
            [neovim] `:Sudoku repair`
            [editor] akcja „Napraw plik”
           *[command-line] `sudoku-lsp repair --write`
        }
    }.

BlankLine = Ta linia jest pusta, a gra każdą linię traktuje jak planszę.
NotABoard = { $is_piece_of_board ->
        [true] To wygląda na kawałek planszy rozbitej na kilka linii.
       *[false] Ta linia nie jest planszą. Gra nie dopuszcza tytułów, nagłówków ani komentarzy.
    }

Shape-OtherSeparator = Pola tej linii rozdziela { $value }, a gra wymaga znaku „|”.
Shape-BarAfterId = Po numerze jest znak „|”, a linia musi się kończyć numerem.
Shape-RunTogether = W tej linii { $value ->
        [one] jest { $value } plansza
        [few] skleiły się { $value } plansze
       *[many] skleiło się { $value } plansz
    }. Każda musi być w osobnej linii.
Shape-BarePuzzle = To tylko 81 znaków sudoku, w zapisie innych
    programów. { layout }.
Shape-GridRow = To wygląda na jeden wiersz sudoku. { layout } i zajmuje jedną
    linię.
Shape-Title = To wygląda na tytuł lub komentarz, a gra dopuszcza tylko plansze.
Shape-Separators = { $value ->
        [0] W tej linii nie ma znaków „|”, a muszą być 3. { layout } i zajmuje jedną linię.
        [1] { too-few-separators }
        [2] { too-few-separators }
       *[other] Ta linia ma { separators }, a musi mieć dokładnie 3. { layout }.
    }
too-few-separators = Ta linia ma { separators } zamiast 3: brakuje pola albo plansza jest rozbita na kilka
    linii. { layout }.
separators = { $value } { $value ->
        [one] znak
        [few] znaki
       *[many] znaków
    } „|”

MergeConflict = To znacznik konfliktu. Git lub program do synchronizacji zostawia go tam, gdzie dwie
    wersje pliku się różnią. Gra go nie odczyta.

FieldLength = Pole { $field } ma { $length } { $length ->
        [one] znak
        [few] znaki
       *[many] znaków
    } (o { $difference } za { $is_short ->
        [true] mało
       *[false] dużo
    }), a musi mieć 81, po jednym na każde pole planszy.{ VARIANT($field) ->
        [Type] {""}
       *[other] {" "}Spacje też się liczą: każda to puste pole.
    }

InvalidCharacter = W polu { $field }{ $cell ->
        [none] {""}
       *[some] {" "}na pozycji { $cell }
    } jest { $found }, a dozwolone są tylko { VARIANT($field) ->
        [Type] małe litery p (puste pole), w (wzorzec), u (wpis) i h (podpowiedź)
       *[other] cyfry od 1 do 9 i zwykła spacja, która oznacza brak cyfry
    }.{ $more ->
        [0] {""}
        [one] {" "}Jest tu jeszcze { $more } niedozwolony znak.
        [few] {" "}Są tu jeszcze { $more } niedozwolone znaki.
       *[many] {" "}Jest tu jeszcze { $more } niedozwolonych znaków.
    }

TypeMismatch = { $mismatch ->
        [UnmarkedGiven] Pole Wzorzec ma na pozycji { $cell } cyfrę { $given }, ale { type-says }. Cyfra
            wzorca wymaga litery „w” i tej samej cyfry w polu Stan.
        [GivenNotInState] Pole Stan nie ma cyfry na pozycji { $cell }, a musi powtarzać cyfrę { $given } z
            pola Wzorzec.
        [UnmarkedEntry] Pole Stan ma na pozycji { $cell } cyfrę { $digit }, ale { type-says }. Wpis wymaga
            litery „u”.
        [MarkedButEmpty] Na pozycji { $cell } nie ma cyfry, ale { type-says }. Puste pole wymaga litery
            „p”.
        [DigitsDiffer] Pole Stan ma na pozycji { $cell } cyfrę { $digit }, a pole Wzorzec cyfrę { $given }.
            Cyfra wzorca musi być w obu taka sama.
        [EntryInPattern] Pole Wzorzec ma na pozycji { $cell } cyfrę { $given }, ale { type-says }. W polu
            Wzorzec mogą być tylko cyfry oznaczone literą „w”.
       *[GivenNotInPattern] Pole Wzorzec nie ma cyfry na pozycji { $cell }, ale { type-says }, a pole Stan
            cyfrę { $digit }. Cyfra wzorca musi być i w polu Wzorzec, i w polu Stan.
    }{ $more ->
        [0] {""}
        [one] {" "}Niezgodność jest jeszcze w { $more } miejscu.
       *[other] {" "}Niezgodności są jeszcze w { $more } miejscach.
    }
type-says = pole Typ ma tam „{ $letter }” ({ $kind })
SameCell = { $cell } w polu { $field }

InvalidId-Missing = Brakuje numeru planszy: po ostatnim znaku „|” musi być liczba.
InvalidId-NotADigit = W numerze jest { $value }, a dozwolone są tylko cyfry od 0 do 9.
DuplicateId = Numer { $id } występuje też w { $twins ->
        [one] linii
       *[other] liniach
    } { $lines }. Każda plansza musi mieć własny.
SameId = Ten sam numer

Utf16 = Plik jest zapisany w kodowaniu UTF-16 (w Notatniku „Unicode”), którego gra nie
    odczyta.
ByteOrderMark = Plik zaczyna się od niewidocznego znacznika BOM, który gra uznałaby za część pierwszej
    planszy.
LineEnding = { $found ->
        [none] Ostatnia linia nie ma zakończenia
       *[some] Na końcu tej linii jest { $found }
    }, a gra wymaga, by każda linia kończyła się jak w systemie Windows, znakami CRLF.
LineTooLong = Ta linia ma ponad { $kibibytes } KiB, więc nie została wczytana. Plansza zajmuje około 250
    znaków.
TooManyProblems = W tym pliku { $total ->
        [one] jest { $total } problem
        [few] są { $total } problemy
       *[many] jest { $total } problemów
    }, a widać tylko { $shown }. Kolejne pojawią się po naprawieniu tych.

Undecided = Programowi nie udało się ustalić, czy to sudoku ma jedno rozwiązanie.
RowOrder = To sudoku jest chyba zapisane wierszami, a gra czyta je kwadratami, więc pomieszałaby cyfry.
NoSolution = To sudoku nie ma rozwiązania, choć we wzorcu nie ma konfliktu. Może któraś cyfra jest źle
    przepisana.
MultipleSolutions-TooFewGivens = { $value ->
        [0] Ta plansza nie ma jeszcze wzorca, więc ma wiele rozwiązań.
       *[other] To sudoku ma więcej niż jedno rozwiązanie: wzorzec liczy { $value } { $value ->
            [one] cyfrę
            [few] cyfry
           *[many] cyfr
        }, a potrzeba co najmniej 17.
    }
MultipleSolutions-Differ = To sudoku ma więcej niż jedno rozwiązanie. Prawdopodobnie brakuje cyfry
    wzorca{ COUNT($missing) ->
        [0] {""}
       *[other] {" "}w { OR($missing) }
    }.{ COUNT($cells) ->
        [0] {""}
       *[other] {" "}{ $are_all ->
            [true] Rozwiązania różnią się tylko w { AND($cells) }.
           *[false] Rozwiązania różnią się między innymi w { AND($cells) }.
        }
    }
DuplicatePuzzle = To samo sudoku jest już w linii { $line }.
SamePuzzle = To samo sudoku

Digit = { CAPITAL($kind) } { $digit } w { $cell }
Rival = { $cell } ({ $unit })
Clash = { $place } jest w konflikcie z cyfrą { $digit } w { AND($rivals) }.{ $others ->
        [none] {""}
       *[some] {" "}Inne pola w konflikcie: { $others }.
    }
WrongEntry = { $place } na razie nie łamie zasad, ale nie zgadza się z rozwiązaniem.{ $others ->
        [none] {""}
       *[some] {" "}Inne pola z błędem: { $others }.
    }

BadSeverity-UnknownCode = Ustawienie sudoku.severity: { $value } nie jest kodem problemu.
BadSeverity-UnknownLevel = Ustawienie sudoku.severity: { $value } nie jest żadną z wartości: error, warning,
    information, hint, off.
BadSeverity-StaysAnError = Ustawienie sudoku.severity: { $value } uniemożliwia działanie gry, więc
    pozostaje błędem.

## What each code means, and what to do

means-blank-line = Gra każdą linię pliku traktuje jak planszę, więc przez pustą linię przestaje działać.
remedy-blank-line = Usuń tę linię albo uruchom `sudoku-lsp fmt`.
without-an-editor = Bez edytora uruchom `sudoku-lsp repair --write` albo wybierz „Napraw” na stronie programu.
means-not-a-board = W tej linii jest tytuł, uwaga lub inny tekst, a gra dopuszcza tylko plansze. Może to
    też być kawałek planszy rozbitej na kilka linii. A może to w ogóle nie jest plik gry.
remedy-not-a-board = Użyj szybkiej poprawki, która połączy kawałki planszy albo usunie linię.
    { without-an-editor }
means-merge-conflict = Git lub program do synchronizacji znalazł dwie wersje tych linii i zapisał w pliku
    obie, między znacznikami. Gra tego nie odczyta.
remedy-merge-conflict = Użyj szybkiej poprawki albo uruchom `sudoku-lsp repair --write`. Oba sposoby
    scalają wersje pole po polu.
means-field-count = Plansza to cztery pola w jednej linii, rozdzielone znakiem `|`: Wzorzec, Typ, Stan i
    numer. W tej linii jest ich za mało albo za dużo. Zwykle ktoś dodał lub usunął koniec linii albo
    wkleił sudoku z innego programu.
remedy-field-count = Użyj szybkiej poprawki. Jej nazwa mówi, czy połączy, rozdzieli, przekształci, czy
    naprawi linię.
    { without-an-editor }
means-field-length = Wzorzec, Typ i Stan mają po 81 znaków, po jednym na każde pole planszy, a spacje też
    się liczą. Tutaj przybył lub ubył znak, więc dalsze cyfry trafiłyby w złe miejsca.
remedy-field-length = Użyj polecenia „Napraw linię”. Dwa pozostałe pola zwykle zdradzają, gdzie jest
    pomyłka.
    { without-an-editor }
means-invalid-character = W polach Wzorzec i Stan mogą być tylko cyfry od 1 do 9 i zwykłe spacje, a w polu
    Typ tylko małe litery p, w, u oraz h. Niektóre błędne znaki wyglądają zupełnie jak spacja.
remedy-invalid-character = Użyj polecenia „Napraw linię” albo zastąp zaznaczony znak właściwym.
    { without-an-editor }
means-type-mismatch = Każde pole planszy ma swój znak w polach Wzorzec, Typ i Stan, a te trzy znaki muszą
    do siebie pasować. Cyfra wzorca jest w polach Wzorzec i Stan, z literą `w` w polu Typ. Twoja cyfra
    jest w polu Stan, z literą `u`, a podpowiedź z literą `h`. Puste pole to dwie spacje i `p`.
remedy-type-mismatch = Użyj polecenia „Napraw linię”. Gdy grasz na planszy, wszystkie trzy pola wypełniają
    się same.
    { without-an-editor }
means-invalid-id = Linia kończy się numerem planszy. Tutaj go brakuje albo jest w nim coś poza cyframi.
remedy-invalid-id = Użyj szybkiej poprawki, która nada planszy wolny numer.
    { without-an-editor }
means-duplicate-id = Dwie plansze mają ten sam numer, a gra wymaga, by każda miała inny. To częsty skutek
    skopiowania linii.
remedy-duplicate-id = Użyj szybkiej poprawki na nowszej planszy, aby nadać jej wolny numer.
    { without-an-editor }
means-encoding = Plik jest zapisany w kodowaniu UTF-16. Notatnik nazywa je „Unicode”, a Windows PowerShell
    używa go przy zapisie przez `>`. Gra go nie odczyta.
remedy-encoding = Użyj polecenia „Zapisz w formacie gry” albo uruchom `sudoku-lsp fmt`.
means-byte-order-mark = Edytor wstawił na początku pliku niewidoczny znacznik. Gra uznałaby go za część
    pierwszej planszy.
remedy-byte-order-mark = Użyj polecenia „Zapisz w formacie gry” albo uruchom `sudoku-lsp fmt`.
means-line-ending = Gra wymaga, by każda linia, także ostatnia, kończyła się jak w systemie Windows, znakami CRLF.
remedy-line-ending = Użyj polecenia „Zapisz w formacie gry” albo uruchom `sudoku-lsp fmt`.
means-too-large = Plik może mieć najwyżej milion linii i 256 MiB, a linia 64 KiB. Tego, co przekracza
    limit, program nie czyta ani nie zmienia.
remedy-too-large = Sprawdź, czy to na pewno plik gry. Jeśli tak, podziel go.
means-too-many-problems = Edytor pokazuje najwyżej 500 problemów, zaczynając od najpoważniejszych. W tym
    pliku jest ich więcej.
remedy-too-many-problems = Użyj polecenia „Napraw plik” albo uruchom `sudoku-lsp check`, aby zobaczyć
    wszystkie.
means-undecided = Na każde sudoku program ma stały limit obliczeń i tutaj go wyczerpał. Sama linia jest
    poprawna.
remedy-undecided = Jeśli dopiero wpisujesz to sudoku, pisz dalej. Im więcej cyfr we wzorcu, tym łatwiej
    sprawdzić sudoku.
means-row-order = Gra zapisuje planszę kwadratami: pierwsze dziewięć znaków to lewy górny kwadrat. To
    sudoku ma sens tylko czytane wierszami, więc gra pomieszałaby cyfry.
remedy-row-order = Użyj szybkiej poprawki „Przekształć z zapisu wierszami”. Bez edytora skopiuj pierwszych 81
    znaków linii, zamień spacje na kropki i dodaj je jako nowe sudoku.
means-given-conflict = Ta sama cyfra wzorca występuje dwa razy w jednym wierszu, kolumnie lub kwadracie,
    więc sudoku nie da się rozwiązać. Jedna z tych cyfr jest pewnie źle przepisana.
remedy-given-conflict = Porównaj oba pola z oryginałem. Szybkie poprawki podają najbardziej prawdopodobne
    pomyłki.
means-no-solution = We wzorcu nie ma konfliktu, a mimo to planszy nie da się wypełnić. Pewnie któraś cyfra
    wzorca jest błędna albo stoi w złym polu.
remedy-no-solution = Szybkie poprawki podają najbardziej prawdopodobne pomyłki. Porównaj je z oryginałem.
means-multiple-solutions = Planszę można wypełnić na więcej niż jeden sposób, więc sama logika nie
    wystarczy, by ją dokończyć. Pewnie we wzorcu brakuje cyfry albo któraś jest błędna.
remedy-multiple-solutions = Porównaj z oryginałem pola wymienione w komunikacie i przejrzyj szybkie
    poprawki. Jeśli dopiero wpisujesz to sudoku, pisz dalej.
means-entry-conflict = Cyfra wpisana podczas gry powtarza się w swoim wierszu, kolumnie lub kwadracie. Gra
    mimo to otworzy plik.
remedy-entry-conflict = Usuń tę cyfrę albo poproś o podpowiedź, która zrobi to za ciebie.
means-wrong-entry = Ta cyfra na razie nie łamie zasad, ale w rozwiązaniu w tym polu jest inna.
remedy-wrong-entry = Usuń tę cyfrę albo poproś o podpowiedź. Aby grać bez tej pomocy, wyłącz `wrong-entry`
    w ustawieniu `sudoku.severity`.
means-duplicate-puzzle = Jedna z wcześniejszych linii ma ten sam wzorzec. To w niczym nie przeszkadza, a
    każda kopia ma własny stan gry.
remedy-duplicate-puzzle = Jeśli nie potrzebujesz obu plansz, usuń jedną.

## Actions

ActionName = { $value ->
        [join] Połącz rozbite plansze
        [split] Rozdziel sklejone plansze
        [convert] Przekształć na plansze
        [renormalize] Napraw linię
        [free-id] Nadaj wolne numery
        [from-row-order] Przekształć z zapisu wierszami
        [delete-line] Usuń puste linie i tytuły
        [fix-all] Wykonaj wszystkie bezpieczne naprawy w pliku
        [repair] Napraw plik
        [merge] Scal konflikty
        [typo] Popraw pomyłkę we wzorcu
        [solve] Rozwiąż
        [hint] Podpowiedz
        [nudge] Daj wskazówkę
        [fill] Wpisz single
        [reset] Zacznij od nowa
        [duplicate] Zapisz jako nowe plansze
        [promote] Utwórz nowe plansze z wpisami we wzorcu
        [promote-in-place] Dołącz wpisy do wzorca
        [copy] Kopiuj w zapisie wierszami
        [delete-board] Usuń plansze
       *[other] { $value }
    }

LineFix-Join = Połącz linie od { $first } do { $last } w jedną planszę
LineFix-Split = Rozdziel na { $value } { $value ->
        [one] planszę
        [few] plansze
       *[many] plansz
    }
LineFix-DeleteBlank = Usuń tę pustą linię
LineFix-DeleteWords = Usuń tę linię
RepairTitle-Lines = Napraw linię: { LOWER($value) }
RepairTitle-Blank = Napraw linię: usuń pustą linię
RepairTitle-Likeliest = Napraw linię: { $value }
RepairTitle-Reading = { CAPITAL($value) }
WithId-Kept = { $value }
WithId-Changed = { $assumed }; ustaw numer { $id }
WithId-Alone = ustaw numer { $value }
MergeBlock = Scal obie wersje z tego konfliktu
GiveFreeId = Nadaj tej planszy wolny numer { $value }
ConvertPuzzles = Przekształć na { $count ->
        [one] planszę o numerze { $id }
        [few] { $count } plansze, pierwszą o numerze { $id }
       *[many] { $count } plansz, pierwszą o numerze { $id }
    }

MoveTitle-Solve = Rozwiąż{ solve-caveats }
MoveTitle-PlaceDigit = Podpowiedz: wpisz jedną cyfrę
MoveTitle-ClearEntry = Podpowiedz: usuń błędny wpis
MoveTitle-Fill = Wpisz { $value } { $value ->
        [one] singiel
        [few] single
       *[many] singli
    }
MoveTitle-Reset = Zacznij od nowa, usuwając { entries }
entries = { $entries } { $entries ->
        [one] wpis
        [few] wpisy
       *[many] wpisów
    }

BoardTitle-Duplicate = Zapisz jako nową planszę o numerze { $value }
BoardTitle-Promote = Utwórz nową planszę o numerze { $value } z wpisami we wzorcu
BoardTitle-PromoteInPlace = Dołącz wpisy do wzorca, zmieniając to sudoku
BoardTitle-Delete = Usuń tę planszę{ $entries ->
        [0] {""}
       *[other] , a z nią { entries }
    }

Summary-OneLine = { $title } (linia { $line })
Summary-Lines = { $id ->
        [fix-all] { $action } ({ $lines } { $lines ->
            [one] linia
            [few] linie
           *[many] linii
        })
        [solve] Rozwiąż { boards }{ $uncertain ->
            [0] {""}
           *[other] {" "}(w tym { $uncertain } na jeden z możliwych sposobów)
        }{ $entries ->
            [0] {""}
           *[other] , zastępując { $entries } { $entries ->
                [one] błędny wpis
                [few] błędne wpisy
               *[many] błędnych wpisów
            }
        }
        [reset] Zacznij od nowa { boards }, usuwając { entries }
        [renormalize] Napraw { lines }{ $uncertain ->
            [0] {""}
           *[other] {" "}(w tym { $uncertain } na podstawie domysłu, co grozi utratą cyfr)
        }
        [delete-board] Usuń { boards }{ $entries ->
            [0] {""}
           *[other] , a z nimi { entries }
        }
        [promote-in-place] { $action }, zmieniając { boards }
        [copy] Kopiuj { boards } w zapisie wierszami
        [hint] { Summary-Boards }
        [fill] { Summary-Boards }
       *[other] { $action } ({ $lines })
    }
Summary-Boards = { $action } na { $lines } { $lines ->
        [one] planszy
       *[other] planszach
    }
Summary-Unseen = { $id ->
        [renormalize] Napraw { $lines } { $lines ->
            [one] zaznaczoną linię
            [few] zaznaczone linie
           *[many] zaznaczonych linii
        }, w razie wątpliwości zgadując, co grozi utratą cyfr
       *[other] { $action }{ $id ->
            [solve] {" "}plansze
           *[other] {""}
        } w { $lines } { $lines ->
            [one] zaznaczonej linii
           *[other] zaznaczonych liniach
        }
    }{ $id ->
        [solve] , zastępując błędne wpisy
        [reset] , usuwając wszystkie wpisy
        [delete-board] , razem ze wszystkimi wpisami
       *[other] {""}
    }
# Both in the accusative, which `repaired` needs too.
lines = { $lines } { $lines ->
        [one] linię
        [few] linie
       *[many] linii
    }
boards = { $lines } { $lines ->
        [one] planszę
        [few] plansze
       *[many] plansz
    }
LineNotes = { JOIN($named, "\u000A") }{ $more ->
        [0] {""}
       *[other] {"\u000A"}I jeszcze { $more }.
    }

## The board in an editor

BoardName = Plansza { $value ->
        [none] bez numeru
       *[some] { $value }
    }
Progress-Solved = rozwiązana
Progress-Filled = wypełniono { $value } z 81

Salvage-BadId = Uszkodzona linia: brakuje numeru albo nie jest on liczbą.
Salvage-TooLong = Ta linia jest za długa, by ją wczytać.
Salvage-SafeRepair = Uszkodzona linia: tak będzie wyglądać plansza po użyciu polecenia „Napraw linię”.
Salvage-BarePuzzle = To jeszcze nie plansza, tylko same cyfry sudoku, odczytane wierszami.
Salvage-Likeliest = Uszkodzona linia: tak najprawdopodobniej wyglądała plansza.
Salvage-Nothing = Uszkodzona linia: nie da się z niej odczytać planszy.

CellContent-Unreadable = nieczytelne
CellContent-Empty = puste
CellContent-Digit = { $kind } { $digit }{ $is_in_conflict ->
        [true] , w konflikcie
       *[false] {""}
    }

KeyRemark-GivenStays = Cyfry wzorca nie można zmienić w polu Stan.
KeyRemark-NewPuzzle = Inny wzorzec to inne sudoku, więc ta plansza ma teraz numer { $value }. Twoje
    postępy zostały w linii powyżej.
KeyRemark-Pasted = { $count ->
        [one] Wklejone sudoku to teraz plansza { $id }, w linii poniżej.
        [few] Wklejone sudoku dodano pod tą linią jako { $count } plansze. Pierwsza ma numer { $id }.
       *[many] Wklejone sudoku dodano pod tą linią jako { $count } plansz. Pierwsza ma numer { $id }.
    }

NewBoard = Nowa pusta plansza
Suggestion-Board = o numerze { $value }
Suggestion-FreeId = następny wolny numer
Suggestion-Digit = { $kind } w { $cell }, { $legal ->
        [one] jedyna dozwolona cyfra
       *[other] jedna z { $legal } dozwolonych cyfr
    }

heading = { $name }{ COUNT($facts) ->
        [0] {""}
       *[other] : { JOIN($facts, ", ") }
    }
cursor = { $cell }: { $content }
cell-label = wiersz { $row }, kolumna { $column }: { $content }
no-board = Brak planszy
damaged = uszkodzona
open-board = Otwórz planszę
KeyRemark-Refused = { $value }
continued-as-new = Inny wzorzec to inne sudoku, więc powstała nowa plansza { $id }. Twoje postępy zostały na
    poprzedniej.
pasted-at-end = { $count ->
        [one] Wklejone sudoku to nowa plansza { $id }.
        [few] Wklejone sudoku dodano jako { $count } nowe plansze. Pierwsza ma numer { $id }.
       *[many] Wklejone sudoku dodano jako { $count } nowych plansz. Pierwsza ma numer { $id }.
    }{ $unread ->
        [0] {""}
       *[other] {" "}Liczba sudoku, których nie udało się odczytać: { $unread }.
    }
check-counted = { $count ->
        [0] Żaden wpis nie jest błędny.
        [one] Jeden wpis jest błędny. Sprawdź jeszcze raz, aby zobaczyć który.
        [few] { $count } wpisy są błędne. Sprawdź jeszcze raz, aby zobaczyć które.
       *[many] { $count } wpisów jest błędnych. Sprawdź jeszcze raz, aby zobaczyć które.
    }
check-shown = { $count ->
        [one] Błędny jest wpis w { $cells }.
       *[other] Błędne są wpisy w { AND($cells) }.
    }
rewound = Plansza wróciła do stanu sprzed błędu: zmieniono { cells }. Można to cofnąć.
stage-heading = { $stage ->
        [0] Gdzie szukać
       *[other] { $stages ->
            [1] Krok
           *[other] Część { $stage } z { $stages }
        }
    }
stage-next = { $is_last ->
        [true] Zastosuj
       *[false] { $stage ->
            [0] Wyjaśnij
           *[other] Dalej
        }
    }
puzzle-is-sound = To sudoku ma dokładnie jedno rozwiązanie.
well-done = Rozwiązane. Brawo!
seems-mistyped = { VARIANT($verdict) ->
        [Multiple] To sudoku ma więcej niż jedno rozwiązanie: we wzorcu może brakować cyfry albo któraś jest
            błędna.
       *[other] To sudoku nie ma rozwiązania, więc we wzorcu jest zapewne pomyłka.
    }
too-few-givens = Ta plansza ma za mało cyfr wzorca, aby na niej grać.
full-but-wrong = Wszystkie pola są wypełnione, ale któryś wpis jest błędny.
button-mend = Napraw linię
button-play = Graj
button-next = Następna plansza
button-typo = Znajdź pomyłkę
button-givens = Wpisz wzorzec
button-rewind = Wróć do stanu sprzed błędu
button-check = Sprawdź
button-position = { $is_answered ->
        [true] Następna pozycja
       *[false] Pomiń tę pozycję
    }
practise = Ćwicz: { $technique }
practice-title = Ćwiczenie: { $technique }
practice-source = { $id ->
        [none] nowe sudoku
       *[some] z planszy { $id }
    }
practice-score = dobre odpowiedzi: { $right }
practice-task = { $places ->
        [true] Wpisz cyfrę, którą wskazuje ta technika: { $technique }.
       *[false] Skreśl kandydata, którego wyklucza ta technika: { $technique }.
    }
practice-right = { $is_shown ->
        [true] Tak wygląda ten krok ({ $technique }).
       *[false] Dobrze! To wynika z tej techniki ({ $technique }).
    }
marks-not-kept = Notatki i ruchy do cofnięcia znikną po zamknięciu programu, bo nie można użyć jego bazy:
    { $cause }

## The collection

Stage-New = nowa
Stage-Started = rozpoczęta
Stage-Solved = rozwiązana
unsolved = nierozwiązana
duplicates = duplikaty
filler-words = wszystkie plansza sudoku numer nr i lub oraz albo z ze o
unknown-word = Słowo „{ $word }” nie wskazuje żadnych plansz. Wpisz numery, na przykład 2,5-7, słowa takie jak
    „rozpoczęte trudne” lub „duplikaty” albo nazwę techniki.
nothing-selected = Żadna plansza nie pasuje.
remove-needs-selection = Wskaż plansze do usunięcia.
arranged = { $boards ->
        [0] Niczego nie trzeba było zmieniać.
       *[other] { $command ->
            [remove] Usunięto { boards-acc }{ $entries ->
                [0] {""}
               *[other] {" "}oraz { entries }
            }.
            [reset] Usunięto { entries } z { $boards } { $boards ->
                [one] planszy
               *[other] plansz
            }.
           *[sort] Posortowano, przenosząc { boards-acc }.
        }
    }
boards-acc = { $boards } { $boards ->
        [one] planszę
        [few] plansze
       *[many] plansz
    }
standing = { $status }{ VARIANT($status) ->
        [Started] {" "}{ $progress }%
       *[other] {""}
    }
listed = { standing }, { $givens } { $givens ->
        [one] cyfra
        [few] cyfry
       *[many] cyfr
    } wzorca{ $rated ->
        [none] {""}
       *[some] , { $rated }
    }{ VARIANT($technique) ->
        [none] {""}
       *[some] , { $technique }
    }{ VARIANT($flaw) ->
        [none] {""}
       *[some] , { $flaw }
    }
MissingIds = o numerze { JOIN($value, ", ", " ani ") }
no-such-board = W tym pliku nie ma planszy { $missing }.
bad-id-list = Wpisz numer planszy albo listę, na przykład 2,5-7. Zakres zaczyna się od mniejszego numeru.
nothing-to-print = Nie ma żadnej poprawnej planszy do wydrukowania.
not-printed = { $count ->
        [one] Linia { $lines } jest uszkodzona, więc nie ma jej na wydruku.
       *[other] Linie { $lines } są uszkodzone, więc nie ma ich na wydruku.
    }
printed-unsolved = { $count ->
        [one] Plansza { $ids } nie ma jednoznacznego rozwiązania.
       *[other] Plansze { $ids } nie mają jednoznacznych rozwiązań.
    }
page-not-saved = Nie udało się zapisać strony do druku: { $cause }

PageText-Language = pl
PageText-Title = Sudoku
PageText-Solutions = Rozwiązania
PageText-Board = Plansza { $value }
PageText-Caption = { $value }
PageText-Sheet = Strona { $number } z { $sheets }

## The server

solving = Sprawdzanie rozwiązań
solving-stopped = Przerwano sprawdzanie rozwiązań. { $left ->
        [one] Została { $left } plansza
        [few] Zostały { $left } plansze
       *[many] Zostało { $left } plansz
    }. Aby dokończyć, otwórz plik ponownie.
formatting = Wykonywanie bezpiecznych napraw
merging = Scalanie obu wersji
printing = Przygotowywanie wydruku
cannot-apply = Ten edytor nie pozwala serwerowi wprowadzać zmian.
not-applied = Edytor nie wprowadził zmiany, więc plik został taki, jaki był.{ $cause ->
        [none] {""}
       *[some] {" "}Podany powód: { $cause }
    }
unknown-code = { $code } nie jest kodem problemu
not-open = Plik nie jest otwarty.
action-is-stale = Plik zmienił się, odkąd zaproponowano tę czynność.
steps-do-not-fit = Te zmiany nie prowadzą do tekstu, który ma serwer.
unknown-command = nieznane polecenie { $command }
save-for-game = { $code ->
        [encoding] Zapisz jako zwykły tekst z końcami linii CRLF
        [byte-order-mark] Zapisz bez znacznika BOM, z końcami linii CRLF
       *[line-ending] Zapisz z końcami linii CRLF
    }
not-on-disk = To nie jest plik na dysku.
not-converted = Nie udało się dostosować pliku { $file } do gry, więc został taki jak po ostatnim
    zapisie: { $cause }

## Files

earlier-version = wcześniejsza wersja
merge-source = Nie można scalić ({ $file }): { $cause }
system-error = { $kind ->
        [NotFound] nie ma takiego pliku ani folderu
        [PermissionDenied] brak uprawnień
        [IsADirectory] to jest folder, a nie plik
        [StorageFull] na dysku nie ma miejsca
        [ReadOnlyFilesystem] dysk jest tylko do odczytu
       *[other] { $text }
    }
not-a-regular-file = to nie jest zwykły plik
read-only = plik jest tylko do odczytu
no-file-matches = żaden plik nie ma takiej nazwy
held-open = plik jest otwarty w innym programie. Zamknij grę albo poczekaj na koniec skanowania
    antywirusowego lub synchronizacji i spróbuj ponownie
left-under-other-name = Windows nie zdołał przywrócić mu nazwy. Plik nazywa się teraz { $backup }
changed-on-disk = plik zmienił się po wczytaniu. Czy gra jest uruchomiona?
cannot-read = nie można odczytać pliku { $file }: { $cause }{ $is_default ->
        [true] {"."} Podaj nazwę pliku albo uruchom polecenie w folderze, w którym jest SudokuKiller.exe
       *[false] {""}
    }
cannot-write = nie można zapisać pliku { $file }, więc został bez zmian: { $cause }
not-ours = w pliku { $file } nie ma żadnej planszy w formacie gry, więc został bez zmian. Jeśli są w nim
    sudoku z innego programu, przekształci je `sudoku-lsp import`

## History

Summary = { COUNT($value) ->
        [0] plansze bez zmian
       *[other] { JOIN($value, "; ") }
    }
SummaryPart-Board = plansza { $id }: { digits-and-cleared }
SummaryPart-Boards = { board-count }: { digits-and-cleared }
SummaryPart-Renumbered = plansza { $old } ma teraz numer { $new }
SummaryPart-ManyRenumbered = zmienione numery plansz: { $value }
SummaryPart-Added = { $boards ->
        [one] nowa plansza { $id }
        [few] { $boards } nowe plansze, pierwsza o numerze { $id }
       *[many] { $boards } nowych plansz, pierwsza o numerze { $id }
    }
SummaryPart-Removed = { $value } { $value ->
        [one] usunięta plansza
        [few] usunięte plansze
       *[many] usuniętych plansz
    }
SummaryPart-Damaged = { $value } { $value ->
        [one] uszkodzona linia
        [few] uszkodzone linie
       *[many] uszkodzonych linii
    }
SummaryPart-Mended = { $value } { $value ->
        [one] naprawiona linia
        [few] naprawione linie
       *[many] naprawionych linii
    }
SummaryPart-Digits = { digits-and-cleared }
SummaryPart-Absent = nie ma jej teraz w pliku
SummaryPart-HasOtherId = ma teraz numer { $value }
digits-and-cleared = { $digits ->
        [0] { cells-cleared }
       *[other] { $digits } { $digits ->
            [one] cyfra
            [few] cyfry
           *[many] cyfr
        }{ $cleared ->
            [0] {""}
           *[other] , { cells-cleared }
        }
    }
cells-cleared = { $cleared } { $cleared ->
        [one] wyczyszczone pole
        [few] wyczyszczone pola
       *[many] wyczyszczonych pól
    }
board-count = { $boards } { $boards ->
        [one] plansza
        [few] plansze
       *[many] plansz
    }
digit-count = { $cells } { $cells ->
        [one] cyfra
        [few] cyfry
       *[many] cyfr
    }
digits-and-boards = { $boards ->
        [0] { digit-count }
       *[other] { $cells ->
            [0] { board-count }
           *[other] { board-count } i { digit-count }
        }
    }
first-version = początek historii: { board-count }
undone-version = cofnięcie zmiany { $number } ({ $summary })
rescued-version = odzyskanie nadpisanych zmian ({ $summary })
author = { $name ->
        [editor] edytor
        [page] przeglądarka
        [game] gra
        [outside] inny program
       *[other] { $name }
    }
StoreError-NoFolder = ten użytkownik nie ma folderu na dane programów. Ustaw zmienną SUDOKU_LSP_HOME
StoreError-Newer = zapisała ją nowsza wersja programu sudoku-lsp
StoreError-Damaged = jest uszkodzona
StoreError-Other = { $value }
PlanError-Store = nie można odczytać historii: { $value }
PlanError-NothingToUndo = nie ma czego cofnąć
PlanError-NoSuchVersion = w historii nie ma wersji { $value }
PlanError-NothingBefore = w historii nie ma nic sprzed wersji { $value }
PlanError-NoSuchBoards = w wersji { $number } nie ma planszy o numerze { OR($ids) }
PlanError-Unreadable = { $value } Możesz za to przywrócić całą wersję
cannot-go-back = { $file }: { $cause }
cannot-read-history = nie można odczytać historii: { $cause }
no-history = { $is_of_boards ->
        [true] W historii pliku { $file } nie ma zmian tych plansz
       *[false] Plik { $file } nie ma jeszcze historii. Zacznie się ona, gdy otworzysz go w edytorze albo
            zmienisz poleceniem
    }
forgotten = { $file }: usunięto z historii { $versions } { $versions ->
        [one] wersję
        [few] wersje
       *[many] wersji
    }
written = { $file }: { $summary }. Aby to cofnąć, uruchom `{ $undo }`
written-unrecorded = { $file }: { $summary }. Nie można zapisać historii: { $cause }{ $backup ->
        [none] {""}
       *[some] {"."} Poprzednia zawartość jest w pliku { $backup }
    }
written-in-editor = { $file }: { $summary }. Poprzednia wersja zostaje w historii.
undone-in-editor = { $file }: { $is_same ->
        [true] po zmianie { $number } nie było już śladu
       *[false] cofnięto zmianę { $number } ({ $summary })
    }.
undone = { undone-in-editor }{ $is_same ->
        [true] {""}
       *[false] {" "}Aby ją ponowić, uruchom `{ $redo }`
    }
already-so = { $file }: jest już tak jak w wersji { $number }
nothing-changed = Plik { $file } już tak wygląda.
nothing-to-bring-back = Niczego już nie brakuje.
repair-not-written = { $file }: niczego nie zapisano. Z opcją --write naprawa wyglądałaby tak
looks-cut = plik { $file } nie ma uszkodzonych linii, ale wygląda na ucięty: w wersji { $number } są jeszcze
    plansze { JOIN($ids, ", ") }. Przywróci je `sudoku-lsp restore{ $argument } --to { $number } --id { JOIN($ids, ",") }`
may-lack = { $is_cut ->
        [true] plik { $file } wygląda na ucięty. Co zostało w historii, pokaże `sudoku-lsp repair{ $argument }`
       *[false] inny program zapisał plik { $file } bez twoich ostatnich zmian. Są w wersji { $number }:
            zobacz `sudoku-lsp history{ $argument }`
    }
came-back = { $is_after_game ->
        [true] { $was_cut ->
            [true] Gra nie dokończyła zapisu pliku { $file }
           *[false] Gra nadpisała zmiany w pliku { $file }
        }
       *[false] Zapis z edytora zastąpił nowszą wersję pliku { $file }
    }. Wszystko wróciło: { $summary }.
cannot-bring-back = Zmiany w pliku { $file } zostały nadpisane i na razie nie można ich odzyskać: { $cause }
rescue-is-due = zmiany w pliku { $file } zostały nadpisane. Wrócą, gdy otworzysz go w edytorze albo uruchomisz
    `sudoku-lsp repair{ $argument } --write`
game-stops-write = gra jest uruchomiona i przy zamknięciu nadpisałaby plik { $file }. Niczego nie zapisano:
    zamknij grę i spróbuj ponownie
waiting-for-game = Gra jest uruchomiona i przy zamknięciu nadpisałaby plik { $file }. Oczekiwanie na jej
    zamknięcie; Ctrl+C przerywa.
game-runs = Gra jest uruchomiona
game-runs-detail = Przy zamknięciu gra zapisze cały plik. To, co zapiszesz w tym czasie, wróci samo.
using-twin = używany jest plik { $twin }, czyli kopia, którą Windows podsuwa grze
has-twin = Gra nie czyta pliku { $file } z tego folderu: Windows podsuwa jej kopię { $twin }
editor-without-history = Historia pliku { $file } nie jest zapisywana, więc przed zapisem zamknij grę.
    Powód: { $cause }
merged-into-text = { $is_game ->
        [true] Gra zapisała plik { $file }
       *[false] Plik { $file } zmienił się na dysku
    }, a twoje niezapisane zmiany zostały. Nowe w tekście: { $summary }.
brought-into-text = Wróciło do tekstu: { $summary }.
repaired-text = Plik { $file } jest naprawiony ({ $summary }), ale jeszcze niezapisany.
offer-addition = { $is_cut ->
        [true] Plik { $file } został ucięty. W historii jest to, czego w nim brakuje: { digits-and-boards }.
       *[false] Inny program zapisał plik { $file } bez twoich ostatnich zmian: { digits-and-boards }.
    }
offer-undone = Cofnięcie usunęło też to, co wczytano z pliku { $file }: { digits-and-boards }.
offer-kept = We wcześniejszej, jeszcze niescalonej kopii pliku { $file } jest to, czego w nim brakuje:
    { digits-and-boards }.
offer-copy = Plik { $copy } wygląda na kopię pliku { $file } z innego komputera. Scalenie wprowadzi takie
    zmiany: { $summary }.
offer-repair = { $lines ->
        [0] Z pliku { $file } zniknęły plansze, ale są jeszcze w historii.
       *[other] Plik { $file } { $is_saved ->
            [true] jest zapisany, ale ma
           *[false] ma
        } { $lines } { $lines ->
            [one] uszkodzoną linię
            [few] uszkodzone linie
           *[many] uszkodzonych linii
        }, więc gra go nie otworzy.
    }
offer-save = Gra nie otworzy pliku { $file }. Trzeba poprawić { repaired-bytes }.
button-bring-back = Odzyskaj
button-merge = Scal
button-repair = Napraw plik
button-save-for-game = Zapisz w formacie gry
button-open-twin = Otwórz kopię gry
version-title = { $number }  { $time }  { $author }
version-heading = { $file }, wersja { $number }
restoring-file = { $is_same ->
        [true] Plik wygląda teraz tak samo.
       *[false] Przywrócenie wprowadzi takie zmiany: { $summary }.
    }
restore-file = Przywróć cały plik
restore-board = Przywróć planszę { $id }
board-then = Plansza { $id } w wersji { $number }
board-now = Teraz
board-absent = (nie ma jej w pliku)
boards-not-drawn = Nie zmieściło się: { board-count }.
## The page

sentence = { SENTENCE($text) }
page-is-open = Nie zamykaj tego okna, póki korzystasz ze strony. Zamknie się samo kilka minut po zamknięciu ostatniej karty.
no-browser = Nie udało się otworzyć przeglądarki. Wklej do niej powyższy adres.
other-file-is-open = W innej karcie otwarto inny plik, więc niczego nie zrobiono.
repair-first = Najpierw trzeba naprawić plik.
cannot-be-written = Plik { $file } lub jego folder jest tylko do odczytu. Możesz oglądać i drukować plansze, ale nie
    grać ani naprawiać. Skopiuj plik do własnego folderu, na przykład do Dokumentów, i otwórz go stamtąd.
game-runs-beside-page = Gra jest uruchomiona. Możesz grać także tutaj: po jej zamknięciu zostaną cyfry z obu miejsc.
trouble-title = { $kind ->
        [missing] Nie ma tu pliku z planszami
        [gone] Plik { $file } zniknął
        [emptied] Z pliku { $file } zniknęły plansze
        [damaged] Plik { $file } jest uszkodzony
        [unreadable] Nie można odczytać pliku { $file }
        [large] Plik { $file } jest za duży
       *[foreign] { $file } nie jest plikiem gry
    }
trouble-text = { $kind ->
        [missing] Gra trzyma plansze w pliku sudoku.data, obok SudokuKiller.exe. Skopiuj tam ten program i uruchom go
            ponownie albo wskaż, gdzie jest plik.
        [gone] Poniższe plansze są jeszcze w historii. Przycisk „Napraw” je przywróci.
        [emptied] Poniższe plansze są jeszcze w historii. Przycisk „Napraw” je przywróci.
        [damaged] W tej postaci gra go nie otworzy. Poniżej widać, co zmieni naprawa. Nic się nie stanie, dopóki nie
            naciśniesz przycisku, a naprawę można cofnąć.
        [unreadable] Powód: { $cause }. Gdy to minie, plik otworzy się tu sam.
        [large] { $cause } Wybierz inny plik.
        [binary] Nie ma w nim tekstu, a w historii nie ma jego plansz. Plik został bez zmian. Wybierz inny albo
            zainstaluj grę ponownie, aby odzyskać jej początkowe plansze.
       *[foreign] Nie ma w nim żadnej planszy w formacie gry, więc został bez zmian. Wybierz inny plik. Potem możesz
            dodać do niego sudoku z innego programu.
    }
damage-in-plain-words = { $code ->
        [encoding] Plik zapisano jako tekst „Unicode”, którego gra nie odczyta. Plansze na tym nie ucierpiały.
        [byte-order-mark] Na początku pliku jest niewidoczny znak, którego gra nie odczyta.
        [line-ending] Linie pliku nie kończą się tak, jak wymaga gra.
        [blank-line] Ta linia jest pusta.
        [not-a-board] To nie jest cała plansza.
        [merge-conflict] Pomieszały się tu dwie wersje pliku.
        [field-count] Plansza jest urwana, rozbita albo sklejona z inną.
        [field-length] Zniknął albo przybył znak, więc dalsze cyfry się przesunęły.
        [invalid-character] Do planszy trafił niewłaściwy znak.
        [type-mismatch] Zapis planszy jest wewnętrznie sprzeczny.
        [invalid-id] Plansza nie ma poprawnego numeru.
        [duplicate-id] Dwie plansze mają ten sam numer.
       *[other] Gra tego nie odczyta.
    }
line-title = Linia { $line } pliku
repair-is-sure = Wszystkie cyfry da się odzyskać na pewno.
repair-is-guess = Tak najprawdopodobniej wyglądała ta plansza, więc warto ją sprawdzić.
repair-drops = Linia zniknie z pliku, ale zostanie w historii.
repair-loses-digits = Niektórych cyfr nie da się odzyskać.
repair-gives-id = Plansza dostanie numer { $id }.
file-is-repaired = Plik jest naprawiony i gra go otworzy.
no-such-folder = Nie ma takiego folderu albo to nie jest plik z końcówką .data.
source-is-damaged = ta plansza jest uszkodzona. Najpierw otwórz jej plik i go napraw
source-is-too-large = to więcej, niż mieści jeden plik
repeats-left-out = Pominięto to, co już masz: { board-count }.{ $has_other_progress ->
        [true] {" "}Aby przenieść stan gry, wybierz „Inna kopia”.
       *[false] {""}
    }
button-add = Dodaj { boards-acc }
by-command = wiersz poleceń
change-undone = Cofnięto. { $summary }

## The command line

error = błąd
warning = ostrzeżenie
info = uwaga
cannot-print = nie można wypisać wyniku: { $cause }
cannot-serve = nie można uruchomić serwera: { $cause }
time-left = jeszcze { $time }
no-such-id = w pliku { $file } nie ma planszy { $missing }
output-is-input = { $file } to plik źródłowy, więc niczego nie zapisano. Podaj w --output inną
    nazwę
output-has-boards = w pliku { $file } są plansze gry, więc go nie nadpisano. Podaj w --output inną nazwę
solutions-need-html = --solutions i --per-sheet wymagają --format html
printed-flawed = plansza { $id } jest na wydruku, ale nie ma jednoznacznego rozwiązania ({ $verdict })
exported = { $file }: { board-count }
selection-flags = Użyj opcji --id, --status, --difficulty, --technique lub --duplicates
not-written = Niczego nie zapisano. Aby zapisać, dodaj --write.
ambiguous-id = w pliku { $file } { $boards ->
        [one] jest { $boards } plansza
        [few] są { $boards } plansze
       *[many] jest { $boards } plansz
    } o numerze { $id }, więc niczego nie zapisano
write-needs-file = --write wymaga pliku, a nie standardowego wejścia

checked = { $file }: { COUNT($found) ->
        [0] { $lines } { $lines ->
            [one] plansza
            [few] plansze
           *[many] plansz
        }, bez problemów
       *[other] { AND($found) } w { $lines } { $lines ->
            [one] linii
           *[other] liniach
        }
    }
tally = { $count } { $kind ->
        [error] { $count ->
            [one] błąd
            [few] błędy
           *[many] błędów
        }
        [warning] { $count ->
            [one] ostrzeżenie
            [few] ostrzeżenia
           *[many] ostrzeżeń
        }
       *[note] { $count ->
            [one] uwaga
            [few] uwagi
           *[many] uwag
        }
    }

repaired = { $file }: { $is_dry ->
        [true] można naprawić
       *[false] naprawiono
    } { AND($parts) }
repaired-bytes = { $code ->
        [encoding] kodowanie
        [byte-order-mark] początek pliku (znacznik BOM)
       *[line-ending] końce linii
    }
no-safe-repair = nie ma tu bezpiecznej naprawy. { $problem }
see-repair = Plik naprawi `sudoku-lsp repair{ $argument }{ $is_file ->
        [true] {" "}--write
       *[false] {""}
    }`.
binary-may-be-repaired = {" "}Po awarii `sudoku-lsp repair --write` przywróci plansze z historii.
repairing = Naprawianie

nothing-to-repair = { $file }: nie ma czego naprawiać
not-mergeable = w pliku { $file } nie ma żadnej planszy w formacie gry, więc niczego nie scalono
one-standard-input = tylko jeden z plików może być standardowym wejściem

one-of-several = to jedno z możliwych rozwiązań
replaced = zastąpiono { wrong-entries }
finding-hints = Szukanie podpowiedzi
lesson = { $steps ->
        [0] Plansza { $id } jest rozwiązana.
       *[other] Plansza { $id } (przed każdym krokiem jego trudność)
    }
rating = Ocenianie
column-id = numer
column-status = status
column-progress = postęp
column-givens = cyfry wzorca
column-difficulty = trudność
column-rating = ocena
column-hardest = najtrudniejszy krok
beyond-techniques = znane techniki nie wystarczają

generating = Tworzenie plansz
puzzles-tried = Tworzenie plansz (liczba prób: { $tried })
technique-too-hard = żadna { $difficulty } plansza nie wymaga tej techniki ({ $technique }). Taka plansza jest co
    najmniej { $least }
technique-too-rare = przerwano: żadne z { $tried } kolejnych sudoku nie wymagało tej techniki ({ OR($techniques) }).
    Utworzone plansze: { $found } z { $count }
into-needs-file = --into wymaga pliku. Pomiń tę opcję, aby wypisać wynik
into-has-bad-bytes = { $file }: gra nie odczyta pliku z takim kodowaniem lub końcami linii. Naprawi
    to `sudoku-lsp fmt`
nothing-to-add = { $file }: nie ma czego dodać
would-be-too-large = plik { $file } miałby { $limit ->
        [lines] ponad milion linii
        [line] linię dłuższą niż 64 KiB
       *[bytes] ponad 256 MiB
    }, więc niczego nie dodano [too-large]
half-a-character = plik { $file } urywa się w połowie znaku UTF-16, więc niczego nie dodano

already-in-file = pominięto: to sudoku jest już w pliku { $file }
already-imported = pominięto: to samo sudoku co w { $file }:{ $line }
other-progress = pominięto: to sudoku już tam jest, z innym stanem gry. Aby scalić obie wersje, uruchom
    `sudoku-lsp merge`
imported-unsound = zaimportowano, ale nie ma dokładnie jednego rozwiązania: { $reason }
imported-full = zaimportowano, ale plansza nie ma pustych pól
not-imported = nie zaimportowano: { $reason }
taken-for-progress = uznano za stan gry w sudoku z linii { $line }
import-summary = Wczytane sudoku: { $read }. Pominięte powtórzenia: { $repeats }.
    Nieczytelne: { $unreadable }.
import-summary-with-extra-grids = { import-summary } Dołączone do nich rozwiązania, stany gry i
    notatki: { $extra_grids }.
binary-source = { $file } to plik binarny. Jeśli to arkusz kalkulacyjny, zapisz go jako CSV, a jeśli
    tekst, w kodowaniu UTF-8
no-puzzle-in-source = { $file } nie zawiera sudoku: ani 81 pól w jednej linii, ani dziewięciu wierszy
    po dziewięć pól

## --help

about = Sprawdza, naprawia i rozwiązuje sudoku.data, plik z planszami gry Sudoku Killer
about-in-full = { about }.{"\u000A\u000A"}Bez polecenia działa jako serwer językowy, uruchamiany przez
    edytor.
exit-status = Kod wyjścia: 0, gdy wszystko wykonano i nie ma błędów; 1, gdy zostały problemy; 2, gdy nie
    udało się wykonać polecenia.
about-help = Pokaż pomoc ogólną lub opis jednego polecenia
heading-usage = Użycie:
heading-commands = Polecenia
heading-arguments = Argumenty
heading-options = Opcje
value-command = POLECENIE
value-options = OPCJE
value-base = BAZA
value-code = KOD
value-count = LICZBA
value-difficulty = TRUDNOŚĆ
value-file = PLIK
value-format = FORMAT
value-ids = NUMERY
value-language = JĘZYK
value-ours = TWÓJ_PLIK
value-theirs = DRUGI_PLIK
value-seed = LICZBA
value-shell = POWŁOKA
value-sort = KRYTERIUM
value-source = ŹRÓDŁO
value-status = STATUS
value-technique = TECHNIKA
described-value = { $text }{ COUNT($values) ->
        [0] {""}
       *[other] {" "}[do wyboru: { JOIN($values, ", ") }]
    }{ $default ->
        [none] {""}
       *[some] {" "}[domyślnie: { $default }]
    }

bad-arguments = { $problem }.{ $advice ->
        [none] {""}
       *[some] {" "}{ $advice }
    }{ $similar ->
        [none] {""}
       *[some] {" "}Czy chodziło o { $similar }?
    } Aby zobaczyć pomoc, dodaj --help
no-such-command = nie ma polecenia „{ $argument }”
no-such-argument = nieoczekiwany argument „{ $argument }”
missing-argument = trzeba jeszcze podać { $argument }
missing-value = { $argument } wymaga podania wartości
conflicting-argument = nie można podać { $argument } { $other ->
        [none] dwa razy
       *[some] razem z { $other }
    }
bad-value = „{ $value }” nie jest poprawną wartością dla { $argument }{ $values ->
        [none] {""}
       *[some] {"."} Do wyboru: { $values }
    }
bad-number = Wpisz liczbę całkowitą od 0 do { $most }.
choose-from = Do wyboru: { JOIN($names, ", ") }.
stdio-with-command = --stdio uruchamia serwer, więc nie można dodać do niego polecenia
see-explain = `sudoku-lsp explain KOD` wyjaśnia, co oznacza dany kod i co zrobić.

help-any-stdio = Uruchom serwer językowy, nawet w terminalu
help-any-language = Język komunikatów zamiast systemowego
help-any-help = Pokaż tę pomoc
help-any-version = Pokaż wersję
help-open = Naprawiaj, graj i drukuj w przeglądarce
help-open-file = Plik z planszami [domyślnie: sudoku.data tutaj albo obok programu]
help-open-port = Numer portu [domyślnie: dowolny wolny]
help-open-no_browser = Tylko wypisz adres
help-completions = Wypisz skrypt, który uzupełnia w powłoce polecenia i opcje programu
help-completions-shell = Powłoka
help-explain = Wyjaśnij, co oznacza kod problemu i co zrobić
help-explain-code = Kod podany przez `check` lub edytor
help-any-file = Plik z planszami; `-` to standardowe wejście
help-any-id = Tylko plansze o tych numerach, na przykład 3 albo 2,5-7
help-any-status = Tylko plansze o tym statusie
help-any-difficulty = Tylko plansze o tej trudności
help-any-technique = Tylko plansze, w których podpowiedzi używają jednej z tych technik, na przykład X-wing
help-any-duplicates = Tylko plansze, które są przekształconą kopią innej; ta z największym postępem jest pomijana
help-any-write = Zapisz plik, zamiast go wypisywać
help-remove = Wypisz lub zapisz plik bez wskazanych plansz
help-reset = Wypisz lub zapisz plik z planszami zaczętymi od nowa
help-reset-hints = Usuń tylko podpowiedzi, a wpisy zostaw
help-sort = Wypisz lub zapisz plik z planszami w innej kolejności
help-sort-by = Sortuj rosnąco według tej wartości
help-any-output = Zapisz wynik w tym pliku, zamiast go wypisywać
help-check = Zgłoś wszystkie problemy, tak jak edytor
help-check-files = Pliki do sprawdzenia; `-` to standardowe wejście
help-check-format = Jak wypisać problemy
help-check-strict = Zakończ błędem także przy ostrzeżeniach
help-export = Zapisz plansze jako sudoku dla innych programów albo jako stronę do druku
help-export-solutions = Dodaj do wydruku rozwiązania, na osobnych kartkach
help-export-format = Linia 81 znaków, dziewięć wierszy, XML programu OpenSudoku, strona do druku albo format gry
help-export-per_sheet = Liczba plansz na kartce [domyślnie: 6]
help-export-state = Zapisz bieżący stan każdej planszy, a nie sam wzorzec
help-fmt = Wykonaj naprawy, które są jednoznaczne i nie gubią żadnej cyfry
help-fmt-check = Niczego nie zapisuj; zakończ błędem, jeśli coś by się zmieniło
help-fmt-files = Pliki do naprawy; `-` czyta standardowe wejście i wypisuje wynik
help-generate = Utwórz nowe plansze
help-generate-count = Liczba plansz
help-generate-difficulty = Poziom trudności [domyślnie: średnia albo taki jak techniki]
help-generate-technique = Technika, której mają używać podpowiedzi, na przykład X-wing
help-generate-into = Dopisz plansze do tego pliku, zamiast je wypisywać
help-generate-seed = Ta sama liczba daje te same plansze [domyślnie: losowa]
help-hint = Wyjaśnij następny krok na każdej planszy albo wszystkie kroki
help-hint-all = Podaj wszystkie kroki aż do rozwiązania
help-hint-format = Jak wypisać kroki
help-hint-write = Wykonaj te kroki także w pliku
help-import = Przekształć sudoku z innych programów na plansze
help-import-into = Dopisz plansze do tego pliku, zamiast je wypisywać
help-import-sources = Pliki z sudoku w dowolnym znanym formacie; `-` to standardowe wejście
help-list = Wypisz plansze wraz z postępem i trudnością
help-list-sort = Sortuj rosnąco według tej wartości, zamiast zachować kolejność z pliku
help-list-format = Jak wypisać listę
help-rate = Oceń trudność każdego sudoku
help-rate-format = Jak wypisać oceny
help-merge = Scal dwie wersje pliku, pole po polu
help-merge-ours = Twoja wersja, której kolejność i numery zostają
help-merge-theirs = Druga wersja
help-merge-base = Wersja, z której powstały obie; pozwala uwzględnić usunięte cyfry i plansze. `auto` szuka jej w historii
help-merge-write = Zapisz wynik w pliku TWÓJ_PLIK, zamiast go wypisywać
help-repair = Napraw plik, którego gra nie otwiera; w razie potrzeby program zgaduje
help-repair-diff = Zamiast pliku wypisz, co by się zmieniło
help-show = Narysuj plansze
help-solve = Wypisz lub zapisz plik z rozwiązanymi planszami
value-number = NUMER
help-any-diff = Niczego nie zapisuj; wypisz, co by się zmieniło
help-history = Wypisz wersje pliku i to, co się w nich zmieniło
help-history-file = Plik z planszami
help-history-id = Tylko zmiany plansz o tych numerach, na przykład 3 albo 2,5-7
help-history-format = Jak wypisać wersje
help-history-forget = Usuń na zawsze historię tego pliku
help-undo = Cofnij ostatnią zmianę pliku; za kolejnym razem poprzednią
help-undo-file = Plik z planszami
help-undo-change = Cofnij zmianę o tym numerze z listy `history`
help-restore = Przywróć wcześniejszą wersję pliku albo niektóre jej plansze
help-restore-file = Plik z planszami
help-restore-to = Numer wersji z listy `history`
