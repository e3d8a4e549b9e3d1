crash-reported =
    Désolé, Mr. Mover a rencontré un problème. Un rapport se trouve dans
    { $path }
crash-unreported = Désolé, Mr. Mover a rencontré un problème et n’a pas pu écrire de rapport : { $error }
