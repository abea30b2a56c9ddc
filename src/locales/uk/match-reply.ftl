match-form-title = Пошук маркерів у білку
match-form-proteins = Білок
match-form-proteins-description = Його літери або FASTA з будь-якою кількістю білків.
match-form-markers = Маркери
match-form-markers-description = По одному в рядку. Не заповнюй, якщо вони вище, після білка.

match-reply-title = Пошук маркерів
match-reply-coverage-title = Покриття
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true] { $count } { $count ->
                [one] послідовність
                [few] послідовності
                [many] послідовностей
               *[other] послідовностей
            } основ
       *[false] { $count } { $count ->
                [one] білок
                [few] білки
                [many] білків
               *[other] білків
            }
    }
match-reply-residues-in = { $residues } у { $protein }
match-reply-found = Знайдено { $found } з { $markers }
match-reply-exact = Точно: { $exact }. З помилками: { $inexact }.
match-reply-missed = **Не знайдено:** { AND($names) }
match-reply-retry = - З { $options }: { $hit }
match-reply-place-in = { $place } у { $protein }
match-reply-reversed = зворотний ланцюг
match-reply-expected = очікувано випадково: { DIGITS($expected) }
match-reply-gaps = Вставки й делеції вважаються помилками.
match-reply-il = I та L вважаються однією літерою.
match-reply-dna = Пошук виконано в обох ланцюгах. Позиції вказано за наданим.
match-reply-places =
    { $count } { $count ->
        [one] місце
        [few] місця
        [many] місць
       *[other] місць
    } (допуск: { $errors })
match-reply-hit = { $proteins } зі збігами (допуск: { $errors })
match-reply-more-letters =
    … і ще { $count } { $count ->
        [one] літера
        [few] літери
        [many] літер
       *[other] літер
    }
match-reply-more-markers =
    … і ще { $count } { $count ->
        [one] маркер
        [few] маркери
        [many] маркерів
       *[other] маркерів
    }
match-reply-closest = Найближчий маркер
match-reply-closeness = { $closeness }.
match-reply-families = Білки за найближчим маркером
match-reply-family = - **{ $marker }**: { AND($proteins) }
match-reply-no-family =
    Для { $count } { $count ->
        [one] білка
        [few] білків
        [many] білків
       *[other] білків
    } жоден маркер не вказує на родину.
match-reply-counts = Кількість місць для кожного маркера
match-reply-count = - **{ $marker }**: { $count }
match-reply-chance = Випадковість
match-reply-key = ^ позначає помилку. Позиції рахуються від 0, залишки — від 1.
match-reply-key-places = Місця рахуються від 1.
match-reply-key-error = ^ позначає помилку.
match-reply-key-missed = Маркер не знайдено, якщо його збіг не кращий за випадковий.
match-reply-key-gaps = Знак - стоїть замість літери, яка є лише в іншому рядку.
match-reply-key-pattern = У шаблоні x — будь-який залишок, мала літера — варіант, що підходить, а ? — той, що не підходить.
match-reply-key-best = Найкращих збігів може бути кілька: max-errors покаже всі місця.
match-reply-key-unique = Унікального маркера немає в жодному іншому білку. Першим іде білок, у якому покрито найбільше залишків.
match-reply-plot = Лінія для кожного білка зі смужкою там, де збігається маркер.
match-reply-coverage-plot = Найбільш покриті білки; ділянки, покриті маркерами, виділено кольором.
