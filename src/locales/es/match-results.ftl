match-title = Secuencia { DIGITS($number) }
match-title-named = Secuencia { DIGITS($number) } ({ $name })
match-errors =
    { $errors ->
        [one] 1 error
       *[other] { DIGITS($errors) } errores
    }
match-found = { $marker } tiene { $errors } en la posición { DIGITS($position) }.
match-found-in = { $marker } tiene { $errors } en la posición { DIGITS($position) } de { $protein }.
match-found-reversed = { $marker } tiene { $errors } en la posición { DIGITS($position) }, en la hebra inversa.
match-found-reversed-in = { $marker } tiene { $errors } en la posición { DIGITS($position) } de { $protein }, en la hebra inversa.
match-none = { $marker } no tiene coincidencias con { $errors } como máximo.
match-none-in = { $marker } no tiene coincidencias en { $protein } con { $errors } como máximo.
match-too-long = { $marker } es más larga que la proteína.
match-too-long-for = { $marker } es más larga que la proteína { $protein }.
match-anchored = { $marker } está anclada en ambos extremos y no puede abarcar la proteína.
match-anchored-for = { $marker } está anclada en ambos extremos y no puede abarcar la proteína { $protein }.
match-with-expected = { $sentence } Esperadas por azar: { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] base { DIGITS($start) }
       *[false] residuo { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] bases { DIGITS($start) }–{ DIGITS($end) }
       *[false] residuos { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Buscando: { $percent }% completado.
match-found-dna = Esto es ADN o ARN, así que se buscó en ambas hebras. Las posiciones son las de la hebra dada. Para comparar letra por letra, usa dna:false (en una terminal, --no-dna).

match-closeness =
    { $letters ->
        [one] { $marker }, con { $errors } en 1 letra
       *[other] { $marker }, con { $errors } en { $letters } letras
    }
match-no-family = Ningún marcador sugiere una familia.
match-no-better-than-chance =
    { $count ->
        [one] Una coincidencia no supera al azar: { AND($examples) }. Al mezclar las letras suele salir otra igual de buena.
       *[other] { $count } coincidencias no superan al azar: { AND($examples) }. Al mezclar las letras suelen salir otras igual de buenas.
    }
match-by-chance = { $marker } con { $errors }
match-by-chance-in = { $marker } con { $errors } en { $protein }
match-more = { $count } más
match-try-gaps = Si un marcador pudo ganar o perder una letra, prueba con { $option }.

match-covered =
    { $dna ->
        [true] { $protein } tiene { DIGITS($covered) } de { DIGITS($length) } bases cubiertas ({ $percent }%) por { $markers } (únicos: { DIGITS($unique) }).
       *[false] { $protein } tiene { DIGITS($covered) } de { DIGITS($length) } residuos cubiertos ({ $percent }%) por { $markers } (únicos: { DIGITS($unique) }).
    }
match-unnamed =
    { $dna ->
        [true] La secuencia
       *[false] La proteína
    }
match-marker-count =
    { $count ->
        [one] 1 marcador
       *[other] { $count } marcadores
    }
match-without-place =
    { $count ->
        [one] Un marcador no tiene ningún sitio con { $errors } como máximo: { AND($markers) }.
       *[other] { $count } marcadores no tienen ningún sitio con { $errors } como máximo: { AND($markers) }.
    }
match-only-by-chance =
    { $count ->
        [one] Un marcador no cuenta, porque solo encaja con errores y no supera al azar: { AND($markers) }.
       *[other] { $count } marcadores no cuentan, porque solo encajan con errores y no superan al azar: { AND($markers) }.
    }
match-repeated-markers =
    { $count ->
        [one] Un marcador es igual a otro anterior, y cuenta como un marcador aparte.
       *[other] { $count } marcadores son iguales a otro anterior, y cada uno cuenta como un marcador aparte.
    }

match-plot-title = Dónde hay coincidencias
match-plot-title-some = Algunas de las coincidencias
match-plot-axis-one = Posición en la { $dna ->
        [true] secuencia
       *[false] proteína
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Posición en cada secuencia
       *[false] Posición en cada proteína
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places = { $count } sitios, desde { $errors }
match-plot-coverage = Cobertura
match-plot-percent = { $percent }%
match-plot-covered =
    { $dna ->
        [true] { $covered } de { $length } bases · { $markers }, únicos: { $unique }
       *[false] { $covered } de { $length } residuos · { $markers }, únicos: { $unique }
    }
match-plot-key = Zona con marcador
match-plot-others =
    { $dna ->
        [true] Otras secuencias, por bases cubiertas
       *[false] Otras proteínas, por residuos cubiertos
    }
match-residue-count =
    { $dna ->
        [true]
            { $count ->
                [one] 1 base
               *[other] { $count } bases
            }
       *[false]
            { $count ->
                [one] 1 residuo
               *[other] { $count } residuos
            }
    }
