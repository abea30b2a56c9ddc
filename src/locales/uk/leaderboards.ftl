leaderboard-command = Найкращі гравці цього сервера
leaderboard-option-game = Повний рейтинг однієї гри
leaderboard-option-by = За чим складати рейтинг
leaderboard-option-period = Рейтинг сьогоднішніх ігор дня або лише перемоги за цей тиждень чи місяць
leaderboard-help =
    Тижнева ліга та найкращі за балами, перемогами або серією.
    { $rule }
leaderboard-title = Рейтинг
leaderboard-choose = Переглянути повний рейтинг
leaderboard-previous = Назад
leaderboard-next = Далі
leaderboard-page =
    Сторінка { $page } з { $pages } · { NUMBER($players) } { $players ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравців
    }
leaderboard-page-unknown = Я не знаю такої сторінки. Запусти /leaderboard ще раз.
leaderboard-own-rank = { $name }: місце **{ $rank }** з { $players }.
leaderboard-not-on = { $name } не входить до цього рейтингу.
leaderboard-empty =
    { $by ->
        [streak] Ні в кого немає серії. Виграй гру дня:
        [score] Тут ще нікого немає. Виграй і збережи бали:
       *[wins] Тут ще нікого немає. Виграй рейтингову гру:
    }
leaderboard-none-saved = Ще немає збережених балів; свої можна зберегти через `/stats`. Найбільше перемог: { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    Виграно { $wins } { $wins ->
        [one] гру
        [few] гри
        [many] ігор
       *[other] ігор
    }, і `/stats` це враховує. Щоб потрапити сюди, виграй рейтингову гру:
leaderboard-counts =
    { $by ->
        [score] Найвищі збережені бали кожного гравця.
        [streak] Ігри дня, виграні день у день.
       *[wins] Рейтингові ігри.
    }
leaderboard-counts-average = Рейтингові ігри. «Сер» — середня кількість спроб на перемогу.

ranking-title =
    { $game } · { $by ->
        [score] Найвищі бали
        [streak] Серія ігор дня
       *[wins]
            { $period ->
                [week] Перемоги за тиждень
                [month] Перемоги за місяць
               *[all] Перемоги
            }
    }
ranking-column =
    { $by ->
        [score] Рах.
        [streak] Днів
       *[wins] Пер.
    }
ranking-column-average = Сер
ranking-column-name = Ім’я
ranking-period-needs-wins = Період стосується лише перемог. Прибери його або обери рейтинг за перемогами (by:wins).
ranking-unavailable = { AND($games) }: рейтингу за показником { $by } немає. Обери рейтинг за перемогами (wins).

stats-command = Зіграні й виграні ігри, серії та найвищі бали
stats-option-user = Чия, якщо не твоя
stats-help = Зіграні й виграні ігри, серії, найвищі бали і діаграма — твої або чиїсь іще.
stats-title = Статистика
stats-hidden = Цей гравець приховує свої результати.
stats-none = Завершених ігор ще немає.
stats-played = Зіграно **{ $played }**, виграно **{ $won }** ({ $percent }%)
stats-rounds = Перемог у спільних раундах: **{ $won }**
stats-streak = Серія ігор дня: **{ $current }**, рекорд: **{ $best }**
stats-best = Найвищі бали: **{ $score }**
stats-no-score = Збережених балів немає
stats-unsaved = Новий рекорд не збережено.
stats-counts =
    Ігри, зіграні тут, крім тренувань.
    Серії та бали — за цей семестр.
stats-chart-text = Скільки знадобилося спроб. { $games }
stats-chart-game = { $game }: { $bars }.
stats-chart-bar =
    { $wins } { $wins ->
        [one] перемога
        [few] перемоги
        [many] перемог
       *[other] перемог
    } за { $turns } { $turns ->
        [one] спробу
        [few] спроби
        [many] спроб
       *[other] спроб
    }
stats-chart-title = Спроб до перемоги
stats-chart-average = у сер. { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-chart-guesses = Спроби
stats-chart-wins = Перемоги

score-save = Зберегти бали
score-not-yours = Це не твої бали, тож зберегти їх ти не можеш.
score-not-best = Це не новий твій рекорд за семестр, тож рейтинг не зміниться.
