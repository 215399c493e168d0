tables:
  - name: Anglo men
    rows:
      [
        Abner,
        Alonzo,
        Alvin,
        Ambrose,
        Amos,
        Ansel,
        Asa,
        Augustus,
        Barnabas,
        Bartholomew,
        Caleb,
        Calvin,
        Chester,
        Clement,
        Cornelius,
        Cyrus,
        Darius,
        Dudley,
        Ebenezer,
        Edgar,
        Eli,
        Elias,
        Elmer,
        Emmett,
        Enoch,
        Ephraim,
        Erastus,
        Everett,
        Ezra,
        Felix,
        Fletcher,
        Gideon,
        Hiram,
        Homer,
        Horace,
        Ira,
        Jasper,
        Jedediah,
        Jethro,
        Josiah,
        Lafayette,
        Leander,
        Lemuel,
        Linus,
        Lucius,
        Luther,
        Lyman,
        Merritt,
        Milo,
        Newton,
        Obadiah,
        Orrin,
        Orville,
        Otis,
        Phineas,
        Reuben,
        Rufus,
        Seth,
        Silas,
        Sylvester,
        Thaddeus,
        Virgil,
        Wiley,
        Zebulon,
      ]

  - name: Anglo women
    rows:
      [
        Abigail,
        Ada,
        Adelaide,
        Almira,
        Alvina,
        Arabella,
        Augusta,
        Beulah,
        Charity,
        Clara,
        Clementine,
        Cora,
        Cordelia,
        Delia,
        Dorcas,
        Drusilla,
        Edith,
        Effie,
        Electa,
        Eliza,
        Elvira,
        Emmeline,
        Esther,
        Eudora,
        Eunice,
        Fidelia,
        Flora,
        Georgiana,
        Harriet,
        Hattie,
        Henrietta,
        Hester,
        Huldah,
        Ida,
        Jerusha,
        Josephine,
        Keziah,
        Lavinia,
        Lenora,
        Louisa,
        Lucinda,
        Lydia,
        Mabel,
        Mahala,
        Matilda,
        Maud,
        Mercy,
        Minerva,
        Miranda,
        Myra,
        Nettie,
        Olive,
        Orpha,
        Patience,
        Permelia,
        Phoebe,
        Prudence,
        Rhoda,
        Roxana,
        Sophronia,
        Tabitha,
        Temperance,
        Theodosia,
        Zerelda,
      ]

  - name: African American men
    rows:
      [
        Absalom,
        Alexander,
        Anderson,
        Benjamin,
        Booker,
        Cato,
        Clayborn,
        Edmund,
        Elijah,
        Emanuel,
        Ezekiel,
        Frederick,
        Gabriel,
        Granville,
        Hezekiah,
        Isaiah,
        Isham,
        Israel,
        Jeremiah,
        Julius,
        Junius,
        Lewis,
        Marcellus,
        Moses,
        Nelson,
        Prince,
        Ransom,
        Simeon,
        Solomon,
        Titus,
        Wesley,
        Willis,
      ]

  - name: African American women
    rows:
      [
        Addie,
        Alberta,
        Amanda,
        Bethany,
        Callie,
        Celia,
        Charlotte,
        Chloe,
        Clarissa,
        Delphia,
        Dinah,
        Easter,
        Evaline,
        Frances,
        Hagar,
        Isabella,
        Judith,
        Letitia,
        Lucretia,
        Malinda,
        Mariah,
        Millie,
        Narcissa,
        Octavia,
        Priscilla,
        Queenie,
        Rosetta,
        Savannah,
        Serena,
        Sylvia,
        Viney,
        Zilpha,
      ]

  - name: Mexican men
    rows:
      [
        Agustín,
        Anselmo,
        Baltasar,
        Benito,
        Casimiro,
        Cipriano,
        Cristóbal,
        Diego,
        Eusebio,
        Esteban,
        Evaristo,
        Faustino,
        Florencio,
        Gregorio,
        Hilario,
        Ignacio,
        Jacinto,
        Joaquín,
        Leandro,
        Lorenzo,
        Macario,
        Nicanor,
        Pascual,
        Rafael,
        Ramón,
        Santiago,
        Severiano,
        Teodoro,
        Tomás,
        Vicente,
      ]

  - name: Mexican women
    rows:
      [
        Adela,
        Altagracia,
        Amparo,
        Beatriz,
        Benigna,
        Candelaria,
        Catalina,
        Concepción,
        Consuelo,
        Dolores,
        Eulalia,
        Felipa,
        Francisca,
        Gertrudis,
        Guadalupe,
        Inés,
        Isidora,
        Jacinta,
        Josefa,
        Leonor,
        Manuela,
        Micaela,
        Paz,
        Petra,
        Ramona,
        Refugio,
        Rosario,
        Soledad,
        Tomasa,
        Trinidad,
      ]

  - name: Chinese men
    rows:
      [
        Bing Kee,
        Bok Sun,
        Chew Wing,
        Chung Wo,
        Gim Wah,
        Hing Lun,
        Hong Yen,
        Kai Ming,
        Kee Lung,
        Kwong Tai,
        Man Kit,
        On Tai,
        Poy Lam,
        Sai Yin,
        Sing Wo,
        Soon Hing,
        Tai Loy,
        Wah Chung,
        Wing Tong,
        Yick Sang,
        Yuen Lai,
        Yu Tak,
      ]

  - name: Chinese women
    rows:
      [
        Bo Lin,
        Choy Lin,
        Fung Yee,
        Gum Moy,
        Kum Ying,
        Lai Wah,
        Lan Heung,
        May Ying,
        Mei Lan,
        Ngan Oy,
        Oy Kum,
        Sau Chun,
        Siu Fong,
        Suey Ping,
        Wai Han,
        Yoke Lan,
        Yuet Ngo,
        Yut Ho,
      ]

  - name: Irish men
    rows:
      [
        Aloysius,
        Barney,
        Brendan,
        Con,
        Cormac,
        Daniel,
        Denis,
        Dermot,
        Eamon,
        Fergus,
        Finbar,
        Hugh,
        Ignatius,
        Malachy,
        Martin,
        Owen,
        Patrick,
        Terence,
        Thady,
        Timothy,
      ]

  - name: Irish women
    rows:
      [
        Agnes,
        Bedelia,
        Bridget,
        Cecily,
        Eileen,
        Ellen,
        Honora,
        Johanna,
        Julia,
        Kathleen,
        Maggie,
        Maura,
        Moira,
        Nora,
        Oona,
        Peggy,
        Rose,
        Sabina,
        Una,
        Winifred,
      ]

  - name: German men
    rows:
      [
        Albrecht,
        Anton,
        Christoph,
        Conrad,
        Dietrich,
        Emil,
        Ernst,
        Friedrich,
        Gottlieb,
        Gustav,
        Heinrich,
        Hermann,
        Kaspar,
        Leopold,
        Ludwig,
        Matthias,
        Otto,
        Reinhold,
        Ulrich,
        Wilhelm,
      ]

  - name: German women
    rows:
      [
        Amalia,
        Auguste,
        Bertha,
        Dorothea,
        Elise,
        Elsbeth,
        Emilie,
        Franziska,
        Frieda,
        Gretchen,
        Hedwig,
        Hermine,
        Katharina,
        Liesel,
        Luise,
        Magdalena,
        Ottilie,
        Theresia,
        Ursula,
        Wilhelmina,
      ]

  - name: Scandinavian men
    rows: [Anders, Axel, Einar, Erik, Gunnar, Halvor, Ivar, Jens, Knut, Lars, Nils, Ole, Peder, Sven]

  - name: Scandinavian women
    rows: [Astrid, Borghild, Dagmar, Gudrun, Hedda, Helga, Inga, Ingeborg, Karin, Kirsten, Maren, Signe, Sigrid, Thora]

  - name: Jewish men
    rows:
      [Aaron, Abraham, Adolph, Asher, Herschel, Isidor, Jacob, Lazarus, Marcus, Mendel, Meyer, Nathan, Saul, Sigmund]

  - name: Jewish women
    rows: [Bella, Deborah, Dora, Fanny, Golda, Hannah, Leah, Malka, Miriam, Naomi, Rachel, Rebecca, Regina, Zipporah]

  - name: Italian men
    rows: [Angelo, Battista, Carlo, Domenico, Ettore, Giacomo, Giuseppe, Luigi, Matteo, Pietro, Rocco, Salvatore]

  - name: Italian women
    rows: [Assunta, Caterina, Chiara, Concetta, Filomena, Giovanna, Giulia, Lucia, Maddalena, Nunzia, Rosalia, Teresa]

  - name: French men
    rows:
      [
        Alphonse,
        Antoine,
        Baptiste,
        Basile,
        Étienne,
        Gaspard,
        Honoré,
        Hyacinthe,
        Lucien,
        Narcisse,
        Pascal,
        Rémy,
        Théophile,
        Toussaint,
      ]

  - name: French women
    rows:
      [
        Angélique,
        Apolline,
        Céleste,
        Clothilde,
        Delphine,
        Élodie,
        Eugénie,
        Félicité,
        Geneviève,
        Hélène,
        Marguerite,
        Odile,
        Pélagie,
        Victoire,
      ]

  - name: Cornish men
    rows: [Digory, Hannibal, Jabez, Jory, Nicholas, Petroc, Richard, Sampson, Tristram, William]

  - name: Cornish women
    rows: [Annis, Constance, Grace, Jenifer, Loveday, Morwenna, Philippa, Tamsin, Thomasine, Wilmot]

  - name: Scottish men
    rows: [Alasdair, Angus, Archibald, Colin, Donald, Dougal, Duncan, Ewan, Hector, Lachlan, Malcolm, Murdo]

  - name: Scottish women
    rows: [Ailsa, Catriona, Christina, Davina, Elspeth, Euphemia, Grizel, Ishbel, Janet, Jean, Marion, Morag]

  - name: Czech men
    rows: [Alois, Bohumil, Čeněk, František, Josef, Karel, Matěj, Václav, Vojtěch, Jaroslav]

  - name: Czech women
    rows: [Anežka, Antonie, Barbora, Božena, Františka, Terezie, Ludmila, Marie, Růžena, Vlasta]

  # These two are never rolled. With the tables above, they tell the sex of a name that is typed.
  - name: Other names of women
    rows: [
      Mrs, Miss, Ma, Madam, Madame, Widow, Sister, Mother, Señora, Señorita, Doña, Aunt, Granny, Lady,
      Alice, Ann, Anna, Anne, Annie, Belle, Bess, Betsy, Betty, Bonnie, Caroline, Carrie, Catherine, Charlotte, Daisy,
      Dolly, Dora, Elizabeth, Ella, Ellen, Emily, Emma, Etta, Fanny, Grace, Hannah, Helen, Jane, Jenny, Josie, Julia,
      Kate, Katie, Kitty, Laura, Lillie, Lily, Lizzie, Lola, Lottie, Lucy, Lulu, Maggie, Margaret, Martha, Mary, Mattie,
      Minnie, Molly, Nancy, Nell, Nellie, Pearl, Polly, Rachel, Rebecca, Rose, Rosie, Ruby, Ruth, Sadie, Sally, Sarah, Susan,
    ]

  - name: Other names of men
    rows: [
      Mr, Mister, Pa, Brother, Father, Padre, Señor, Don, Uncle, Sir,
      Andy, Bart, Ben, Bill, Billy, Bob, Buck, Butch, Charles, Charlie, Clay, Cole, Dan, Dave, Dick, Ed, Edward, Frank,
      Fred, George, Hank, Harry, Henry, Ike, Jack, Jake, James, Jed, Jesse, Jim, Joe, John, Johnny, Joseph, Luke, Mike,
      Ned, Pete, Robert, Sam, Samuel, Thomas, Tom, Wes, Will, William, Wyatt, Zeke,
    ]
