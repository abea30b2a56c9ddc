daily-post-title = Ігри дня за { $date }
daily-post-answer = Відповідь: **{ $answer }**
daily-post-players =
    { $solved ->
        [0] Гравців: { NUMBER($played) }, і ніхто не розгадав.
       *[other] Гравців: { NUMBER($played) }, розгадали: { $solved }.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] без втрачених спроб
                [one] втрачено { $cost } спробу
                [few] втрачено { $cost } спроби
                [many] втрачено { $cost } спроб
               *[other] втрачено { $cost } спроби
            }
       *[true] { $cost } { $cost ->
                [one] спроба
                [few] спроби
                [many] спроб
               *[other] спроб
            }
    }
daily-post-more =
    І ще { $more } { $more ->
        [one] переможець
        [few] переможці
        [many] переможців
       *[other] переможців
    }.
daily-post-footer = Сьогоднішні ігри дня готові. Своє поле бачиш лише ти.
daily-post-play = Гра дня: { $game }
daily-revealed = Відповіді за цю дату опубліковано ще до зміни часового поясу сервера, тож її ігри дня завершено. Спробуй знову, коли зміниться дата.

today-title = { $game } · Сьогоднішня гра дня
today-column =
    { $turns ->
        [false] Втрат
       *[true] Спроб
    }
today-counts =
    { $turns ->
        [false] Переможці без підказок, за найменшою кількістю втрачених спроб.
       *[true] Переможці без підказок, за найменшою кількістю спроб.
    }
today-empty = Тут ще нікого немає. Виграй сьогоднішню гру дня без підказки:
today-has-no-daily = { AND($games) }: гри дня тут не буває, тож немає й рейтингу за сьогодні. Спробуй period:week.

settings-option-daily-channel = here — опівночі публікувати в цьому каналі підсумки дня; off — припинити
settings-daily = Підсумки дня
settings-daily-off =
    Вимкнено.
    > Увімкнути: `/settings daily-channel:here`
settings-daily-on =
    У { $channel } опівночі, якщо хтось грав.
    > Вимкнути: `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Щодня зі зміною дати тут з’являтимуться гравці, переможці й відповіді.
       *[false] Підсумків дня більше не буде.
    }
settings-daily-forbidden = Мені не можна писати в цьому каналі, тож нічого не змінено. Дай мені тут дозволи «Переглядати канал», «Надсилати повідомлення» (у гілці — «Надсилати повідомлення в гілках») і «Вбудовувати посилання» та спробуй ще раз.
