hangman-command = Відгадай слово, літера за літерою
hangman-option-guess = Літера або ціле слово
hangman-option-mode = solo — самостійно, daily — гра дня, channel — спільний раунд, host — загадати своє слово
hangman-option-difficulty = Наскільки відоме слово
hangman-option-length = Скільки літер у слові; раунд буде поза рейтингом
hangman-option-deck = Одна з колод слів цього сервера
hangman-help = Відгадай моє слово, доки не скінчилися 6 спроб. Хибна літера коштує 1, а голосна — 2. Натискай літери або вводь `guess:`. У `mode:` є гра дня, раунд для всього каналу й раунд із твоїм словом. `deck:` — гра зі словами класу.

hangman-good = Влучно:
hangman-hinted = Ось тобі літера:
hangman-wrong-letter = Ой! Такої літери в моєму слові немає:
hangman-wrong-word = Ой! Це не моє слово:
hangman-invalid = Ой! Так ходити не можна:
hangman-repeated-letter = Ой! Ця літера вже була:
hangman-repeated-word = Ой! Це слово вже було:
hangman-repeated-invalid = Ой! Це вже було, і так ходити не можна:
hangman-vowel-cost = Хибна голосна коштує 2 спроби.
hangman-invalid-cost = Називай одну літеру або слово такої довжини, як моє. Це коштувало 1 спробу.
hangman-not-played = Відкритого раунду не було, тож цю спробу не зараховано.
hangman-came-back = Ця гра ще триває. Щоб зіграти наодинці, введи `/hangman mode:solo`.

hangman-length =
    { $length } { $length ->
        [one] літера
        [few] літери
        [many] літер
       *[other] літер
    }
hangman-left =
    Ще { $left } { $left ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроб
    }
hangman-missed = Хибні: { $letters }
hangman-shown-invalid = (недійсне)
hangman-shown-unfit = (слово)
hangman-clue = Пояснення: { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Легкий
       *[hard] Складний
    }
hangman-tap = Натисни літеру. Під **{ $more }** є інші кнопки, зокрема «Відгадати».
hangman-anyone-taps = Кожен може натиснути літеру. Під **{ $more }** є інші кнопки, зокрема «Відгадати».
hangman-type = Натисни «Відгадати», щоб ввести літеру або слово.
hangman-back = Назад
hangman-solve = Відгадати
hangman-solve-label =
    { $typed ->
        [true] Одна літера або все слово ({ $length })
       *[false] Слово з { $length } { $length ->
                [one] літери
                [few] літер
                [many] літер
               *[other] літер
            }
    }

hangman-someone = Хтось
hangman-who-guessed = **{ $name }** називає { $guess }.
hangman-who-hinted = **{ $name }** бере підказку.
hangman-found = **{ $name }** відгадує { $finds }
hangman-the-word = слово
hangman-again =
    { $hinted ->
        [true] { $guess } — це підказка, тож спробу не втрачено.
       *[false] { $guess } уже було від **{ $name }**, тож спробу не втрачено.
    }
hangman-again-invalid = Це вже було, і так ходити не можна. Цього разу спробу не втрачено.
host-form-title = Проведи раунд Шибениці
host-form-label = Твоє таємне слово
host-form-description =
    Слово чи вислів до { $most } { $most ->
        [one] літери
        [few] літер
        [many] літер
       *[other] літер
    }, що його відгадуватимуть інші.

hangman-won = Вітаю, це перемога!
hangman-score = Твої бали за цю гру: { DIGITS($score) }
hangman-score-key =
    Бали: { $left } { $left ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроб
    } у запасі × { $letters } { $letters ->
        [one] різна літера
        [few] різні літери
        [many] різних літер
       *[other] різних літер
    }.
hangman-lost = На жаль, спроби закінчилися. Загадане слово: { $word }
hangman-ended = { $how } Загадане слово: { $word }
hangman-definition = { $headword } ({ $part }): { $gloss }
hangman-best = Це більше за всі твої збережені бали цього семестру. Зберегти в рейтингу?
hangman-not-now = Не зараз
hangman-saved = Збережено. Дивись `/leaderboard by:score`.
hangman-not-saved = Не збережено. `/stats` ще може зберегти твої найвищі бали.
hangman-solved =
    Відгадано, у запасі { $left } { $left ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроб
    }
hangman-unsolved = Сьогодні не відгадано

guess-mark-alone = Знак голосного чи тону окремо не грається. Введи літеру, при якій він стоїть, або все слово.
hangman-other-alphabet = Літери { $letter } немає в абетці цього раунду, тож її не зараховано. Може, у тебе інша розкладка клавіатури?
hangman-double-click = Схоже на подвійне натискання, тож літеру не зараховано. Натисни її ще раз, щоб зіграти.
hangman-hint-used = Єдину підказку цього раунду вже використано.
hangman-hint-last = Залишилася лише одна літера, а останню підказка не відкриває.
hangman-no-such-length =
    У списку немає слів із { $length } { $length ->
        [one] літери
        [few] літер
        [many] літер
       *[other] літер
    }; спробуй { OR($nearest) }.
hangman-daily-has-no-deck = Гра дня однакова для всіх. Не вказуй колоду.
host-chooses-word = Слово обирає ведучий, тож не вказуй складність, довжину й колоду.
host-word-kept = Тут триває інший раунд, тож «{ $word }» не використано й не показано. Коли він завершиться, натисни кнопку, щоб загадати своє слово.
host-word-unfit = Це слово не для класу. Запусти /hangman mode:host ще раз і обери інше.
host-word-unplayable =
    { $fault ->
        [letterless] У цьому слові немає жодної літери.
        [underscore] У цьому слові є знак підкреслення, який скидався б на приховану літеру.
       *[long] У цьому слові забагато літер (понад { $most }) або знаків між ними.
    } Запусти /hangman mode:host ще раз і обери інше.

words-loaded =
    Завантажено { DIGITS($count) } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слів
    }.
