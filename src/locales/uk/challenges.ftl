challenge-command = Перегони, дуелі й домашні завдання з оцінками: однакові задачі, обмежений час
challenge-command-start = Почати перегони, дуель (з opponent) або домашнє завдання (з due)
challenge-command-list = Змагання, які тут тривають
challenge-command-results = Результати або оцінки; для вчителів — із журналом
challenge-command-end = Завершити змагання достроково
challenge-command-extend = Дати більше часу на завдання всім або одному учневі
challenge-option-game = У що грати
challenge-option-rounds = Скільки задач: типово 3 у Mastermind і 5 в інших іграх
challenge-option-minutes = Скільки хвилин триває: типово 10 для перегонів і 30 для дуелі
challenge-option-opponent = Викликати цю людину на дуель
challenge-option-due = Задати додому, до кінця цього дня: наприклад 2027-01-15 або Friday
challenge-option-name = Як назвати
challenge-option-deck = Шибениця й вікторина: з якої колоди брати слова
challenge-option-topic = Квадратні рівняння: що тренувати; типово — розкладання на множники
challenge-option-file = Квадратні рівняння: твої власні, по одному в рядку
challenge-option-which = Яке змагання, якщо не останнє в цьому каналі
challenge-option-format = Формат журналу: файл CSV або книга Excel
challenge-option-homework = Яке домашнє завдання
challenge-option-later = Нова дата або день тижня: 2027-01-15, Friday
challenge-option-pupil = Лише для цього учня
challenge-help = Однакові задачі для всіх, приватно й за обмежений час. Це перегони, дуель з `opponent:` або домашнє завдання з оцінками з `due:`. У `results` — результати й журнал.

challenge-title = Змагання
challenge-race = Перегони
challenge-duel = Дуель
challenge-homework = Домашнє завдання
mode-challenge = Змагання
challenge-hidden-player = Прихований гравець
challenge-someone = Хтось

challenge-puzzles =
    { $rounds } { $rounds ->
        [one] задача
        [few] задачі
        [many] задач
       *[other] задач
    }, приватно й без підказок.
homework-questions =
    { $rounds ->
        [one] { $rounds } запитання, відповідь приватна.
        [few] { $rounds } запитання, відповіді приватні.
       *[other] { $rounds } запитань, відповіді приватні.
    }
challenge-from-deck = Колода: { $deck }
challenge-from-topic =
    Тема: { $topic ->
       *[factorising] розкладання на множники
        [completing-the-square] виділення повного квадрата
        [formula] формула коренів
        [discriminant] дискримінант
    }
challenge-ends = Кінець { $relative }.
challenge-due = Термін: { $deadline } ({ $relative }).
challenge-ended = Завершено: { $deadline }.
challenge-started-by = Організатор: { $name }
challenge-versus = **{ $starter }** проти **{ $opponent }**
challenge-invitation = { $opponent }, тебе викликають на дуель.
challenge-ranking = Перемагає той, хто розв’яже найбільше. За нічиєї важить менша кількість спроб, потім час.
challenge-marks-private = Твої оцінки видно лише тобі й твоїм учителям. Час не враховується.
challenge-cannot-post = Мені не можна писати в цьому каналі, тож це повідомлення саме не змінюватиметься. Його кнопки оновлять дані, а наприкінці покажуть результати.
challenge-column-guesses = Спроб
challenge-column-time = Час
challenge-more-players =
    і ще { $players } { $players ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравців
    }
challenge-nobody = Ніхто не грав.
challenge-nobody-solved = Ніхто не розв’язав жодної задачі.
challenge-declined = Дуель відхилено.
challenge-stopped = Хтось із гравців завершив змагання достроково, тож до рейтингів воно не йде.
challenge-forfeited = Один із гравців вийшов до завершення, тож інший здобуває технічну перемогу.
challenge-podium-line =
    { $medal } **{ $name }**: { $solved } з { $rounds }, за { $guesses } { $guesses ->
        [one] спробу
        [few] спроби
        [many] спроб
       *[other] спроб
    } і { $time }
challenge-homework-closed = Це домашнє завдання закрито. Натисни кнопку, щоб побачити свої оцінки й розв’язання.
challenge-results-posted = Завершено. Результати — нижче в цьому каналі.
challenge-play = Грати
challenge-refresh = Результати
challenge-decline = Відхилити
challenge-rematch = Реванш
challenge-answers = Відповіді
challenge-marks = Оцінки й розв’язання
challenge-file-read =
    З твого файлу задано { $questions } { $questions ->
        [one] задачу
        [few] задачі
        [many] задач
       *[other] задач
    }. Файлу й відповідей у каналі не видно.

attempt-heading = Задача { $number } з { $rounds } · кінець { $relative }
attempt-solved =
    ✅ Задачу { $number } розв’язано за { $guesses } { $guesses ->
        [one] спробу
        [few] спроби
        [many] спроб
       *[other] спроб
    }: { $answer }
attempt-failed = ❌ Задачу { $number } не розв’язано. Відповідь буде наприкінці.
homework-heading = Запитання { $number } з { $rounds } · здати { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Запитання { $number } розв’язано за { $guesses } спробу: { $answer }
        [few] ✅ Запитання { $number } розв’язано за { $guesses } спроби: { $answer }
       *[other] ✅ Запитання { $number } розв’язано за { $guesses } спроб: { $answer }
    }
homework-failed = ❌ Запитання { $number } не розв’язано. Відповідь буде після завершення терміну.
attempt-late = ⏰ Термін минув, тож це надійшло запізно й не було оцінено.
attempt-finished = Готово: розв’язано **{ $solved } з { $rounds }**. Відповіді будуть { $relative }.
attempt-so-far = Поки що розв’язано **{ $solved } з { $rounds }**. Відповіді будуть { $relative }.
attempt-result = У тебе розв’язано **{ $solved } з { $rounds }**.
attempt-none = Тебе не було серед учасників.
attempt-working = Переглянути розв’язання задачі
attempt-working-title = Задача { $number }
attempt-no-hints = У змаганні підказок немає.
attempt-give-up = Здатися тут і перейти далі? Повернутися не вийде.
unranked-challenge = Зараховується лише у своєму змаганні.
attempt-button = Змагання, № { $number }
attempt-over = Хід не зроблено: це вже виконано або термін минув.
attempt-secret = Цю відповідь ще шукають інші, тож її не зіграно й не показано.
attempt-resent = Це відповідь до попередньої задачі, тож спробу не витрачено. Щоб спробувати її тут, скористайся кнопками.

question-answer = Відповісти
question-form-title = Відповідь до задачі
question-form-label = Твоя відповідь
question-wrong = ❌ { $answer }: { $feedback }
question-tries-left = **Ще { $tries } { $tries ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроб
    }**
question-repeated = Така відповідь уже була, тож спробу не витрачено.

challenge-list-title = Відкриті змагання
challenge-list-empty = У цьому каналі немає відкритих змагань. Почни нове: /challenge start.
challenge-list-line = **{ $title }** у { $channel }, кінець { $relative }
challenge-list-more = … і ще { NUMBER($more) }.
challenge-choose-play = Обери, у яке грати
challenge-choose-results = Переглянути інше змагання
challenge-older = Давніші змагання…
challenge-choose-end = Обери, яке завершити
challenge-which-to-end = Відкрито кілька змагань. Яке завершити зараз?
challenge-has-ended = «{ $title }» завершено.
challenge-none = У цьому каналі ще не було змагань. Почни перше: /challenge start.
challenge-none-to-end = У цьому каналі немає відкритого змагання, яке ти можеш завершити.
challenge-none-named = Тут немає змагання «{ $name }». Відкриті покаже /challenge list.

marks-finished = Завершили ({ $players })
marks-started = Почали ({ $players })
marks-missing = Не почали ({ $players })
marks-missing-key = Не почали: цього семестру виконували попередні домашні завдання в цьому каналі, а це ще не почали.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · власний термін { $relative }
marks-deleted =
    { $pupils ->
        [one] Оцінки { $pupils } учня видалено на його прохання; вони рахуються як 0.
        [few] Оцінки { $pupils } учнів видалено на їхнє прохання; вони рахуються як 0.
       *[other] Оцінки { $pupils } учнів видалено на їхнє прохання; вони рахуються як 0.
    }
marks-nobody = Ніхто
marks-hardest = Найчастіше не розв’язані
marks-hardest-line = Задача { $number } (× { $times })
marks-slips = Найчастіші помилки
marks-slips-line = { $slip } (× { $times })

challenge-gone = Це змагання більше не зберігається.
challenge-full =
    У цьому змаганні вже { $players } { $players ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравців
    }, і більше не можна.
challenge-too-many =
    У тебе на цьому сервері вже { $most } { $most ->
        [one] відкрите змагання
        [few] відкриті змагання
        [many] відкритих змагань
       *[other] відкритих змагань
    }, і більше не можна. Зачекай, доки якесь завершиться, або скористайся /challenge end.
challenge-too-few =
    На вибір є лише { $puzzles } { $puzzles ->
        [one] задача
        [few] різні задачі
        [many] різних задач
       *[other] різних задач
    }, а цього замало для { $rounds } { $rounds ->
        [one] раунду
        [few] раундів
        [many] раундів
       *[other] раундів
    }.
challenge-file-too-long =
    У цьому файлі { $questions } { $questions ->
        [one] задача
        [few] задачі
        [many] задач
       *[other] задач
    }, а змагання вміщує { $most }. Скороти його або візьми кілька перших через rounds:.
challenge-option-for-other-game = Параметр { $option }: діє лише з game:{ $game }. Прибери його або обери цю гру.
challenge-options-clash = Вкажи щось одне: або { $one }:, або { $other }:.
challenge-not-yours-to-end = Завершити змагання може лише той, хто його почав, або керівник сервера.
homework-for-teachers = Домашні завдання задають учителі й ті, хто має дозвіл «Керувати сервером». Прибери due:, щоб почати перегони.
marks-for-teachers = Це для вчителів цього завдання й тих, хто має дозвіл «Керувати сервером».
duel-with-self = Для дуелі потрібен ще хтось. Прибери opponent:, щоб грати на час.
duel-with-bot = Бот не може грати. Обери в суперники людину.
duel-not-yours = Це дуель двох інших людей. Можеш почати власну: /challenge start.
duel-not-yours-to-decline = Відхилити дуель може лише той, кого викликали. Організатор може скористатися /challenge end.
duel-begun = Тобі вже показано задачу, тож відхиляти запізно.
rematch-impossible = Цю дуель не можна повторити. Почни іншу: /challenge start.
rematch-begun = Реванш уже почався.
due-unreadable = Не можу прочитати «{ $text }» як дату. Вкажи день тижня англійською або дату, наприклад { $example }.
due-ambiguous = «{ $text }» може означати { $one } або { $other }. Вкажи потрібну дату саме в такому вигляді.
due-out-of-range =
    «{ $text }» прочитано як { $date }. Термін домашнього завдання — щонайраніше сьогодні й щонайпізніше через { $days } { $days ->
        [one] день
        [few] дні
        [many] днів
       *[other] днів
    }.
extend-done = **{ $title }**: новий термін — { $deadline }.
extend-done-for-one = **{ $name }** має час до { $deadline } на **{ $title }**. Повідом про це: завдання є в `/challenge list`.
extend-answers-seen = ⚠️ У всіх однакові запитання, і клас бачить відповіді на них від першого терміну.
extend-answers-first = ⚠️ У всіх однакові запитання, і решта побачить відповіді з { $deadline }.
extend-own-answer-seen = У кожного учня власні запитання. Хто мав відкрите запитання наприкінці терміну, міг побачити його розв’язок.
extend-news = Це завдання має новий термін.
extend-which = Кілька змагань називаються «{ $name }». Вибери одне з підказок під час введення.
extend-bot = Бот не має завдань. Вибери учня або прибери pupil:, щоб дати більше часу всім.
extend-homework-only = Продовжити можна лише домашнє завдання. Щоб змагатися далі, почни нові перегони.
extend-earlier = Термін цього завдання й так пізніший: { $date }. Щоб закрити його раніше, скористайся /challenge end.
