match-title = Послідовність { DIGITS($number) }
match-title-named = Послідовність { DIGITS($number) } ({ $name })
match-errors =
    { DIGITS($errors) } { $errors ->
        [one] помилка
        [few] помилки
        [many] помилок
       *[other] помилок
    }
match-found = { $marker }: позиція { DIGITS($position) }, { $errors }.
match-found-in = { $marker }: позиція { DIGITS($position) } у { $protein }, { $errors }.
match-found-reversed = { $marker }: позиція { DIGITS($position) }, зворотний ланцюг, { $errors }.
match-found-reversed-in = { $marker }: позиція { DIGITS($position) } у { $protein }, зворотний ланцюг, { $errors }.
match-none = { $marker } не має збігів (допуск: { $errors }).
match-none-in = { $marker } не має збігів у { $protein } (допуск: { $errors }).
match-too-long = { $marker } перевищує довжину білка.
match-too-long-for = { $marker } перевищує довжину білка { $protein }.
match-anchored = { $marker } має прив’язку до обох кінців і не може охопити білок.
match-anchored-for = { $marker } має прив’язку до обох кінців і не може охопити білок { $protein }.
match-with-expected = { $sentence } Очікується випадково: { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] основа { DIGITS($start) }
       *[false] залишок { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] основи { DIGITS($start) }–{ DIGITS($end) }
       *[false] залишки { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Пошук: виконано { $percent }%.
match-found-dna = Це ДНК або РНК, тож пошук виконано в обох ланцюгах. Позиції вказано за наданим. Щоб натомість порівняти літеру за літерою, вкажи dna:false (у терміналі --no-dna).

match-closeness =
    { $marker }, { $errors } на { $letters } { $letters ->
        [one] літеру
        [few] літери
        [many] літер
       *[other] літер
    }
match-no-family = Жоден маркер не вказує на родину.
match-no-better-than-chance =
    { $count } { $count ->
        [one] збіг не кращий за випадковий
        [few] збіги не кращі за випадкові
        [many] збігів не кращі за випадкові
       *[other] збігів не кращі за випадкові
    }: { AND($examples) }. Перемішані літери часто дають не гірші.
match-by-chance = { $marker } ({ $errors })
match-by-chance-in = { $marker } у { $protein } ({ $errors })
match-more = ще { $count }
match-try-gaps = Якщо в маркері могла з’явитися чи зникнути літера, спробуй { $option }.

match-covered =
    { $dna ->
        [true] { $protein }: покрито { DIGITS($covered) } з { DIGITS($length) } { $length ->
                [one] основи
                [few] основ
                [many] основ
               *[other] основ
            } ({ $percent }%); { $markers }, з них унікальних: { DIGITS($unique) }.
       *[false] { $protein }: покрито { DIGITS($covered) } з { DIGITS($length) } { $length ->
                [one] залишку
                [few] залишків
                [many] залишків
               *[other] залишків
            } ({ $percent }%); { $markers }, з них унікальних: { DIGITS($unique) }.
    }
match-unnamed =
    { $dna ->
        [true] Послідовність
       *[false] Білок
    }
match-marker-count =
    { $count } { $count ->
        [one] маркер
        [few] маркери
        [many] маркерів
       *[other] маркерів
    }
match-without-place =
    Для { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    } не знайдено місця (допуск: { $errors }): { AND($markers) }.
match-only-by-chance =
    Не враховано { $count } { $count ->
        [one] маркер
        [few] маркери
        [many] маркерів
       *[other] маркера
    }, бо збіги є лише з помилками й не кращі за випадкові: { AND($markers) }.
match-repeated-markers =
    { $count } { $count ->
        [one] маркер повторює один із попередніх і рахується
        [few] маркери повторюють попередні, і кожен рахується
        [many] маркерів повторюють попередні, і кожен рахується
       *[other] маркерів повторюють попередні, і кожен рахується
    } окремо.

match-plot-title = Розташування збігів
match-plot-title-some = Розташування частини збігів
match-plot-axis-one =
    Позиція в { $dna ->
        [true] послідовності
       *[false] білку
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Позиція в послідовності
       *[false] Позиція в кожному білку
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places =
    { $count } { $count ->
        [one] місце
        [few] місця
        [many] місць
       *[other] місць
    }, мін. { $errors }
match-plot-coverage = Покриття
match-plot-percent = { $percent }%
match-plot-covered =
    { $dna ->
        [true] { $covered } з { $length } { $length ->
                [one] основи
                [few] основ
                [many] основ
               *[other] основ
            } · { $markers }, { $unique } унік.
       *[false] { $covered } з { $length } { $length ->
                [one] залишку
                [few] залишків
                [many] залишків
               *[other] залишків
            } · { $markers }, { $unique } унік.
    }
match-plot-key = Покрито маркером
match-plot-others =
    { $dna ->
        [true] Інші послідовності, за числом покритих основ
       *[false] Інші білки, за числом покритих залишків
    }
match-residue-count =
    { $dna ->
        [true] { $count } { $count ->
                [one] основа
                [few] основи
                [many] основ
               *[other] основ
            }
       *[false] { $count } { $count ->
                [one] залишок
                [few] залишки
                [many] залишків
               *[other] залишків
            }
    }
