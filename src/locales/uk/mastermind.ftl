mastermind-command = Розгадай код із кольорових фішок
mastermind-command-guess = Зробити спробу; якщо гри немає, вона почнеться
mastermind-command-start = Почати гру
mastermind-command-board = Показати твою гру
mastermind-command-hint = Отримати вдалий хід; гра буде поза рейтингом
mastermind-command-giveup = Здатися й побачити код
mastermind-option-code = Кольори, наприклад RGBY або червоний зелений синій жовтий
mastermind-option-mode = solo — самостійно, daily — гра дня, practice — тренування, channel — разом, host — твій код
mastermind-option-guess-mode = Для якої з твоїх ігор ця спроба
mastermind-option-level = easy — без повторів; hard — 5 фішок і 8 кольорів
mastermind-help = Розгадай мій код із 4 кольорів за 10 спроб, текстом або кнопками. У `start` є гра дня, тренування й рівні; `board`, `hint` і `giveup` діють на твою гру.

mastermind-opening =
    { $repeats ->
       *[true] У мене є код із { $pegs } літер, складений із { $colours } кольорів.
        [false] У мене є код із { $pegs } літер, складений із { $colours } кольорів. Кольори не повторюються.
    }
mastermind-win = Перемога!
mastermind-miss =
    Не зовсім. У тебе { $black } { $black ->
        [one] чорна фішка
        [few] чорні фішки
        [many] чорних фішок
       *[other] чорних фішок
    }, { $white } { $white ->
        [one] біла фішка
        [few] білі фішки
        [many] білих фішок
       *[other] білих фішок
    }.
mastermind-lost = Спроби закінчилися.
mastermind-wrong-length =
    У «{ $text }» { $given } { $given ->
        [one] фішка
        [few] фішки
        [many] фішок
       *[other] фішок
    }. Потрібно кольорів: { $pegs }, з-поміж { AND($letters) }, наприклад { $example }.
mastermind-unknown-colour = У «{ $text }» є щось, чого немає серед моїх кольорів. Потрібно кольорів: { $pegs }, з-поміж { AND($letters) }, наприклад { $example }.
mastermind-daily-is-classic = Гра дня однакова для всіх, тож вона завжди класична. Не вказуй рівень.

mastermind-level =
    { $level ->
        [easy] Легкий
       *[classic] Класичний
        [hard] Складний
    }
mastermind-key = ⚫ на своєму місці · ⚪ колір той, місце не те
mastermind-practice-code = Код: ||{ $code }||
mastermind-next-row = ← далі
mastermind-tap-or-type = Натискай або введи спробу.
mastermind-tap-or-change = Обери кольори або заміни фішку.
mastermind-tap-more = Натисни ще { NUMBER($pegs) }.
mastermind-tap-submit = Натисни «Готово».
mastermind-hint =
    💡 Підказка: ще { $fits ->
        [one] підходить { $fits } код
        [few] підходять { $fits } коди
        [many] підходять { $fits } кодів
       *[other] підходять { $fits } кодів
    }. Спробуй `{ $code }`.
mastermind-took =
    Витрачено { $guesses } { $guesses ->
        [one] спробу
        [few] спроби
        [many] спроб
       *[other] спроб
    }.
mastermind-code-was = Загаданий код: { $code }
mastermind-undo = Стерти
mastermind-submit = Готово
mastermind-review = Розбір

mastermind-shared-won = Розгадано за { NUMBER($turns) } з { NUMBER($guesses) } спроб
mastermind-shared-lost = Сьогодні не розгадано
mastermind-shared-clue = чорних: { NUMBER($black) }, білих: { NUMBER($white) }

mastermind-review-title = Mastermind · Розбір
mastermind-review-unfinished = Розбір доступний для завершеної гри, у якій була хоча б одна спроба.
mastermind-review-fitted = Можливих кодів: { $before } → { $after }
mastermind-review-contradicted = ⚠️ Суперечить відповіді на спробу { $clue }.
mastermind-review-same = ⭐ Підказка була б така сама.
mastermind-review-hint = Підказка була б `{ $code }`.
mastermind-review-note = Спроба, що суперечить попередній відповіді, не може виграти, хоча й може багато розповісти.

mastermind-colour-names =
    { $letter ->
       *[R] червоний, червона, червоне
        [G] зелений, зелена, зелене
        [B] синій, синя, синє
        [Y] жовтий, жовта, жовте
        [P] фіолетовий, фіолетова, фіолетове, пурпуровий, пурпурова, бузковий, бузкова
        [O] помаранчевий, помаранчева, помаранчеве, оранжевий, оранжева, оранжеве
        [T] коричневий, коричнева, коричневе, брунатний, брунатна, бурий, бура
        [C] блакитний, блакитна, блакитне, бірюзовий, бірюзова, голубий, голуба
    }
mastermind-initial-unclear = У «{ $text }» літера { $initial } може означати { OR($colours) }. Напиши кольори повністю або вживай літери з кнопок, як-от { OR($letters) }.

mastermind-anyone-taps = Кожен може натискати або вводити.
mastermind-someone = Хтось
mastermind-who-guessed = **{ $name }** пробує `{ $guess }`.
mastermind-who-hinted = **{ $name }** бере підказку.
mastermind-tried = Така спроба вже була, тож вона нічого не коштувала.
mastermind-hint-used = Єдину підказку цього раунду вже взято. Зважай на попередні спроби.
mastermind-host-title = Проведи раунд Mastermind
mastermind-host-label = Твій таємний код
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } із цих літер: { $colours }
        [false] { $pegs } із цих літер, без повторів: { $colours }
    }
mastermind-host-offer = Тут немає відкритого раунду, тож { $code } не зараховано й не показано. Хочеш провести раунд із цим кодом?
mastermind-host-yes = Загадати цей код
mastermind-host-repeats = У легкому коді кольори не повторюються. Обери інший або класичний рівень.
mastermind-host-round-over = Цей раунд завершено. Проведи інший: /mastermind start mode:host.
