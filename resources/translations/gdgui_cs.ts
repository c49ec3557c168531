<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="cs" sourcelanguage="en">
  <context>
    <name>interface</name>
    <message>
      <source> or </source>
      <translation> nebo </translation>
    </message>
    <message>
      <source>$$…$$ stands on a line of its own. A line that starts with “- ” or “1. ” is in a list.</source>
      <translation>$$…$$ stojí na samostatném řádku. Řádek začínající „- “ nebo „1. “ patří do seznamu.</translation>
    </message>
    <message>
      <source>&amp;About gdgui</source>
      <translation>&amp;O aplikaci gdgui</translation>
    </message>
    <message>
      <source>&amp;Add Class</source>
      <translation>&amp;Přidat třídu</translation>
    </message>
    <message>
      <source>&amp;Add Scene</source>
      <translation>Př&amp;idat scénu</translation>
    </message>
    <message>
      <source>&amp;Add Step</source>
      <translation>&amp;Přidat krok</translation>
    </message>
    <message>
      <source>&amp;Automatic Case</source>
      <translation>&amp;Automatická volba případu</translation>
    </message>
    <message>
      <source>&amp;Beside the Picture</source>
      <translation>Vedle o&amp;brázku</translation>
    </message>
    <message>
      <source>&amp;Best Pairs…</source>
      <translation>&amp;Nejlepší dvojice…</translation>
    </message>
    <message>
      <source>&amp;Classes</source>
      <translation>Tříd&amp;y</translation>
    </message>
    <message>
      <source>&amp;Clear the List</source>
      <translation>&amp;Vymazat seznam</translation>
    </message>
    <message>
      <source>&amp;Copy Details</source>
      <translation>&amp;Kopírovat podrobnosti</translation>
    </message>
    <message>
      <source>&amp;Copy Points</source>
      <translation>&amp;Kopírovat vzory</translation>
    </message>
    <message>
      <source>&amp;Copy Scene</source>
      <translation>&amp;Kopírovat scénu</translation>
    </message>
    <message>
      <source>&amp;Copy Scenes</source>
      <translation>&amp;Kopírovat scény</translation>
    </message>
    <message>
      <source>&amp;Delete Class</source>
      <translation>&amp;Odstranit třídu</translation>
    </message>
    <message>
      <source>&amp;Delete Scene</source>
      <translation>Od&amp;stranit scénu</translation>
    </message>
    <message>
      <source>&amp;Delete Scenes</source>
      <translation>&amp;Smazat scény</translation>
    </message>
    <message>
      <source>&amp;Delete Selection</source>
      <translation>&amp;Smazat výběr</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>&amp;Zahodit</translation>
    </message>
    <message>
      <source>&amp;Divisor</source>
      <translation>&amp;Dělitel</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>Ú&amp;pravy</translation>
    </message>
    <message>
      <source>&amp;Equal Scales</source>
      <translation>&amp;Stejná měřítka os</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exportovat…</translation>
    </message>
    <message>
      <source>&amp;Features</source>
      <translation>&amp;Příznaky</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Soubor</translation>
    </message>
    <message>
      <source>&amp;Find a Command…</source>
      <translation>&amp;Najít příkaz…</translation>
    </message>
    <message>
      <source>&amp;Fisher’s Axes</source>
      <translation>&amp;Fisherovy osy</translation>
    </message>
    <message>
      <source>&amp;Fit to Data</source>
      <translation>Přizpůsobit &amp;datům</translation>
    </message>
    <message>
      <source>&amp;Gaussians</source>
      <translation>R&amp;ozdělení</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Nápo&amp;věda</translation>
    </message>
    <message>
      <source>&amp;Hold Out a Share…</source>
      <translation>&amp;Vyčlenit podíl…</translation>
    </message>
    <message>
      <source>&amp;Ink</source>
      <translation>&amp;Kresba</translation>
    </message>
    <message>
      <source>&amp;Insert Scenes…</source>
      <translation>Vložit scé&amp;ny…</translation>
    </message>
    <message>
      <source>&amp;Later</source>
      <translation>&amp;Později</translation>
    </message>
    <message>
      <source>&amp;Layers</source>
      <translation>&amp;Vrstvy</translation>
    </message>
    <message>
      <source>&amp;Learn from Them After All</source>
      <translation>&amp;Přece se z nich učit</translation>
    </message>
    <message>
      <source>&amp;Lecture</source>
      <translation>Př&amp;ednáška</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Hledat v:</translation>
    </message>
    <message>
      <source>&amp;Losses and Reject…</source>
      <translation>Z&amp;tráty a odmítnutí…</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Příručka</translation>
    </message>
    <message>
      <source>&amp;Mark Homework…</source>
      <translation>&amp;Opravit domácí úkol…</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>&amp;Model</translation>
    </message>
    <message>
      <source>&amp;Move Selection To</source>
      <translation>&amp;Přeřadit výběr do</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Nový</translation>
    </message>
    <message>
      <source>&amp;Next Class</source>
      <translation>&amp;Další třída</translation>
    </message>
    <message>
      <source>&amp;Next Scene</source>
      <translation>&amp;Další scéna</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Otevřít…</translation>
    </message>
    <message>
      <source>&amp;Panels</source>
      <translation>Pa&amp;nely</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>V&amp;ložit</translation>
    </message>
    <message>
      <source>&amp;Points for each class</source>
      <translation>&amp;Počet vzorů v každé třídě</translation>
    </message>
    <message>
      <source>&amp;Practise</source>
      <translation>&amp;Procvičovat</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>&amp;Promítat</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;Tisk…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>Ukonč&amp;it</translation>
    </message>
    <message>
      <source>&amp;Recover</source>
      <translation>&amp;Obnovit</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Z&amp;novu</translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation>Z&amp;novu: {step}</translation>
    </message>
    <message>
      <source>&amp;Remove Them</source>
      <translation>&amp;Odebrat je</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>Pře&amp;jmenovat…</translation>
    </message>
    <message>
      <source>&amp;Reset Labels</source>
      <translation>Vrátit popis&amp;ky</translation>
    </message>
    <message>
      <source>&amp;Samples</source>
      <translation>&amp;Generované vzory</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Uložit</translation>
    </message>
    <message>
      <source>&amp;Set Homework…</source>
      <translation>&amp;Zadat domácí úkol…</translation>
    </message>
    <message>
      <source>&amp;Slides</source>
      <translation>&amp;Snímky</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>&amp;Nástroje</translation>
    </message>
    <message>
      <source>&amp;Turn Estimates into Given Gaussians</source>
      <translation>Pře&amp;vést odhady na zadaná rozdělení</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Zpět</translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation>&amp;Zpět: {step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Zobrazení</translation>
    </message>
    <message>
      <source>&amp;Whiten</source>
      <translation>V&amp;ybělit</translation>
    </message>
    <message>
      <source>&amp;Zoom</source>
      <translation>&amp;Přiblížení</translation>
    </message>
    <message>
      <source>16:9 slide</source>
      <translation>Snímek 16:9</translation>
    </message>
    <message>
      <source>3D, surface, hills</source>
      <translation>3D, plocha, kopce</translation>
    </message>
    <message>
      <source>4:3 slide</source>
      <translation>Snímek 4:3</translation>
    </message>
    <message>
      <source>A GIF can have at most {millions} million pixels.</source>
      <translation>GIF může mít nejvýše {millions} mil. pixelů.</translation>
    </message>
    <message>
      <source>A Gaussian’s marginal is a Gaussian: keep only the known features’ entries of x, μ and Σ.</source>
      <translation>Marginální rozdělení normálního rozdělení je opět normální: v x, μ a Σ ponecháme jen složky známých příznaků.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG. You can also paste or drop one.</source>
      <translation>PNG, JPEG nebo SVG. Můžete jej také vložit ze schránky nebo přetáhnout.</translation>
    </message>
    <message>
      <source>A bar for each discriminant at the probe</source>
      <translation>Sloupec pro každou diskriminační funkci v testovacím vzoru</translation>
    </message>
    <message>
      <source>A bell-shaped density, set by its mean μ and its covariance matrix Σ.</source>
      <translation>Zvonovitá hustota určená středem μ a kovarianční maticí Σ.</translation>
    </message>
    <message>
      <source>A case is off by the largest relative difference between a class’s own matrix and the case’s.</source>
      <translation>Uveden je největší relativní rozdíl mezi vlastní maticí třídy a maticí daného případu.</translation>
    </message>
    <message>
      <source>A case matches if the classes’ own matrices have its form. Otherwise it is off by their largest difference from it.</source>
      <translation>Případ se shoduje, mají-li vlastní matice tříd jeho tvar. Jinak se udává jejich největší odchylka od něj.</translation>
    </message>
    <message>
      <source>A class errs in the regions of the others. Their ends become standard scores, and {mirror}.</source>
      <translation>Třída je určena chybně v oblastech ostatních tříd. Jejich meze normujeme a použijeme {mirror}.</translation>
    </message>
    <message>
      <source>A class has no row with a value in every feature.</source>
      <translation>Některá třída nemá řádek s hodnotami všech příznaků.</translation>
    </message>
    <message>
      <source>A classifier in which the k training points nearest to x vote. A larger k smooths the boundary.</source>
      <translation>Klasifikátor, v němž hlasuje k trénovacích vzorů nejbližších k x. Větší k hranici vyhlazuje.</translation>
    </message>
    <message>
      <source>A classifier that fits straight boundaries to the points directly, without Gaussians.</source>
      <translation>Klasifikátor, který hledá rovné hranice přímo ze vzorů, bez normálních rozdělení.</translation>
    </message>
    <message>
      <source>A classifier whose discriminant functions are all linear in x.</source>
      <translation>Klasifikátor, jehož diskriminační funkce jsou všechny lineární v x.</translation>
    </message>
    <message>
      <source>A class’s density as a weighted sum of M Gaussians, its components, to fit several clusters.</source>
      <translation>Hustota třídy jako vážený součet M normálních rozdělení, komponent, takže vystihne i několik shluků.</translation>
    </message>
    <message>
      <source>A class’s score at x, usually the logarithm of its density times its prior. The highest score wins.</source>
      <translation>Skóre třídy v bodě x, obvykle logaritmus součinu hustoty a apriorní pravděpodobnosti. Vítězí nejvyšší.</translation>
    </message>
    <message>
      <source>A class’s spread: the variances on its diagonal, and off it how two features vary together.</source>
      <translation>Tvar třídy: na diagonále rozptyly, mimo ni to, jak se dva příznaky mění společně.</translation>
    </message>
    <message>
      <source>A curve on which a class’s density is constant. Its points lie r standard deviations from the mean.</source>
      <translation>Křivka, na níž je hustota třídy stálá. Její body leží r směrodatných odchylek od střední hodnoty.</translation>
    </message>
    <message>
      <source>A deck from your teacher…</source>
      <translation>Prezentace od vyučujícího…</translation>
    </message>
    <message>
      <source>A deck holds at most {limit} scenes.</source>
      <translation>Prezentace pojme nejvýše {limit} scén.</translation>
    </message>
    <message>
      <source>A deck holds at most {n} MB of pictures.</source>
      <translation>Prezentace pojme nejvýše {n} MB obrázků.</translation>
    </message>
    <message>
      <source>A deck holds at most {n} million numbers and rows, in a file of up to 1 GB.</source>
      <translation>Prezentace pojme nejvýše {n} mil. čísel a řádků v souboru do 1 GB.</translation>
    </message>
    <message>
      <source>A deck holds from 1 to {limit} scenes, not {count}.</source>
      <translation>Prezentace může mít 1 až {limit} scén, nikoli {count}.</translation>
    </message>
    <message>
      <source>A deck keeps at least one scene.</source>
      <translation>V prezentaci musí zůstat aspoň jedna scéna.</translation>
    </message>
    <message>
      <source>A direction is an angle of at most {limit} degrees.</source>
      <translation>Směr je úhel o velikosti nejvýše {limit} stupňů.</translation>
    </message>
    <message>
      <source>A document that fits any screen, and can be shown as slides</source>
      <translation>Dokument pro každou obrazovku, který lze zobrazit i jako snímky</translation>
    </message>
    <message>
      <source>A double click now opens a deck in gdgui.</source>
      <translation>Dvojklik nyní otevře prezentaci v gdgui.</translation>
    </message>
    <message>
      <source>A feature’s raw weight times its deviation within the classes, so that units do not matter.</source>
      <translation>Původní váha příznaku krát jeho odchylka uvnitř tříd, takže nezáleží na jednotkách.</translation>
    </message>
    <message>
      <source>A flat boundary, and a curved one of the second degree, in more than three features.</source>
      <translation>Rovná hranice a zakřivená hranice druhého stupně ve více než třech příznacích.</translation>
    </message>
    <message>
      <source>A formula cannot define commands of its own.</source>
      <translation>Vzorec nesmí definovat vlastní příkazy.</translation>
    </message>
    <message>
      <source>A formula cannot use {name}.</source>
      <translation>Ve vzorci nelze použít {name}.</translation>
    </message>
    <message>
      <source>A formula may have at most {limit} characters.</source>
      <translation>Vzorec může mít nejvýše {limit} znaků.</translation>
    </message>
    <message>
      <source>A graph of {up} against {across}</source>
      <translation>Graf: {up} v závislosti na {across}</translation>
    </message>
    <message>
      <source>A hit is a right decision for {name}.</source>
      <translation>Zásah je správné rozhodnutí pro třídu {name}.</translation>
    </message>
    <message>
      <source>A landscape of {quantity} over {axes}</source>
      <translation>Krajina {quantity} nad osami {axes}</translation>
    </message>
    <message>
      <source>A layer is unknown; the layers are {layers}.</source>
      <translation>Neznámá vrstva; existují vrstvy {layers}.</translation>
    </message>
    <message>
      <source>A learning curve needs the true Gaussians of at least two classes.</source>
      <translation>Křivka učení potřebuje skutečná rozdělení alespoň dvou tříd.</translation>
    </message>
    <message>
      <source>A learning curve needs the truth: two or more given Gaussians, or samples drawn from them.</source>
      <translation>Křivka učení vyžaduje znát skutečnost: alespoň dvě zadaná rozdělení nebo vzory z nich vygenerované.</translation>
    </message>
    <message>
      <source>A library that gdgui needs does not load ({reason}). Install gdgui again.</source>
      <translation>Knihovnu, kterou gdgui potřebuje, nelze načíst ({reason}). Nainstalujte gdgui znovu.</translation>
    </message>
    <message>
      <source>A line is over a million characters long, so this is not a table.</source>
      <translation>Některý řádek má přes milion znaků, takže nejde o tabulku.</translation>
    </message>
    <message>
      <source>A linear machine</source>
      <translation>Lineární stroj</translation>
    </message>
    <message>
      <source>A look needs a colour such as #0072b2 and a marker from 0 to {last}.</source>
      <translation>Vzhled musí mít barvu, například #0072b2, a značku od 0 do {last}.</translation>
    </message>
    <message>
      <source>A loss cannot be negative.</source>
      <translation>Ztráta nemůže být záporná.</translation>
    </message>
    <message>
      <source>A loss must be a finite number that is not negative.</source>
      <translation>Ztráta musí být konečné nezáporné číslo.</translation>
    </message>
    <message>
      <source>A matrix without an inverse, as when a class has too few points or they all lie on a line.</source>
      <translation>Matice bez inverze, například když má třída příliš málo vzorů nebo leží všechny na přímce.</translation>
    </message>
    <message>
      <source>A matrix’s size as one number. A wider class has a larger one, and so a lower peak.</source>
      <translation>Velikost matice vyjádřená jedním číslem. Širší třída jej má větší, a proto má nižší vrchol.</translation>
    </message>
    <message>
      <source>A missing feature</source>
      <translation>Chybějící příznak</translation>
    </message>
    <message>
      <source>A mistake must cost more than 0.</source>
      <translation>Chyba musí stát víc než 0.</translation>
    </message>
    <message>
      <source>A name or a caption is longer than {limit} characters.</source>
      <translation>Název nebo popisek je delší než {limit} znaků.</translation>
    </message>
    <message>
      <source>A name or the title is longer than {limit} characters.</source>
      <translation>Některé jméno nebo název má více než {limit} znaků.</translation>
    </message>
    <message>
      <source>A number or a term is missing.</source>
      <translation>Chybí číslo nebo člen.</translation>
    </message>
    <message>
      <source>A number that the Bayes error cannot exceed, found without integrating.</source>
      <translation>Číslo, které Bayesova chyba nemůže překročit; získá se bez integrování.</translation>
    </message>
    <message>
      <source>A page for each step</source>
      <translation>Strana pro každý krok</translation>
    </message>
    <message>
      <source>A picture can have at most {n} MB. Save a smaller copy.</source>
      <translation>Obrázek může mít nejvýše {n} MB. Uložte menší kopii.</translation>
    </message>
    <message>
      <source>A picture can have at most {n} million pixels. Save a smaller copy.</source>
      <translation>Obrázek může mít nejvýše {n} mil. pixelů. Uložte menší kopii.</translation>
    </message>
    <message>
      <source>A picture must be a PNG, a JPEG or an SVG.</source>
      <translation>Obrázek musí být ve formátu PNG, JPEG nebo SVG.</translation>
    </message>
    <message>
      <source>A plot along {axes}</source>
      <translation>Graf podél osy {axes}</translation>
    </message>
    <message>
      <source>A plot in the plane of {axes}</source>
      <translation>Graf v rovině {axes}</translation>
    </message>
    <message>
      <source>A plot in the space of {axes}</source>
      <translation>Graf v prostoru {axes}</translation>
    </message>
    <message>
      <source>A plot in the whitened plane of {axes}</source>
      <translation>Graf ve vybělené rovině {axes}</translation>
    </message>
    <message>
      <source>A point x that you place, to see each class’s numbers and the decision there.</source>
      <translation>Bod x, který umístíte, abyste v něm viděli čísla každé třídy a rozhodnutí.</translation>
    </message>
    <message>
      <source>A prior can be moved only when there are two classes.</source>
      <translation>Apriorní pravděpodobnost lze měnit, jen když jsou třídy aspoň dvě.</translation>
    </message>
    <message>
      <source>A prior can be set once this class and another have points.</source>
      <translation>Apriorní pravděpodobnost lze nastavit, až bude mít vzory tato třída a ještě jedna další.</translation>
    </message>
    <message>
      <source>A prior must be at least 0 and less than 1.</source>
      <translation>Apriorní pravděpodobnost musí být alespoň 0 a menší než 1.</translation>
    </message>
    <message>
      <source>A prior sweep needs at least two classes that take part.</source>
      <translation>Animace apriorní pravděpodobnosti vyžaduje alespoň dvě třídy, které se účastní rozhodování.</translation>
    </message>
    <message>
      <source>A product of two features turns the boundary’s axes. They are the eigenvectors of this matrix:</source>
      <translation>Součin dvou příznaků natáčí osy hranice. Jsou jimi vlastní vektory této matice:</translation>
    </message>
    <message>
      <source>A quadratic function</source>
      <translation>Kvadratická funkce</translation>
    </message>
    <message>
      <source>A range goes from the smaller number to the larger.</source>
      <translation>Rozsah vede od menšího čísla k většímu.</translation>
    </message>
    <message>
      <source>A rejection is not counted as an error.</source>
      <translation>Odmítnutí se za chybu nepočítá.</translation>
    </message>
    <message>
      <source>A row of the losses is a true class, and a column a decision.</source>
      <translation>Řádek matice ztrát je skutečná třída a sloupec rozhodnutí.</translation>
    </message>
    <message>
      <source>A rule that may reject has two thresholds. Turn rejecting off first.</source>
      <translation>Pravidlo s možností odmítnutí má dva prahy. Nejprve odmítání vypněte.</translation>
    </message>
    <message>
      <source>A scene holds at most {limit} classes.</source>
      <translation>Scéna pojme nejvýše {limit} tříd.</translation>
    </message>
    <message>
      <source>A scene holds at most {limit} features, and shows at most three.</source>
      <translation>Scéna pojme nejvýše {limit} příznaků a zobrazí nejvýše tři.</translation>
    </message>
    <message>
      <source>A scene holds at most {limit} points.</source>
      <translation>Scéna pojme nejvýše {limit} vzorů.</translation>
    </message>
    <message>
      <source>A scene holds at most {limit} steps.</source>
      <translation>Scéna pojme nejvýše {limit} kroků.</translation>
    </message>
    <message>
      <source>A scene holds from 1 to {limit} classes.</source>
      <translation>Scéna může mít 1 až {limit} tříd.</translation>
    </message>
    <message>
      <source>A scene names at most {limit} ignored columns.</source>
      <translation>Scéna může uvádět nejvýše {limit} vynechaných sloupců.</translation>
    </message>
    <message>
      <source>A scene remembers at most {limit} draws, each of 1 to {count} points a class.</source>
      <translation>Scéna si pamatuje nejvýše {limit} výběrů, každý o 1 až {count} vzorech na třídu.</translation>
    </message>
    <message>
      <source>A shortcut puts the mean over all classes in the gap, as if it had been measured.</source>
      <translation>Zjednodušený postup dosadí průměr přes všechny třídy, jako by byl naměřen.</translation>
    </message>
    <message>
      <source>A side of the figure can be at most {length} cm long.</source>
      <translation>Strana obrázku může měřit nejvýše {length} cm.</translation>
    </message>
    <message>
      <source>A side of the figure needs at least {count} pixels.</source>
      <translation>Strana obrázku musí mít alespoň {count} pixelů.</translation>
    </message>
    <message>
      <source>A simpler form of Chernoff’s upper bound on the Bayes error, and never a tighter one.</source>
      <translation>Jednodušší tvar Chernoffova horního odhadu Bayesovy chyby; nikdy není těsnější.</translation>
    </message>
    <message>
      <source>A single square equals a positive number, which has two square roots.</source>
      <translation>Jediný čtverec se rovná kladnému číslu, což dává dvě řešení.</translation>
    </message>
    <message>
      <source>A singular covariance has no inverse, so it is blended with the pooled one.</source>
      <translation>Singulární kovarianční matice nemá inverzi, proto ji smícháme se sdruženou.</translation>
    </message>
    <message>
      <source>A slide has one picture. Add them one at a time.</source>
      <translation>Na snímku je jeden obrázek. Přidávejte je po jednom.</translation>
    </message>
    <message>
      <source>A slide of text has no figure.</source>
      <translation>Textový snímek nemá obrázek.</translation>
    </message>
    <message>
      <source>A slider for shrinkage, with its errors</source>
      <translation>Posuvník regularizace s jejími chybami</translation>
    </message>
    <message>
      <source>A slider for the prior</source>
      <translation>Posuvník apriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>A slide’s ink needs the size of a screen, in pixels.</source>
      <translation>Kresba na snímku potřebuje velikost obrazovky v pixelech.</translation>
    </message>
    <message>
      <source>A spreadsheet changed it; it is read as {text}.</source>
      <translation>Tabulkový procesor odpověď změnil; čte se jako {text}.</translation>
    </message>
    <message>
      <source>A spreadsheet turned it into a date.</source>
      <translation>Tabulkový procesor z odpovědi udělal datum.</translation>
    </message>
    <message>
      <source>A step has a number of samples, features, a shrink or a diagonal that cannot be used.</source>
      <translation>Krok má nepoužitelný počet vzorů, příznaky, shrink nebo diagonal.</translation>
    </message>
    <message>
      <source>A step has priors, losses, a view, a probe or a number of lines that cannot be used.</source>
      <translation>Některý krok má nepoužitelné apriorní pravděpodobnosti, ztráty, pohled, testovací vzor nebo počet řádků.</translation>
    </message>
    <message>
      <source>A step plays EM to an iteration from 0 to {most}, or to its “end”.</source>
      <translation>Krok přehraje EM po iteraci od 0 do {most}, nebo do konce („end“).</translation>
    </message>
    <message>
      <source>A step that changes the data needs numbers of a usable size for each feature, a positive definite Σ, and at most {limit} single points a class.</source>
      <translation>Krok, který mění data, potřebuje pro každý příznak čísla použitelné velikosti, pozitivně definitní Σ a nejvýše {limit} jednotlivých vzorů na třídu.</translation>
    </message>
    <message>
      <source>A term that is the same for every class decides nothing, so it is dropped.</source>
      <translation>Člen, který je pro všechny třídy stejný, o ničem nerozhoduje, a proto jej vynecháme.</translation>
    </message>
    <message>
      <source>A test of whether the classes have equal covariance matrices. A small p speaks against it.</source>
      <translation>Test, zda mají třídy stejné kovarianční matice. Malé p svědčí proti tomu.</translation>
    </message>
    <message>
      <source>A threshold needs each wrong decision to cost more than the right one.</source>
      <translation>Práh vyžaduje, aby každé chybné rozhodnutí stálo víc než správné.</translation>
    </message>
    <message>
      <source>A threshold needs exactly two classes.</source>
      <translation>Práh vyžaduje právě dvě třídy.</translation>
    </message>
    <message>
      <source>A tie: {decisions} are equally good here.</source>
      <translation>Shoda: rozhodnutí {decisions} jsou zde stejně dobrá.</translation>
    </message>
    <message>
      <source>A value is missing, so this row is skipped.</source>
      <translation>Chybí hodnota, a proto je tento řádek vynechán.</translation>
    </message>
    <message>
      <source>A4 column</source>
      <translation>Sloupec A4</translation>
    </message>
    <message>
      <source>A4 text width</source>
      <translation>Šířka textu A4</translation>
    </message>
    <message>
      <source>Abandon a drag</source>
      <translation>Zrušit tažení</translation>
    </message>
    <message>
      <source>About gdgui</source>
      <translation>O aplikaci gdgui</translation>
    </message>
    <message>
      <source>Above</source>
      <translation>Nahoře</translation>
    </message>
    <message>
      <source>Accuracy of sampling</source>
      <translation>Přesnost vzorkování</translation>
    </message>
    <message>
      <source>Add Class</source>
      <translation>Přidat třídu</translation>
    </message>
    <message>
      <source>Add Picture</source>
      <translation>Přidat obrázek</translation>
    </message>
    <message>
      <source>Add Point</source>
      <translation>Přidat vzor</translation>
    </message>
    <message>
      <source>Add Scene</source>
      <translation>Přidat scénu</translation>
    </message>
    <message>
      <source>Add Scenes</source>
      <translation>Přidat scény</translation>
    </message>
    <message>
      <source>Add Te&amp;xt Slide…</source>
      <translation>Přidat te&amp;xtový snímek…</translation>
    </message>
    <message>
      <source>Add Test Rows</source>
      <translation>Přidat testovací řádky</translation>
    </message>
    <message>
      <source>Add Text Slide</source>
      <translation>Přidat textový snímek</translation>
    </message>
    <message>
      <source>Add a Picture…</source>
      <translation>Přidat obrázek…</translation>
    </message>
    <message>
      <source>Add points, and every step from them to the boundary is worked out here.</source>
      <translation>Přidejte vzory a objeví se tu každý krok od nich až k rozhodovací hranici.</translation>
    </message>
    <message>
      <source>Add the scatters of all c classes, and divide as the exercise says. N is the number of all points.</source>
      <translation>Sečtěte matice rozptylu všech c tříd a součet vydělte podle zadání. N je počet všech vzorů.</translation>
    </message>
    <message>
      <source>Add up the points of a class, feature by feature, and divide by their number.</source>
      <translation>Sečtěte vzory třídy po jednotlivých příznacích a vydělte je jejich počtem.</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>Přidat {name}</translation>
    </message>
    <message>
      <source>After the last step: {conditions}</source>
      <translation>Po posledním kroku: {conditions}</translation>
    </message>
    <message>
      <source>All classes have the same round covariance σ²I, so the boundaries are straight.</source>
      <translation>Všechny třídy mají stejnou kruhovou kovarianční matici σ²I, takže hranice jsou rovné.</translation>
    </message>
    <message>
      <source>All classes share one covariance matrix Σ.</source>
      <translation>Všechny třídy mají společnou kovarianční matici Σ.</translation>
    </message>
    <message>
      <source>All classes share one diagonal matrix Σ.</source>
      <translation>Všechny třídy mají společnou diagonální matici Σ.</translation>
    </message>
    <message>
      <source>All classes share one regularised matrix Σ.</source>
      <translation>Všechny třídy mají společnou regularizovanou matici Σ.</translation>
    </message>
    <message>
      <source>All classes share one variance σ².</source>
      <translation>Všechny třídy mají společný rozptyl σ².</translation>
    </message>
    <message>
      <source>All classes share this {symbol}.</source>
      <translation>Toto {symbol} je společné všem třídám.</translation>
    </message>
    <message>
      <source>All exercises will change.</source>
      <translation>Všechny úlohy se změní.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Všechny soubory</translation>
    </message>
    <message>
      <source>All points coincide, so the priors alone decide.</source>
      <translation>Všechny vzory splývají, takže rozhodují jen apriorní pravděpodobnosti.</translation>
    </message>
    <message>
      <source>All points x at which the rule decides one class. R₁ is that of the first class.</source>
      <translation>Všechna x, pro něž pravidlo volí tutéž třídu. R₁ patří první třídě.</translation>
    </message>
    <message>
      <source>All right.</source>
      <translation>Vše správně.</translation>
    </message>
    <message>
      <source>All this holds if these Gaussians were true.</source>
      <translation>To vše by platilo, kdyby tato rozdělení byla skutečná.</translation>
    </message>
    <message>
      <source>All three squares and the constant have the same sign.</source>
      <translation>Všechny tři čtverce i konstanta mají stejné znaménko.</translation>
    </message>
    <message>
      <source>All three squares have the same coefficient, and the constant has its sign.</source>
      <translation>Všechny tři čtverce mají stejný koeficient a konstanta má jeho znaménko.</translation>
    </message>
    <message>
      <source>All {count}</source>
      <translation>Vše ({count})</translation>
    </message>
    <message>
      <source>All Σ{i} are shrunk to one matrix.</source>
      <translation>Všechny Σ{i} jsou staženy do jediné matice.</translation>
    </message>
    <message>
      <source>All: one class each</source>
      <translation>Vše: co matice, to třída</translation>
    </message>
    <message>
      <source>All: training and test</source>
      <translation>Všechny: trénovací a testovací</translation>
    </message>
    <message>
      <source>An ROC curve needs exactly two classes.</source>
      <translation>Křivka ROC vyžaduje právě dvě třídy.</translation>
    </message>
    <message>
      <source>An SVG can have at most {count} elements, nested {depth} deep. Save it as a PNG.</source>
      <translation>SVG může mít nejvýše {count} prvků a {depth} úrovní vnoření. Uložte je jako PNG.</translation>
    </message>
    <message>
      <source>An animation or a web page can only be saved.</source>
      <translation>Animaci a webovou stránku lze jen uložit.</translation>
    </message>
    <message>
      <source>An eigenvector is an axis of a matrix’s ellipse. For Σ, its eigenvalue is the variance along it.</source>
      <translation>Vlastní vektor je osa elipsy dané matice. U Σ je vlastní číslo rozptyl podél této osy.</translation>
    </message>
    <message>
      <source>An error needs two classes.</source>
      <translation>Chybu lze určit až pro dvě třídy.</translation>
    </message>
    <message>
      <source>An exercise needs a picture of two to four classes.</source>
      <translation>Úloha potřebuje obrázek se dvěma až čtyřmi třídami.</translation>
    </message>
    <message>
      <source>An exercise needs classes that vary in every feature on show.</source>
      <translation>Úloha potřebuje třídy, které se mění v každém zobrazeném příznaku.</translation>
    </message>
    <message>
      <source>An image can have at most {side} pixels a side and {millions} million in all. Lower the size or the DPI, or save it as PDF or SVG.</source>
      <translation>Obrázek může mít nejvýše {side} pixelů na stranu a {millions} mil. celkem. Zmenšete rozměry nebo DPI, případně jej uložte jako PDF či SVG.</translation>
    </message>
    <message>
      <source>Angle</source>
      <translation>Úhel</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Animace</translation>
    </message>
    <message>
      <source>Another &amp;Deck…</source>
      <translation>&amp;Jiná prezentace…</translation>
    </message>
    <message>
      <source>Another class is already called “{name}”.</source>
      <translation>Název „{name}“ už má jiná třída.</translation>
    </message>
    <message>
      <source>Another feature is already called “{name}”.</source>
      <translation>Jiný příznak se už jmenuje „{name}“.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Odpověď</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Odpovědi</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>arabské</translation>
    </message>
    <message>
      <source>Area {area}.</source>
      <translation>Plocha {area}.</translation>
    </message>
    <message>
      <source>Arrow keys; finer with Shift</source>
      <translation>Šipky; jemněji s klávesou Shift</translation>
    </message>
    <message>
      <source>As in an exercise, Auto takes the simplest case that the matrices match exactly.</source>
      <translation>Jako v početním příkladu volí Auto nejjednodušší případ, kterému matice přesně odpovídají.</translation>
    </message>
    <message>
      <source>As many new points replace the present ones.</source>
      <translation>Dosavadní vzory nahradí stejný počet nových.</translation>
    </message>
    <message>
      <source>As many of {axes} instead</source>
      <translation>Místo nich {axes}, ve stejném počtu</translation>
    </message>
    <message>
      <source>As the data suggests</source>
      <translation>Podle povahy dat</translation>
    </message>
    <message>
      <source>Ask for</source>
      <translation>Úkoly</translation>
    </message>
    <message>
      <source>Asterisks make words **bold** and *italic*.</source>
      <translation>Hvězdičky dělají **tučné písmo** a *kurzívu*.</translation>
    </message>
    <message>
      <source>At least one class must have a prior greater than 0.</source>
      <translation>Alespoň jedna třída musí mít apriorní pravděpodobnost větší než 0.</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>Auto</translation>
    </message>
    <message>
      <source>Auto chooses case {case}</source>
      <translation>Auto volí {case}. případ</translation>
    </message>
    <message>
      <source>Auto keeps this case while you drag, until another is clearly ahead.</source>
      <translation>Během tažení Auto drží tento případ, dokud jiný zřetelně nevede.</translation>
    </message>
    <message>
      <source>Auto picks its model again without the points that are left out.</source>
      <translation>Auto volí model znovu bez vynechaných vzorů.</translation>
    </message>
    <message>
      <source>Auto takes case {case}</source>
      <translation>Auto volí {case}. případ</translation>
    </message>
    <message>
      <source>Auto takes one variance for all classes. Case 3 needs two classes of {count} points that are not all in one place.</source>
      <translation>Auto volí jeden rozptyl pro všechny třídy. 3. případ potřebuje dvě třídy o {count} vzorech, které neleží všechny na jednom místě.</translation>
    </message>
    <message>
      <source>Auto takes the likelier of cases 1 and 2, by BIC. Case 3 needs two classes of {count} points that do not lie flat.</source>
      <translation>Auto volí podle BIC pravděpodobnější z 1. a 2. případu. 3. případ potřebuje dvě třídy o {count} vzorech v obecné poloze.</translation>
    </message>
    <message>
      <source>Auto takes the likeliest case by BIC, which weighs fit against parameters.</source>
      <translation>Auto volí nejpravděpodobnější případ podle BIC, které váží shodu s daty proti počtu parametrů.</translation>
    </message>
    <message>
      <source>Auto takes the model with the fewest errors in cross-validation.</source>
      <translation>Auto volí model s nejmenším počtem chyb při křížové validaci.</translation>
    </message>
    <message>
      <source>Auto tuned {settings}.</source>
      <translation>Automaticky vyladěno: {settings}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automaticky</translation>
    </message>
    <message>
      <source>Autosave has failed, so save your work yourself. {reason}</source>
      <translation>Automatické ukládání selhalo, uložte si proto práci sami. {reason}</translation>
    </message>
    <message>
      <source>Auto’s &amp;Criterion</source>
      <translation>&amp;Kritérium automatické volby</translation>
    </message>
    <message>
      <source>Auto’s criterion: {name}</source>
      <translation>Kritérium automatické volby: {name}</translation>
    </message>
    <message>
      <source>Auto’s evidence</source>
      <translation>Podklady pro volbu Auto</translation>
    </message>
    <message>
      <source>Axes that mix features keep their names.</source>
      <translation>Osy, které kombinují příznaky, přejmenovat nelze.</translation>
    </message>
    <message>
      <source>Axis {number}</source>
      <translation>Osa {number}</translation>
    </message>
    <message>
      <source>B is an upper bound on the least error that these Gaussians allow.</source>
      <translation>B je horním odhadem nejmenší chyby, kterou tato rozdělení připouštějí.</translation>
    </message>
    <message>
      <source>BIC</source>
      <translation>BIC</translation>
    </message>
    <message>
      <source>BIC chose each size, from 1 to {most}.</source>
      <translation>Počty komponent od 1 do {most} zvolilo BIC.</translation>
    </message>
    <message>
      <source>BIC is a case’s misfit, corrected for small samples, plus ln N for each parameter. ΔBIC is measured from the lowest, and P, in proportion to exp(−ΔBIC/2), is roughly the probability of the case.</source>
      <translation>BIC je neshoda případu s daty, opravená pro malé výběry, plus ln N za každý parametr. ΔBIC se měří od nejnižšího a P, úměrné exp(−ΔBIC/2), je přibližně pravděpodobnost případu.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zpět</translation>
    </message>
    <message>
      <source>Back to the 0–1 Loss</source>
      <translation>Zpět ke ztrátě 0–1</translation>
    </message>
    <message>
      <source>Baltic</source>
      <translation>pobaltské</translation>
    </message>
    <message>
      <source>Bayes error</source>
      <translation>Bayesova chyba</translation>
    </message>
    <message>
      <source>Bayes, in use</source>
      <translation>Bayes, použitý</translation>
    </message>
    <message>
      <source>Bayesian information criterion: a model’s misfit plus a penalty for each parameter. The lowest is best.</source>
      <translation>Bayesovo informační kritérium: nesoulad modelu s daty plus pokuta za každý parametr. Nejnižší je nejlepší.</translation>
    </message>
    <message>
      <source>Beamer frame, 16:9</source>
      <translation>Snímek pro beamer, 16:9</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Před krokem a po něm</translation>
    </message>
    <message>
      <source>Before the first step: {conditions}</source>
      <translation>Před prvním krokem: {conditions}</translation>
    </message>
    <message>
      <source>Beside</source>
      <translation>Vedle</translation>
    </message>
    <message>
      <source>Beside all features</source>
      <translation>Srovnání se všemi příznaky</translation>
    </message>
    <message>
      <source>Beside the picture</source>
      <translation>Vedle obrázku</translation>
    </message>
    <message>
      <source>Best Pairs</source>
      <translation>Nejlepší dvojice</translation>
    </message>
    <message>
      <source>Best {shown} of {total} pairs: points wrong, error on new data</source>
      <translation>Nejlepších {shown} z {total} dvojic: špatné vzory, chyba na nových datech</translation>
    </message>
    <message>
      <source>Bhattacharyya bound</source>
      <translation>Bhattacharyyův horní odhad</translation>
    </message>
    <message>
      <source>Bhattacharyya’s bound B:</source>
      <translation>Bhattacharyyův horní odhad B:</translation>
    </message>
    <message>
      <source>Bishop</source>
      <translation>Bishop</translation>
    </message>
    <message>
      <source>Blank screen</source>
      <translation>Prázdná obrazovka</translation>
    </message>
    <message>
      <source>Blank the Screen</source>
      <translation>Zatemnit obrazovku</translation>
    </message>
    <message>
      <source>Blank the screen</source>
      <translation>Zatemnit obrazovku</translation>
    </message>
    <message>
      <source>Blending an uncertain or singular matrix with a simpler one, which makes it stable.</source>
      <translation>Smíchání nejisté nebo singulární matice s jednodušší, čímž se stane stabilní.</translation>
    </message>
    <message>
      <source>Both classes use the same {matrix}, so the squares cancel.</source>
      <translation>Obě třídy používají společné {matrix}, takže se kvadratické členy vyruší.</translation>
    </message>
    <message>
      <source>Both squares and the constant have the same sign.</source>
      <translation>Oba čtverce i konstanta mají stejné znaménko.</translation>
    </message>
    <message>
      <source>Both squares have the same coefficient, and the constant has its sign.</source>
      <translation>Oba čtverce mají stejný koeficient a konstanta má jeho znaménko.</translation>
    </message>
    <message>
      <source>Boundaries</source>
      <translation>Hranice</translation>
    </message>
    <message>
      <source>Boundaries of earlier draws</source>
      <translation>Hranice z dřívějších výběrů</translation>
    </message>
    <message>
      <source>Boundary</source>
      <translation>Hranice</translation>
    </message>
    <message>
      <source>Boundary and classes</source>
      <translation>Hranice a třídy</translation>
    </message>
    <message>
      <source>Boundary {pair}</source>
      <translation>Hranice {pair}</translation>
    </message>
    <message>
      <source>Box’s M test</source>
      <translation>Boxův M-test</translation>
    </message>
    <message>
      <source>Box’s M test of equal Σ{i}: χ² = {chi}, degrees of freedom {df}, p = {p}.</source>
      <translation>Boxův M-test shody Σ{i}: χ² = {chi}, počet stupňů volnosti {df}, p = {p}.</translation>
    </message>
    <message>
      <source>By Density</source>
      <translation>Podle hustoty</translation>
    </message>
    <message>
      <source>By Posterior</source>
      <translation>Podle aposteriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>By the Dichotomizer</source>
      <translation>Podle dichotomizéru</translation>
    </message>
    <message>
      <source>C&amp;ase</source>
      <translation>Příp&amp;ad</translation>
    </message>
    <message>
      <source>C&amp;hoose</source>
      <translation>&amp;Zvolit</translation>
    </message>
    <message>
      <source>C&amp;lear All Points</source>
      <translation>S&amp;mazat všechny vzory</translation>
    </message>
    <message>
      <source>C&amp;lear Its Points</source>
      <translation>&amp;Smazat její vzory</translation>
    </message>
    <message>
      <source>C&amp;olour…</source>
      <translation>&amp;Barva…</translation>
    </message>
    <message>
      <source>CSV, points, decisions</source>
      <translation>CSV, vzory, body, rozhodnutí</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Zrušit</translation>
    </message>
    <message>
      <source>Canvas</source>
      <translation>Plátno</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>Popisek</translation>
    </message>
    <message>
      <source>Case</source>
      <translation>Případ</translation>
    </message>
    <message>
      <source>Case &amp;1: σ²I</source>
      <translation>&amp;1. případ: σ²I</translation>
    </message>
    <message>
      <source>Case &amp;2: Shared Σ</source>
      <translation>&amp;2. případ: společná Σ</translation>
    </message>
    <message>
      <source>Case &amp;3: Own Σ</source>
      <translation>&amp;3. případ: vlastní Σ</translation>
    </message>
    <message>
      <source>Case 1</source>
      <translation>1. případ</translation>
    </message>
    <message>
      <source>Case 1 has no simpler case to shrink toward.</source>
      <translation>1. případ nemá jednodušší případ, ke kterému by se blížil.</translation>
    </message>
    <message>
      <source>Case 1 has nothing to shrink. Choose case 2 or 3.</source>
      <translation>V 1. případě není co regularizovat. Zvolte 2. nebo 3. případ.</translation>
    </message>
    <message>
      <source>Case 1 with equal priors: a point goes to the class whose mean is closest.</source>
      <translation>1. případ se stejnými apriorními pravděpodobnostmi: vzor patří třídě, jejíž střed je nejblíž.</translation>
    </message>
    <message>
      <source>Case 1: one round covariance</source>
      <translation>Případ 1: společná kulová kovariance</translation>
    </message>
    <message>
      <source>Case 2, LDA</source>
      <translation>2. případ, LDA</translation>
    </message>
    <message>
      <source>Case 2: one shared covariance</source>
      <translation>Případ 2: společná kovariance</translation>
    </message>
    <message>
      <source>Case 3, QDA</source>
      <translation>3. případ, QDA</translation>
    </message>
    <message>
      <source>Case 3: a covariance for each class</source>
      <translation>Případ 3: každá třída svou kovarianci</translation>
    </message>
    <message>
      <source>Case {case}</source>
      <translation>{case}. případ</translation>
    </message>
    <message>
      <source>Case {case} (auto)</source>
      <translation>{case}. případ (auto)</translation>
    </message>
    <message>
      <source>Case {case}: {name}</source>
      <translation>{case}. případ: {name}</translation>
    </message>
    <message>
      <source>Case {case}: {shape}</source>
      <translation>{case}. případ: {shape}</translation>
    </message>
    <message>
      <source>Cell {cell} holds a formula without a saved value; open the workbook in a spreadsheet, recalculate it and save it.</source>
      <translation>Buňka {cell} obsahuje vzorec bez uložené hodnoty; otevřete sešit v tabulkovém procesoru, přepočítejte ho a uložte.</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>středoevropské</translation>
    </message>
    <message>
      <source>Change Case</source>
      <translation>Změnit případ</translation>
    </message>
    <message>
      <source>Change Criterion</source>
      <translation>Změnit kritérium</translation>
    </message>
    <message>
      <source>Change Curves</source>
      <translation>Změnit křivky</translation>
    </message>
    <message>
      <source>Change Divisor</source>
      <translation>Změnit dělitel</translation>
    </message>
    <message>
      <source>Change Features</source>
      <translation>Změnit příznaky</translation>
    </message>
    <message>
      <source>Change Form</source>
      <translation>Změnit tvar funkce</translation>
    </message>
    <message>
      <source>Change Landscape</source>
      <translation>Změna krajiny</translation>
    </message>
    <message>
      <source>Change Notation</source>
      <translation>Změna značení</translation>
    </message>
    <message>
      <source>Change Priors</source>
      <translation>Změnit apriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>Change Shading</source>
      <translation>Změnit stínování</translation>
    </message>
    <message>
      <source>Change What Stands Beside the Picture</source>
      <translation>Změnit, co stojí vedle obrázku</translation>
    </message>
    <message>
      <source>Change Words and Steps</source>
      <translation>Změnit texty a kroky</translation>
    </message>
    <message>
      <source>Change the Rival</source>
      <translation>Změnit srovnávaný klasifikátor</translation>
    </message>
    <message>
      <source>Change the Rival’s Setting</source>
      <translation>Změnit nastavení srovnávaného klasifikátoru</translation>
    </message>
    <message>
      <source>Change the caption</source>
      <translation>Změnit popisek</translation>
    </message>
    <message>
      <source>Change the case</source>
      <translation>Změnit případ</translation>
    </message>
    <message>
      <source>Change the data</source>
      <translation>Změnit data</translation>
    </message>
    <message>
      <source>Change the form of the discriminant</source>
      <translation>Změnit tvar diskriminační funkce</translation>
    </message>
    <message>
      <source>Change the formula</source>
      <translation>Změnit vzorec</translation>
    </message>
    <message>
      <source>Change the rival’s setting</source>
      <translation>Změnit nastavení srovnávaného klasifikátoru</translation>
    </message>
    <message>
      <source>Changes Made While Presenting</source>
      <translation>Úpravy z promítání</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Graf</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Zkontrolovat</translation>
    </message>
    <message>
      <source>Chernoff bound</source>
      <translation>Chernoffův horní odhad</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>čínské</translation>
    </message>
    <message>
      <source>Choose Pair</source>
      <translation>Zvolit dvojici</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Vybrat obrázek</translation>
    </message>
    <message>
      <source>Choose a step first.</source>
      <translation>Nejprve vyberte krok.</translation>
    </message>
    <message>
      <source>Choose at least one numeric column as a feature.</source>
      <translation>Zvolte jako příznak alespoň jeden číselný sloupec.</translation>
    </message>
    <message>
      <source>Choose the students’ answers, and the homework.gdeck that was saved with their sheets.</source>
      <translation>Vyberte odpovědi studentů a soubor homework.gdeck, který byl uložen s jejich zadáními.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Vybrat…</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Třída</translation>
    </message>
    <message>
      <source>Class label</source>
      <translation>Označení třídy</translation>
    </message>
    <message>
      <source>Class of new points</source>
      <translation>Třída nových vzorů</translation>
    </message>
    <message>
      <source>Class {name}</source>
      <translation>Třída {name}</translation>
    </message>
    <message numerus="yes">
      <source>Class {name} has {n} points.</source>
      <translation>
        <numerusform>Třída {name} má {n} vzor.</numerusform>
        <numerusform>Třída {name} má {n} vzory.</numerusform>
        <numerusform>Třída {name} má {n} vzorů.</numerusform>
      </translation>
    </message>
    <message>
      <source>Class {name} is given.</source>
      <translation>Třída {name} je zadaná.</translation>
    </message>
    <message>
      <source>Class: {name}</source>
      <translation>Třída: {name}</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Třídy</translation>
    </message>
    <message>
      <source>Classes and priors</source>
      <translation>Třídy a apriorní P</translation>
    </message>
    <message>
      <source>Clear Class</source>
      <translation>Vyprázdnit třídu</translation>
    </message>
    <message>
      <source>Clear Ghosts</source>
      <translation>Smazat stopy hranic</translation>
    </message>
    <message>
      <source>Clear Points</source>
      <translation>Smazat všechny vzory</translation>
    </message>
    <message>
      <source>Clear These Settings</source>
      <translation>Zrušit tato nastavení</translation>
    </message>
    <message>
      <source>Clear the G&amp;hosts</source>
      <translation>S&amp;mazat stopy hranic</translation>
    </message>
    <message>
      <source>Click a scene, or type its number and press Enter.</source>
      <translation>Klikněte na scénu, nebo napište její číslo a stiskněte Enter.</translation>
    </message>
    <message>
      <source>Click in the picture to place it.</source>
      <translation>Umístíte jej kliknutím do obrázku.</translation>
    </message>
    <message>
      <source>Click on the canvas to place the probe.</source>
      <translation>Kliknutím na plátno umístíte testovací vzor.</translation>
    </message>
    <message>
      <source>Click or drag to place the test point x, and read its scores in the Probe panel.</source>
      <translation>Kliknutím nebo tahem umístíte testovací vzor x; jeho hodnoty ukazuje stejnojmenný panel.</translation>
    </message>
    <message>
      <source>Click the scenes that you want. They follow the scene on show.</source>
      <translation>Klikněte na scény, které chcete. Vloží se za zobrazenou scénu.</translation>
    </message>
    <message>
      <source>Click to add a point, drag to move it or a mean, right-click to erase. Shift ignores the grid.</source>
      <translation>Kliknutí přidá vzor, tah přesune vzor či střední hodnotu, pravé tlačítko maže. Shift: bez mřížky.</translation>
    </message>
    <message>
      <source>Click to add points of {name}.</source>
      <translation>Klikáním přidáte vzory třídy {name}.</translation>
    </message>
    <message>
      <source>Click to add points of {name}. Press {key} for the other class.</source>
      <translation>Klikáním přidáte vzory {name}. Druhou třídu zvolí klávesa {key}.</translation>
    </message>
    <message>
      <source>Click to count from zero.</source>
      <translation>Kliknutím začnete měřit od nuly.</translation>
    </message>
    <message>
      <source>Click with the Probe tool, or type a point above.</source>
      <translation>Klikněte nástrojem Testovací vzor nebo výše zadejte souřadnice.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Zavřít</translation>
    </message>
    <message>
      <source>Codes such as -999</source>
      <translation>Kódy jako -999</translation>
    </message>
    <message>
      <source>Column {n} holds text in “{name}” and numbers in another file.</source>
      <translation>Sloupec {n} obsahuje v „{name}“ text a v jiném souboru čísla.</translation>
    </message>
    <message>
      <source>Column “{name}” does not hold numbers, so it cannot be a feature.</source>
      <translation>Sloupec „{name}“ neobsahuje čísla, a nemůže tedy být příznakem.</translation>
    </message>
    <message>
      <source>Column “{name}” has more than {n} classes, the limit; is it the label?</source>
      <translation>Sloupec „{name}“ má více než povolených {n} tříd; označuje opravdu třídu?</translation>
    </message>
    <message>
      <source>Column “{name}” is chosen twice; use it as one feature or the label.</source>
      <translation>Sloupec „{name}“ je zvolen dvakrát; použijte jej buď jako jeden příznak, nebo jako označení třídy.</translation>
    </message>
    <message>
      <source>Column “{name}” is empty, so it cannot be the label.</source>
      <translation>Sloupec „{name}“ je prázdný, a nemůže tedy označovat třídu.</translation>
    </message>
    <message>
      <source>Columns that are not marked: {names}.</source>
      <translation>Sloupce, které se nehodnotí: {names}.</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>Příkazy</translation>
    </message>
    <message>
      <source>Compare &amp;With</source>
      <translation>Klasi&amp;fikátor pro srovnání</translation>
    </message>
    <message>
      <source>Compare Cases</source>
      <translation>Porovnat případy</translation>
    </message>
    <message>
      <source>Compare its vertex v with the midpoint of the means.</source>
      <translation>Porovnejte vrchol (v) se středem spojnice středních hodnot.</translation>
    </message>
    <message>
      <source>Completing the square</source>
      <translation>Doplnění na čtverec</translation>
    </message>
    <message>
      <source>Components</source>
      <translation>Komponenty</translation>
    </message>
    <message>
      <source>Computing the numbers…</source>
      <translation>Probíhá výpočet…</translation>
    </message>
    <message>
      <source>Computing…</source>
      <translation>Počítá se…</translation>
    </message>
    <message>
      <source>Confusion</source>
      <translation>Záměny</translation>
    </message>
    <message>
      <source>Confusion table</source>
      <translation>Matice záměn</translation>
    </message>
    <message>
      <source>Confusion, computed as if true, %</source>
      <translation>Záměny výpočtem, kdyby platila, %</translation>
    </message>
    <message>
      <source>Confusion, computed, %</source>
      <translation>Záměny výpočtem, %</translation>
    </message>
    <message>
      <source>Confusion, counted</source>
      <translation>Záměny, počty vzorů</translation>
    </message>
    <message>
      <source>Console</source>
      <translation>Pult přednášejícího</translation>
    </message>
    <message>
      <source>Console on the Other Monitor</source>
      <translation>Pult přednášejícího na druhém monitoru</translation>
    </message>
    <message>
      <source>Construction: x₀, w, vertex</source>
      <translation>Konstrukce: x₀, w, vrchol</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Obsah</translation>
    </message>
    <message>
      <source>Contour</source>
      <translation>Vrstevnice</translation>
    </message>
    <message numerus="yes">
      <source>Copied {n} points.</source>
      <translation>
        <numerusform>Zkopírován {n} vzor.</numerusform>
        <numerusform>Zkopírovány {n} vzory.</numerusform>
        <numerusform>Zkopírováno {n} vzorů.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Copied {n} scenes.</source>
      <translation>
        <numerusform>Zkopírována {n} scéna.</numerusform>
        <numerusform>Zkopírovány {n} scény.</numerusform>
        <numerusform>Zkopírováno {n} scén.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopírovat</translation>
    </message>
    <message>
      <source>Copy &amp;Figure</source>
      <translation>Kopírovat o&amp;brázek</translation>
    </message>
    <message>
      <source>Copy as Cells</source>
      <translation>Kopírovat jako buňky</translation>
    </message>
    <message>
      <source>Copy as LaTeX</source>
      <translation>Kopírovat LaTeX</translation>
    </message>
    <message>
      <source>Copy as Text</source>
      <translation>Kopírovat jako text</translation>
    </message>
    <message>
      <source>Copying…</source>
      <translation>Kopírování…</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Korelace</translation>
    </message>
    <message>
      <source>Counting the rows…</source>
      <translation>Počítání řádků…</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Četnosti</translation>
    </message>
    <message>
      <source>Covariance matrix Σ</source>
      <translation>Kovarianční matice Σ</translation>
    </message>
    <message>
      <source>Covariances</source>
      <translation>Kovarianční matice</translation>
    </message>
    <message>
      <source>Covariances are estimated by {divisor}.</source>
      <translation>Kovariance se odhadují {divisor}.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <translation>Kritérium</translation>
    </message>
    <message>
      <source>Cross-validated</source>
      <translation>Křížová validace</translation>
    </message>
    <message>
      <source>Cross-validation</source>
      <translation>Křížová validace</translation>
    </message>
    <message>
      <source>Curves of One Feature</source>
      <translation>Křivky pro jeden příznak</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>cyrilice</translation>
    </message>
    <message>
      <source>Czech, translation</source>
      <translation>čeština, angličtina, překlad</translation>
    </message>
    <message>
      <source>D is positive, so there are two roots.</source>
      <translation>Diskriminant D je kladný, takže kořeny jsou dva.</translation>
    </message>
    <message>
      <source>D&amp;uplicate Scene</source>
      <translation>D&amp;uplikovat scénu</translation>
    </message>
    <message>
      <source>D&amp;uplicate Scenes</source>
      <translation>D&amp;uplikovat scény</translation>
    </message>
    <message>
      <source>Dar&amp;k Theme</source>
      <translation>T&amp;mavý motiv</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Decide by the least risk.</source>
      <translation>Rozhodujte podle nejmenšího rizika.</translation>
    </message>
    <message>
      <source>Decide the class of least risk.</source>
      <translation>Rozhodneme pro třídu s nejmenším rizikem.</translation>
    </message>
    <message>
      <source>Decide the class of {point}.</source>
      <translation>Určete třídu vzoru {point}.</translation>
    </message>
    <message>
      <source>Decide {first} if</source>
      <translation>Rozhodneme pro {first}, jestliže</translation>
    </message>
    <message>
      <source>Decide {name}</source>
      <translation>Rozhodnutí: {name}</translation>
    </message>
    <message>
      <source>Decide {second} if the opposite holds. On the boundary the two tie.</source>
      <translation>Platí-li opak, rozhodneme pro {second}. Na hranici jsou obě rovnocenné.</translation>
    </message>
    <message>
      <source>Deciding for the sought class rightly is a hit, and doing so wrongly a false alarm.</source>
      <translation>Správné rozhodnutí pro hledanou třídu je zásah, nesprávné je falešný poplach.</translation>
    </message>
    <message>
      <source>Deciding needs two classes with points.</source>
      <translation>K rozhodování jsou potřeba dvě třídy s body.</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Rozhodnutí</translation>
    </message>
    <message>
      <source>Decisions about the test rows</source>
      <translation>Rozhodnutí o testovacích řádcích</translation>
    </message>
    <message>
      <source>Decks</source>
      <translation>Prezentace</translation>
    </message>
    <message>
      <source>Decks and tables</source>
      <translation>Prezentace a tabulky</translation>
    </message>
    <message>
      <source>Deform the plane until the shared Σ, or the current class’s, is round.</source>
      <translation>Zdeformuje rovinu tak, aby společná Σ, nebo Σ aktuální třídy, byla kulatá.</translation>
    </message>
    <message>
      <source>Delete Class</source>
      <translation>Odstranit třídu</translation>
    </message>
    <message>
      <source>Delete Points</source>
      <translation>Smazat vzory</translation>
    </message>
    <message>
      <source>Delete Scene</source>
      <translation>Odstranit scénu</translation>
    </message>
    <message>
      <source>Delete Scenes</source>
      <translation>Smazat scény</translation>
    </message>
    <message>
      <source>Delete Step</source>
      <translation>Smazat krok</translation>
    </message>
    <message>
      <source>Densities</source>
      <translation>Hustoty</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Hustota</translation>
    </message>
    <message>
      <source>Derivation</source>
      <translation>Odvození</translation>
    </message>
    <message>
      <source>Derive the discriminant functions and the equation of the boundary between each two classes.</source>
      <translation>Odvoďte diskriminační funkce a rovnici hranice mezi každými dvěma třídami.</translation>
    </message>
    <message>
      <source>Derive the discriminant functions and the equation of the decision boundary.</source>
      <translation>Odvoďte diskriminační funkce a rovnici rozhodovací hranice.</translation>
    </message>
    <message>
      <source>Deriving the decision boundary</source>
      <translation>Odvození rozhodovací hranice</translation>
    </message>
    <message>
      <source>Describe it for those who cannot see it</source>
      <translation>Popište jej pro ty, kdo jej nevidí</translation>
    </message>
    <message>
      <source>Details at the probe</source>
      <translation>Podrobnosti o testovacím vzoru</translation>
    </message>
    <message>
      <source>Determinant</source>
      <translation>Determinant</translation>
    </message>
    <message>
      <source>Dichotomizer</source>
      <translation>Dichotomizér</translation>
    </message>
    <message>
      <source>Discard the changes?</source>
      <translation>Zahodit změny?</translation>
    </message>
    <message>
      <source>Discriminant function</source>
      <translation>Diskriminační funkce</translation>
    </message>
    <message>
      <source>Discriminants at the probe</source>
      <translation>Diskriminační funkce pro testovací vzor</translation>
    </message>
    <message>
      <source>Distances from the probe</source>
      <translation>Vzdálenosti testovacího vzoru</translation>
    </message>
    <message>
      <source>Distances to the means</source>
      <translation>Vzdálenosti od středních hodnot</translation>
    </message>
    <message>
      <source>Distances to the points need every feature, so this probe has no neighbours.</source>
      <translation>Vzdálenosti k bodům vyžadují všechny příznaky, a tak tento testovací vzor nemá sousedy.</translation>
    </message>
    <message>
      <source>Divide each class’s scatter as the exercise says. n is the number of its points.</source>
      <translation>Matici rozptylu každé třídy vydělte podle zadání. n je počet jejích vzorů.</translation>
    </message>
    <message>
      <source>Divide the equation with everything on one side by {divisor}:</source>
      <translation>Anulovanou rovnici vydělíme číslem {divisor}:</translation>
    </message>
    <message>
      <source>Divided by {divisor} and rearranged:</source>
      <translation>Po vydělení číslem {divisor} a úpravě:</translation>
    </message>
    <message>
      <source>Divided by {divisor}, the equation with everything on one side has two factors:</source>
      <translation>Anulovaná rovnice se po vydělení číslem {divisor} rozloží na dva činitele:</translation>
    </message>
    <message>
      <source>Dividing by a negative number has turned the inequality round:</source>
      <translation>Dělení záporným číslem nerovnost obrátilo:</translation>
    </message>
    <message>
      <source>Dividing the scatter by n gives the maximum-likelihood estimate, and by n − 1 the unbiased one.</source>
      <translation>Dělení matice rozptylu číslem n dává maximálně věrohodný odhad, dělení číslem n − 1 odhad nestranný.</translation>
    </message>
    <message>
      <source>Divisor</source>
      <translation>Dělitel</translation>
    </message>
    <message>
      <source>Dotted: your answers. Solid: known to be right.</source>
      <translation>Tečkovaně: vaše odpovědi. Plně: správné řešení.</translation>
    </message>
    <message>
      <source>Double-click the slide to edit it.</source>
      <translation>Snímek upravíte dvojklikem.</translation>
    </message>
    <message>
      <source>Dra&amp;w Again</source>
      <translation>Generovat znov&amp;u</translation>
    </message>
    <message>
      <source>Dra&amp;w Samples Now</source>
      <translation>Vygenerovat vzory i&amp;hned</translation>
    </message>
    <message>
      <source>Drag a mean to move a Gaussian, or a handle to reshape it.</source>
      <translation>Tahem za střední hodnotu rozdělení přesunete, tahem za úchyt změníte jeho tvar.</translation>
    </message>
    <message>
      <source>Drag across points to erase them.</source>
      <translation>Tahem přes vzory je smažete.</translation>
    </message>
    <message>
      <source>Drag across strokes of ink to erase them.</source>
      <translation>Tažením přes tahy kresby je smažete.</translation>
    </message>
    <message>
      <source>Drag around points. Then drag or nudge them, press a class’s number, or press Delete.</source>
      <translation>Tahem vyberte vzory. Pak je posuňte myší či šipkami, stiskněte číslo třídy nebo Delete.</translation>
    </message>
    <message>
      <source>Drag to highlight a part of the picture.</source>
      <translation>Tažením zvýrazníte část obrázku.</translation>
    </message>
    <message>
      <source>Drag to turn, scroll to zoom. Points come from the Data panel, a table or samples.</source>
      <translation>Tahem otáčíte, kolečkem přibližujete. Vzory zadejte v panelu Data, načtěte či vygenerujte.</translation>
    </message>
    <message>
      <source>Drag to write on the picture. The ink stays with the data.</source>
      <translation>Tažením kreslete do obrázku. Kresba drží u dat.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Kreslit</translation>
    </message>
    <message>
      <source>Draw &amp;Samples…</source>
      <translation>&amp;Generovat vzory…</translation>
    </message>
    <message>
      <source>Draw Samples</source>
      <translation>Generovat vzory</translation>
    </message>
    <message>
      <source>Draw Samples…</source>
      <translation>Generovat vzory…</translation>
    </message>
    <message>
      <source>Draw lines to the means</source>
      <translation>Spojit se středními hodnotami</translation>
    </message>
    <message>
      <source>Draw samples</source>
      <translation>Vygenerovat vzory</translation>
    </message>
    <message>
      <source>Draw the samples again</source>
      <translation>Generovat vzory znovu</translation>
    </message>
    <message>
      <source>Drawing…</source>
      <translation>Kreslení…</translation>
    </message>
    <message>
      <source>Duda, Hart and Stork</source>
      <translation>Duda, Hart a Stork</translation>
    </message>
    <message>
      <source>Duplicate Scene</source>
      <translation>Duplikovat scénu</translation>
    </message>
    <message>
      <source>Duplicate Scenes</source>
      <translation>Duplikovat scény</translation>
    </message>
    <message>
      <source>E&amp;xamples</source>
      <translation>Pří&amp;klady</translation>
    </message>
    <message>
      <source>EM</source>
      <translation>EM</translation>
    </message>
    <message>
      <source>EM, iteration {number}</source>
      <translation>EM, {number}. iterace</translation>
    </message>
    <message>
      <source>EM’s start</source>
      <translation>Začátek EM</translation>
    </message>
    <message>
      <source>Each axis needs a feature of its own.</source>
      <translation>Každá osa potřebuje jiný příznak.</translation>
    </message>
    <message>
      <source>Each class gets a Gaussian from its points, and the boundary follows as you click.</source>
      <translation>Každá třída dostane normální rozdělení podle svých vzorů a hranice se mění s každým kliknutím.</translation>
    </message>
    <message>
      <source>Each class has a normal density, from which these points were drawn.</source>
      <translation>Každá třída má normální rozdělení, z něhož pocházejí tyto vzory.</translation>
    </message>
    <message>
      <source>Each class has its own covariance matrix Σ{i}.</source>
      <translation>Každá třída má vlastní kovarianční matici Σ{i}.</translation>
    </message>
    <message>
      <source>Each class has its own diagonal Σ{i}.</source>
      <translation>Každá třída má vlastní diagonální matici Σ{i}.</translation>
    </message>
    <message>
      <source>Each class has its own variance.</source>
      <translation>Každá třída má vlastní rozptyl.</translation>
    </message>
    <message>
      <source>Each class needs a turn of its own, from 0 to {last}.</source>
      <translation>Každá třída musí mít vlastní pořadí (turn), od 0 do {last}.</translation>
    </message>
    <message>
      <source>Each class {class_i} has a normal density, with mean μ{i} and covariance matrix Σ{i}.</source>
      <translation>Každá třída {class_i} má normální rozdělení se střední hodnotou μ{i} a kovarianční maticí Σ{i}.</translation>
    </message>
    <message>
      <source>Each class {class_i} has a normal density, with mean μ{i} and variance σ{i}².</source>
      <translation>Každá třída {class_i} má normální rozdělení se střední hodnotou μ{i} a rozptylem σ{i}².</translation>
    </message>
    <message>
      <source>Each class’s own estimate</source>
      <translation>Vlastní odhad každé třídy</translation>
    </message>
    <message>
      <source>Each class’s own matrix moves the share S of the way to the pooled one.</source>
      <translation>Vlastní matice každé třídy se posune o podíl S ke sdružené.</translation>
    </message>
    <message>
      <source>Each class’s w and w₀</source>
      <translation>w a w₀ každé třídy</translation>
    </message>
    <message>
      <source>Each class’s μ and Σ</source>
      <translation>μ a Σ každé třídy</translation>
    </message>
    <message>
      <source>Each draw has axes of its own.</source>
      <translation>Každý výběr má své vlastní osy.</translation>
    </message>
    <message>
      <source>Each feature is divided by its standard deviation, so that its unit does not decide the distances.</source>
      <translation>Každý příznak se vydělí svou směrodatnou odchylkou, aby o vzdálenostech nerozhodovala jeho jednotka.</translation>
    </message>
    <message>
      <source>Each file is one class, and the limit is {n} classes.</source>
      <translation>Každý soubor je jedna třída a tříd může být nejvýše {n}.</translation>
    </message>
    <message>
      <source>Each file is one class, so all need the same columns; “{first}” has {these} and “{second}” has {those}.</source>
      <translation>Každý soubor je jedna třída, proto musí mít všechny stejné sloupce; „{first}“ má {these} a „{second}“ má {those}.</translation>
    </message>
    <message>
      <source>Each file is one class.</source>
      <translation>Každý soubor je jedna třída.</translation>
    </message>
    <message>
      <source>Each has its step.</source>
      <translation>Každá už svůj krok má.</translation>
    </message>
    <message>
      <source>Each of its two factors gives one part:</source>
      <translation>Každý ze dvou činitelů dává jednu část:</translation>
    </message>
    <message>
      <source>Each point is judged by a model fitted without it, which estimates the error on new data.</source>
      <translation>Každý vzor posuzuje model naučený bez něj, což odhaduje chybu na nových datech.</translation>
    </message>
    <message>
      <source>Each point is judged by a model that was fitted without it. A case is shown at its best shrinkage S and G, which weakens correlations. On a tie the simpler model wins.</source>
      <translation>Každý vzor posuzuje model odhadnutý bez něj. Případ je uveden s nejlepší regularizací S a nejlepším G, které oslabuje korelace. Při shodě vyhrává jednodušší model.</translation>
    </message>
    <message>
      <source>Each point is judged by a model that was fitted without it. Case 3 is shown at its best shrinkage S. On a tie the simpler model wins.</source>
      <translation>Každý vzor posuzuje model natrénovaný bez něj. 3. případ je uveden s nejlepší regularizací S. Při shodě vyhrává jednodušší model.</translation>
    </message>
    <message>
      <source>Each scene with its answers hidden.</source>
      <translation>Každá scéna se skrytými odpověďmi.</translation>
    </message>
    <message>
      <source>Each scene’s figure and derivation, on A4.</source>
      <translation>Obrázek a odvození každé scény, na A4.</translation>
    </message>
    <message>
      <source>Each square takes in the linear term of its feature:</source>
      <translation>Každý kvadratický člen spojíme s lineárním členem téhož příznaku:</translation>
    </message>
    <message>
      <source>Each student keeps their exercise.</source>
      <translation>Každému studentovi zůstane jeho úloha.</translation>
    </message>
    <message>
      <source>Each variable of the file is one class.</source>
      <translation>Každá proměnná v souboru je jedna třída.</translation>
    </message>
    <message>
      <source>Each Σ{i} has weakened correlations.</source>
      <translation>Každá Σ{i} má oslabené korelace.</translation>
    </message>
    <message>
      <source>Each Σ{i} is shrunk toward the pooled Σ.</source>
      <translation>Každá Σ{i} je přitažena ke sdružené matici Σ.</translation>
    </message>
    <message>
      <source>Edit the Text…</source>
      <translation>Upravit text…</translation>
    </message>
    <message>
      <source>Edit the scene’s title, caption, notes and steps.</source>
      <translation>Upravit nadpis, popisek, poznámky a kroky scény.</translation>
    </message>
    <message>
      <source>Eigenvalue</source>
      <translation>Vlastní číslo</translation>
    </message>
    <message>
      <source>Eigenvalues</source>
      <translation>Vlastní čísla</translation>
    </message>
    <message>
      <source>Eight points, and every step to the boundary.</source>
      <translation>Osm vzorů a každý krok až k hranici.</translation>
    </message>
    <message>
      <source>Embed that, or save the whole picture as a PNG.</source>
      <translation>Vložte to přímo do SVG, nebo celý obrázek uložte jako PNG.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kódování</translation>
    </message>
    <message>
      <source>Enter finds the next place, on any page.</source>
      <translation>Enter najde další výskyt, i na jiné stránce.</translation>
    </message>
    <message>
      <source>Enter goes to scene {number}.</source>
      <translation>Enter přejde na scénu {number}.</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>Stejné</translation>
    </message>
    <message>
      <source>Equal in every variant</source>
      <translation>Stejné ve všech variantách</translation>
    </message>
    <message>
      <source>Equation and shape</source>
      <translation>Rovnice a tvar</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Guma</translation>
    </message>
    <message>
      <source>Erase All Ink</source>
      <translation>Smazat celou kresbu</translation>
    </message>
    <message>
      <source>Erase Ink</source>
      <translation>Smazat kresbu</translation>
    </message>
    <message>
      <source>Erase Point</source>
      <translation>Smazat vzor</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Chyba</translation>
    </message>
    <message>
      <source>Error of Bayes’ rule</source>
      <translation>Chyba Bayesova pravidla</translation>
    </message>
    <message>
      <source>Error of this rule</source>
      <translation>Chyba tohoto pravidla</translation>
    </message>
    <message>
      <source>Error under the 0–1 loss</source>
      <translation>Chyba při ztrátě 0–1</translation>
    </message>
    <message>
      <source>Estimate each class’s mean and covariance matrix.</source>
      <translation>Odhadněte střední hodnotu a kovarianční matici každé třídy.</translation>
    </message>
    <message>
      <source>Estimate each class’s mean and variance.</source>
      <translation>Odhadněte střední hodnotu a rozptyl každé třídy.</translation>
    </message>
    <message>
      <source>Estimate from &amp;Points</source>
      <translation>&amp;Odhadovat ze vzorů</translation>
    </message>
    <message>
      <source>Estimate from Points</source>
      <translation>Odhadovat ze vzorů</translation>
    </message>
    <message>
      <source>Estimate the Gaussians from points</source>
      <translation>Odhadovat normální rozdělení ze vzorů</translation>
    </message>
    <message>
      <source>Estimate the covariance matrices.</source>
      <translation>Odhadněte kovarianční matice.</translation>
    </message>
    <message>
      <source>Estimate the means and the shared covariance matrix.</source>
      <translation>Odhadněte střední hodnoty a společnou kovarianční matici.</translation>
    </message>
    <message>
      <source>Estimate the means and the shared variance σ².</source>
      <translation>Odhadněte střední hodnoty a společný rozptyl σ².</translation>
    </message>
    <message>
      <source>Estimate the means.</source>
      <translation>Odhadněte střední hodnoty.</translation>
    </message>
    <message>
      <source>Estimate the shared covariance matrix.</source>
      <translation>Odhadněte společnou kovarianční matici.</translation>
    </message>
    <message>
      <source>Estimate the shared variance.</source>
      <translation>Odhadněte společný rozptyl.</translation>
    </message>
    <message>
      <source>Estimate the variances.</source>
      <translation>Odhadněte rozptyly.</translation>
    </message>
    <message>
      <source>Estimate them from the picture.</source>
      <translation>Odhadněte je z obrázku.</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>Eukleidovská</translation>
    </message>
    <message>
      <source>Euclidean distance</source>
      <translation>Eukleidovská vzdálenost</translation>
    </message>
    <message>
      <source>Every class has the same round covariance, σ²I.</source>
      <translation>Všechny třídy mají stejnou kruhovou kovarianční matici σ²I.</translation>
    </message>
    <message>
      <source>Every mistake costs 1, so the risk of a decision is the chance that it is wrong.</source>
      <translation>Každá chyba stojí 1, takže riziko rozhodnutí je pravděpodobnost, že je chybné.</translation>
    </message>
    <message>
      <source>Every prior must be greater than 0 and less than 1.</source>
      <translation>Každá apriorní pravděpodobnost musí být větší než 0 a menší než 1.</translation>
    </message>
    <message>
      <source>Exact</source>
      <translation>Přesná</translation>
    </message>
    <message>
      <source>Exact equation</source>
      <translation>Přesná rovnice</translation>
    </message>
    <message>
      <source>Exact match</source>
      <translation>Přesná shoda</translation>
    </message>
    <message>
      <source>Exact match, as in an exercise</source>
      <translation>Přesná shoda, jako v příkladu</translation>
    </message>
    <message>
      <source>Exercise {number}</source>
      <translation>Úloha {number}</translation>
    </message>
    <message>
      <source>Exercise {number} of {count}</source>
      <translation>Úloha {number}/{count}</translation>
    </message>
    <message>
      <source>Exercises that check your answers.</source>
      <translation>Úlohy s kontrolou vašich odpovědí.</translation>
    </message>
    <message>
      <source>Expectation–maximisation: share the points among the components, estimate those anew, and repeat.</source>
      <translation>Algoritmus EM: rozdělí vzory mezi komponenty, ty znovu odhadne, a to opakuje.</translation>
    </message>
    <message>
      <source>Expected loss</source>
      <translation>Střední ztráta</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Export Animation…</source>
      <translation>Export animace…</translation>
    </message>
    <message>
      <source>Export Chart…</source>
      <translation>Export grafu…</translation>
    </message>
    <message>
      <source>Export Handout…</source>
      <translation>Export podkladů…</translation>
    </message>
    <message>
      <source>Export Questions…</source>
      <translation>Export otázek…</translation>
    </message>
    <message>
      <source>Export Slides…</source>
      <translation>Export snímků…</translation>
    </message>
    <message>
      <source>Export Table…</source>
      <translation>Export tabulky…</translation>
    </message>
    <message>
      <source>Export as {format}</source>
      <translation>Exportovat jako {format}</translation>
    </message>
    <message>
      <source>Exported “{name}”.</source>
      <translation>Soubor „{name}“ byl exportován.</translation>
    </message>
    <message>
      <source>False-alarm rate</source>
      <translation>Falešné poplachy</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Příznak</translation>
    </message>
    <message>
      <source>Feature {number}</source>
      <translation>Příznak {number}</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Příznaky</translation>
    </message>
    <message>
      <source>Features are taken as independent within a class, so Σ is diagonal. G from 0 to 1 goes part of the way.</source>
      <translation>Příznaky se uvnitř třídy berou jako nezávislé, takže Σ je diagonální. G od 0 do 1 udává, jak dalece.</translation>
    </message>
    <message>
      <source>Features: {names}.</source>
      <translation>Příznaky: {names}.</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>Zpětná vazba</translation>
    </message>
    <message>
      <source>Fewest cross-validated errors</source>
      <translation>Nejméně chyb při křížové validaci</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Obrázek</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>&amp;Typ souborů:</translation>
    </message>
    <message>
      <source>Filling in the mean</source>
      <translation>Doplnění průměru</translation>
    </message>
    <message>
      <source>Filling in the mean, {place}, gives another decision: {decision}.</source>
      <translation>Doplnění průměru, {place}, dává jiné rozhodnutí: {decision}.</translation>
    </message>
    <message>
      <source>Filling in the mean, {place}, gives the same decision here: {decision}.</source>
      <translation>Doplnění průměru, {place}, zde dává stejné rozhodnutí: {decision}.</translation>
    </message>
    <message>
      <source>Find Bhattacharyya’s bound on the error.</source>
      <translation>Vypočtěte Bhattacharyyovu mez chyby.</translation>
    </message>
    <message>
      <source>Find Bhattacharyya’s upper bound on the least probability of error.</source>
      <translation>Vypočtěte Bhattacharyyův horní odhad nejmenší pravděpodobnosti chyby.</translation>
    </message>
    <message>
      <source>Find a Command</source>
      <translation>Najít příkaz</translation>
    </message>
    <message>
      <source>Find the boundary between each two classes.</source>
      <translation>Určete hranici mezi každými dvěma třídami.</translation>
    </message>
    <message>
      <source>Find the decision boundary.</source>
      <translation>Určete rozhodovací hranici.</translation>
    </message>
    <message>
      <source>Find the posterior at {point}.</source>
      <translation>Vypočtěte aposteriorní pravděpodobnost pro {point}.</translation>
    </message>
    <message>
      <source>Find the posteriors and the risks at the test point x = {point}, and decide.</source>
      <translation>Pro testovací vzor x = {point} vypočtěte aposteriorní pravděpodobnosti a rizika a rozhodněte.</translation>
    </message>
    <message>
      <source>Find the posteriors at the test point x = {point}, and decide its class.</source>
      <translation>Pro testovací vzor x = {point} vypočtěte aposteriorní pravděpodobnosti a určete jeho třídu.</translation>
    </message>
    <message>
      <source>Find the posteriors at {point}.</source>
      <translation>Vypočtěte aposteriorní pravděpodobnosti pro {point}.</translation>
    </message>
    <message>
      <source>Find the probability of error of this decision rule, if the classes have these densities.</source>
      <translation>Vypočtěte pravděpodobnost chyby tohoto rozhodovacího pravidla, mají-li třídy tyto hustoty.</translation>
    </message>
    <message>
      <source>Find the probability of error.</source>
      <translation>Vypočtěte pravděpodobnost chyby.</translation>
    </message>
    <message>
      <source>Finding an exercise…</source>
      <translation>Hledá se úloha…</translation>
    </message>
    <message>
      <source>Finding the variants…</source>
      <translation>Hledám varianty…</translation>
    </message>
    <message>
      <source>First Scene</source>
      <translation>První scéna</translation>
    </message>
    <message>
      <source>First compare with a mixture.</source>
      <translation>Nejprve zvolte porovnání se směsí.</translation>
    </message>
    <message>
      <source>First compare with nearest neighbours or a mixture.</source>
      <translation>Nejprve zvolte srovnání s nejbližšími sousedy nebo se směsí.</translation>
    </message>
    <message>
      <source>First multiply each prior by what a mistake about that class costs.</source>
      <translation>Každou apriorní pravděpodobnost nejprve vynásobte ztrátou při chybě u dané třídy.</translation>
    </message>
    <message>
      <source>First or last scene</source>
      <translation>První nebo poslední scéna</translation>
    </message>
    <message>
      <source>First prior</source>
      <translation>Počáteční P</translation>
    </message>
    <message>
      <source>First put the derivation beside the picture.</source>
      <translation>Nejprve dejte odvození vedle obrázku.</translation>
    </message>
    <message>
      <source>Fisher’s LDA, projection, canonical variates</source>
      <translation>Fisherova LDA, projekce, kanonické proměnné</translation>
    </message>
    <message>
      <source>Fisher’s axes</source>
      <translation>Fisherovy osy</translation>
    </message>
    <message>
      <source>Fisher’s axes need at least two features.</source>
      <translation>Fisherovy osy vyžadují alespoň dva příznaky.</translation>
    </message>
    <message>
      <source>Fisher’s axis {number} ({share})</source>
      <translation>{number}. Fisherova osa ({share})</translation>
    </message>
    <message>
      <source>Fisher’s best</source>
      <translation>Fisherovo</translation>
    </message>
    <message>
      <source>Fisher’s shares and weights</source>
      <translation>Podíly a váhy Fisherových os</translation>
    </message>
    <message>
      <source>Fit the View</source>
      <translation>Výchozí pohled</translation>
    </message>
    <message>
      <source>Fixed, as typed</source>
      <translation>Pevné, jak jsou zadány</translation>
    </message>
    <message>
      <source>Fixed, by the true class</source>
      <translation>Pevné, podle skutečné třídy</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>Rovina</translation>
    </message>
    <message>
      <source>Flat boundaries separate some of the points from the rest, so the likelihood grows for ever with some weights. The fit stops at large ones, whose size means nothing.</source>
      <translation>Část vzorů lze od ostatních lineárně oddělit, takže věrohodnost s některými vahami stále roste. Učení se zastaví u velkých vah, jejichž velikost nic neznamená.</translation>
    </message>
    <message>
      <source>Flat boundaries separate the points, so the likelihood grows for ever with the weights. The fit stops at large ones, near the widest margin; only their ratios mean anything.</source>
      <translation>Vzory jsou lineárně separabilní, takže věrohodnost s vahami stále roste. Učení se zastaví u velkých vah, poblíž hranice s nejširším odstupem; význam mají jen jejich poměry.</translation>
    </message>
    <message>
      <source>Folder for the Homework</source>
      <translation>Složka pro domácí úkol</translation>
    </message>
    <message>
      <source>For comparison</source>
      <translation>Pro srovnání</translation>
    </message>
    <message>
      <source>For each class, measure the distance from its mean to the boundary in its standard deviations. Φ then gives its share on the wrong side. Weight the shares by the priors. You may type Φ as Phi.</source>
      <translation>Pro každou třídu vyjádřete vzdálenost střední hodnoty od hranice v jejích směrodatných odchylkách. Φ pak udává podíl třídy na nesprávné straně. Podíly važte apriorními pravděpodobnostmi. Φ můžete psát jako Phi.</translation>
    </message>
    <message>
      <source>Form</source>
      <translation>Tvar</translation>
    </message>
    <message>
      <source>Form of the discriminant</source>
      <translation>Tvar diskriminační funkce</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formát</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>Vzorec</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Odkud</translation>
    </message>
    <message>
      <source>From Counts</source>
      <translation>Podle četností</translation>
    </message>
    <message>
      <source>From a &amp;File…</source>
      <translation>Ze &amp;souboru…</translation>
    </message>
    <message>
      <source>From a built-in lecture or another deck.</source>
      <translation>Z vestavěné přednášky nebo z jiné prezentace.</translation>
    </message>
    <message>
      <source>From one Gaussian to the three cases.</source>
      <translation>Od jednoho rozdělení ke třem případům.</translation>
    </message>
    <message>
      <source>From the posteriors follow the risks R. The least one decides, and on a boundary two are equal.</source>
      <translation>Z aposteriorních pravděpodobností plynou rizika R. Rozhoduje nejmenší z nich a na hranici jsou si dvě rovna.</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Celá obrazovka</translation>
    </message>
    <message>
      <source>G = 1 keeps only the diagonal: within a class the features are independent.</source>
      <translation>G = 1 ponechá jen diagonálu: uvnitř třídy jsou příznaky nezávislé.</translation>
    </message>
    <message>
      <source>G = {diagonal} multiplies the entries off the diagonal by {rest}.</source>
      <translation>G = {diagonal} násobí prvky mimo diagonálu číslem {rest}.</translation>
    </message>
    <message>
      <source>GIF, prior sweep</source>
      <translation>GIF, změna apriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>GMM, EM, expectation maximisation, components, clusters</source>
      <translation>GMM, EM, algoritmus EM, komponenty, složky, shluky</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>Gaussovská</translation>
    </message>
    <message>
      <source>Gaussian Discriminant Functions</source>
      <translation>Diskriminační funkce pro normální rozdělení</translation>
    </message>
    <message>
      <source>Gaussian discriminant functions, live, in the notation of Duda, Hart and Stork’s Pattern Classification, chapter 2.

Free software under the MIT licence. It uses Qt (LGPL 3) and the Inter typeface (OFL).</source>
      <translation>Diskriminační funkce pro normální rozdělení, živě a ve značení 2. kapitoly knihy Pattern Classification (Duda, Hart a Stork).

Svobodný software pod licencí MIT. Používá Qt (LGPL 3) a písmo Inter (OFL).</translation>
    </message>
    <message>
      <source>Gaussian mixture</source>
      <translation>Gaussovská směs</translation>
    </message>
    <message>
      <source>Give Back to Auto</source>
      <translation>Vrátit automatice</translation>
    </message>
    <message>
      <source>Give all classes the same prior</source>
      <translation>Dát všem třídám stejnou apriorní pravděpodobnost</translation>
    </message>
    <message>
      <source>Give the number or the name of one class.</source>
      <translation>Uveďte číslo nebo název jedné třídy.</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>Zadání</translation>
    </message>
    <message>
      <source>Given Gaussians</source>
      <translation>Zadaná rozdělení</translation>
    </message>
    <message>
      <source>Given Gaussians leave nothing to estimate.</source>
      <translation>U zadaných rozdělení není co odhadovat.</translation>
    </message>
    <message>
      <source>Given for {name}</source>
      <translation>Zadání pro {name}</translation>
    </message>
    <message>
      <source>Go On &amp;Presenting</source>
      <translation>Pokračovat v &amp;promítání</translation>
    </message>
    <message>
      <source>Go On Presenting</source>
      <translation>Pokračovat v promítání</translation>
    </message>
    <message>
      <source>Go on with the derivation</source>
      <translation>Pokračovat v odvození</translation>
    </message>
    <message>
      <source>Go to a Scene…</source>
      <translation>Přejít na scénu…</translation>
    </message>
    <message>
      <source>Greatest {axis}</source>
      <translation>Největší {axis}</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>řecké</translation>
    </message>
    <message>
      <source>Greyscale is always dark on light.</source>
      <translation>Odstíny šedi jsou vždy tmavé na světlém.</translation>
    </message>
    <message>
      <source>Greyscale, with hatched regions</source>
      <translation>Odstíny šedi, šrafované oblasti</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>Mřížka</translation>
    </message>
    <message>
      <source>Guessed</source>
      <translation>Odhadnout</translation>
    </message>
    <message>
      <source>Guessed: {guess}</source>
      <translation>Odhad: {guess}</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>Podklady</translation>
    </message>
    <message>
      <source>Hastie et al.</source>
      <translation>Hastie a kol.</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>Záhlaví</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>hebrejské</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Výška</translation>
    </message>
    <message>
      <source>Height of the Landscape</source>
      <translation>Výška krajiny</translation>
    </message>
    <message>
      <source>Here the error has no closed form in Φ: it has to be integrated numerically.</source>
      <translation>Chybu zde nelze vyjádřit uzavřeným vzorcem s Φ: je třeba ji integrovat numericky.</translation>
    </message>
    <message>
      <source>Highlight</source>
      <translation>Zvýraznit</translation>
    </message>
    <message>
      <source>Highlighter</source>
      <translation>Zvýrazňovač</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Nápověda</translation>
    </message>
    <message>
      <source>Hit, false alarm</source>
      <translation>Zásah, falešný poplach</translation>
    </message>
    <message>
      <source>Hits against false alarms as the threshold moves. The area below it is 1 for a perfect rule and ½ for guessing.</source>
      <translation>Zásahy proti falešným poplachům při posunu prahu. Plocha pod ní je 1 u dokonalého pravidla a ½ při hádání.</translation>
    </message>
    <message>
      <source>Hold Out Test Rows</source>
      <translation>Vyčlenit testovací řádky</translation>
    </message>
    <message>
      <source>Hold the button to scatter Gaussian points. The circle is one σ wide; [ and ] change it.</source>
      <translation>Držením tlačítka rozptýlíte normálně rozdělené vzory. Kružnice značí jedno σ; mění ji [ a ].</translation>
    </message>
    <message>
      <source>Home&amp;work</source>
      <translation>Domácí úko&amp;l</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>Domácí úkol</translation>
    </message>
    <message>
      <source>Homework has from 1 to {limit} variants, not {count}.</source>
      <translation>Domácí úkol má 1 až {limit} variant, ne {count}.</translation>
    </message>
    <message>
      <source>How close the cases are</source>
      <translation>Jak blízko si případy jsou</translation>
    </message>
    <message>
      <source>How far two features rise and fall together, from −1 to 1. It tilts a class’s ellipse.</source>
      <translation>Nakolik dva příznaky rostou a klesají společně, od −1 do 1. Naklání elipsu třídy.</translation>
    </message>
    <message>
      <source>How many steps of the derivation show. After the scene’s last step, all of them do.</source>
      <translation>Kolik kroků odvození je vidět. Po posledním kroku scény jsou vidět všechny.</translation>
    </message>
    <message>
      <source>How often each true class, a row, gets each decision, a column. The diagonal is right.</source>
      <translation>Jak často každá skutečná třída (řádek) dostane které rozhodnutí (sloupec). Na diagonále jsou správná.</translation>
    </message>
    <message>
      <source>How probable a class is before anything is measured. Raising it enlarges the class’s region.</source>
      <translation>Jak pravděpodobná je třída před měřením. Jejím zvýšením se oblast třídy zvětší.</translation>
    </message>
    <message>
      <source>How probable a class is once x is known: its prior times its density, scaled so that all sum to 1.</source>
      <translation>Jak pravděpodobná je třída, známe-li x: apriorní pravděpodobnost krát hustota, normováno na součet 1.</translation>
    </message>
    <message>
      <source>How thickly a class’s points lie around x. As a function of the class it is called the likelihood.</source>
      <translation>Jak hustě leží vzory třídy kolem x. Jako funkce třídy se nazývá věrohodnost.</translation>
    </message>
    <message>
      <source>Hyperplane, hyperquadric</source>
      <translation>Nadrovina, nadkvadrika</translation>
    </message>
    <message>
      <source>If so, add --missing={codes}.</source>
      <translation>Je-li tomu tak, přidejte --missing={codes}.</translation>
    </message>
    <message>
      <source>If so, open or paste the table again and enter it under “Missing values” in the preview.</source>
      <translation>Je-li tomu tak, otevřete nebo vložte tabulku znovu a v náhledu tento kód zadejte do pole „Chybějící hodnoty“.</translation>
    </message>
    <message>
      <source>If these Gaussians were true</source>
      <translation>Kdyby tato rozdělení platila</translation>
    </message>
    <message>
      <source>If true (the model does not fit)</source>
      <translation>Kdyby platil (model nesedí)</translation>
    </message>
    <message>
      <source>Ignored ({reason}): {names}.</source>
      <translation>Vynecháno ({reason}): {names}.</translation>
    </message>
    <message>
      <source>Ignored columns</source>
      <translation>Vynechané sloupce</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importovat</translation>
    </message>
    <message>
      <source>Import Pasted Cells</source>
      <translation>Import vložených buněk</translation>
    </message>
    <message>
      <source>Import Table</source>
      <translation>Importovat tabulku</translation>
    </message>
    <message>
      <source>Import “{name}”</source>
      <translation>Import souboru „{name}“</translation>
    </message>
    <message>
      <source>In case 1 the features are independent already.</source>
      <translation>V 1. případě už příznaky nezávislé jsou.</translation>
    </message>
    <message>
      <source>In case 1 the matrix σ²I is already round and diagonal, so these do nothing. Choose case 2 or 3.</source>
      <translation>V 1. případě už je matice σ²I izotropní a diagonální, takže tyto volby nic nemění. Zvolte 2. nebo 3. případ.</translation>
    </message>
    <message>
      <source>In case 3 each class uses its own.</source>
      <translation>Ve 3. případě používá každá třída svůj vlastní.</translation>
    </message>
    <message>
      <source>In coordinates u along them, the eigenvalues are the coefficients of the squares. With the squares completed by a shift of the origin:</source>
      <translation>V souřadnicích u podél nich jsou koeficienty čtverců vlastní čísla. Po doplnění na čtverec posunutím počátku:</translation>
    </message>
    <message>
      <source>In degrees from the first axis.</source>
      <translation>Ve stupních od první osy.</translation>
    </message>
    <message>
      <source>In the answer form, give variant {number}, and exact values or three significant digits. In a spreadsheet, put fractions in square brackets, and start no equation with a minus. Write:</source>
      <translation>Do formuláře odpovědí uveďte variantu {number} a přesné hodnoty nebo tři platné číslice. V tabulkovém procesoru dávejte zlomky do hranatých závorek a nezačínejte rovnici znaménkem minus. Pište:</translation>
    </message>
    <message>
      <source>In the picture, drag a mean, or a handle to reshape its Σ.</source>
      <translation>V obrázku táhněte za střední hodnotu, nebo za úchyt, kterým změníte Σ.</translation>
    </message>
    <message>
      <source>In the picture, drag a point or a mean. A click adds a point, and a right click removes one.</source>
      <translation>V obrázku táhněte za vzor nebo střední hodnotu. Kliknutím vzor přidáte, pravým tlačítkem odeberete.</translation>
    </message>
    <message>
      <source>In the whitened plane the scales are equal, so that circles are round.</source>
      <translation>Ve vybělené rovině jsou měřítka stejná, aby kružnice byly kulaté.</translation>
    </message>
    <message>
      <source>In {names}, {codes} lies far from the other values and may mean “missing”.</source>
      <translation>Hodnota {codes} ({names}) leží daleko od ostatních a může znamenat „chybí“.</translation>
    </message>
    <message>
      <source>In λ{k}{i} the first index, the row, is the truth; the column is the decision. Duda, Hart and Stork use the other order: type their matrix as printed, then transpose it.</source>
      <translation>V λ{k}{i} je první index (řádek) skutečná třída a sloupec rozhodnutí. Duda, Hart a Stork používají opačné pořadí: jejich matici opište tak, jak je vytištěna, a transponujte ji.</translation>
    </message>
    <message>
      <source>Independent Features (&amp;Naive Bayes)</source>
      <translation>&amp;Nezávislé příznaky (naivní Bayes)</translation>
    </message>
    <message>
      <source>Independent features</source>
      <translation>Nezávislé příznaky</translation>
    </message>
    <message>
      <source>Independent features (naive Bayes)</source>
      <translation>Nezávislé příznaky (naivní Bayes)</translation>
    </message>
    <message>
      <source>Ink</source>
      <translation>Kresba</translation>
    </message>
    <message>
      <source>Ink Eraser</source>
      <translation>Guma na kresbu</translation>
    </message>
    <message>
      <source>Ink is at most {limit} strokes, each with a colour such as #0072b2 and 1 to {count} usable points.</source>
      <translation>Kresba má nejvýše {limit} tahů, každý s barvou jako #0072b2 a s 1 až {count} použitelnými body.</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>Vložit</translation>
    </message>
    <message>
      <source>Insert Scenes</source>
      <translation>Vložit scény</translation>
    </message>
    <message numerus="yes">
      <source>Insert {n} Scenes</source>
      <translation>
        <numerusform>Vložit {n} scénu</numerusform>
        <numerusform>Vložit {n} scény</numerusform>
        <numerusform>Vložit {n} scén</numerusform>
      </translation>
    </message>
    <message>
      <source>Inside, lower left</source>
      <translation>Uvnitř vlevo dole</translation>
    </message>
    <message>
      <source>Inside, lower right</source>
      <translation>Uvnitř vpravo dole</translation>
    </message>
    <message>
      <source>Inside, upper left</source>
      <translation>Uvnitř vlevo nahoře</translation>
    </message>
    <message>
      <source>Inside, upper right</source>
      <translation>Uvnitř vpravo nahoře</translation>
    </message>
    <message>
      <source>Inverse and determinant</source>
      <translation>Inverzní matice a determinant</translation>
    </message>
    <message>
      <source>Inverse Σ⁻¹</source>
      <translation>Inverzní matice Σ⁻¹</translation>
    </message>
    <message>
      <source>It has more cells than the header; put quotes around answers that contain the separator.</source>
      <translation>Má více buněk než záhlaví; odpovědi, které obsahují oddělovač, dejte do uvozovek.</translation>
    </message>
    <message>
      <source>It has more than {limit} features.</source>
      <translation>Má více než {limit} příznaků.</translation>
    </message>
    <message>
      <source>It has no value, as with 1/0 or ln 0, or is too large.</source>
      <translation>Nemá hodnotu, jako 1/0 nebo ln 0, nebo je příliš velká.</translation>
    </message>
    <message>
      <source>It has no variant and no name.</source>
      <translation>Chybí varianta i jméno.</translation>
    </message>
    <message>
      <source>It is hidden until this step. A layer switched off stays off.</source>
      <translation>Do tohoto kroku je skrytá. Vypnutá vrstva zůstane vypnutá.</translation>
    </message>
    <message>
      <source>It is longer than {longest} characters.</source>
      <translation>Je delší než {longest} znaků.</translation>
    </message>
    <message>
      <source>It is nested more than {deepest} levels deep.</source>
      <translation>Má více než {deepest} úrovní vnoření.</translation>
    </message>
    <message>
      <source>It is the simplest case that the given matrices match exactly.</source>
      <translation>Je to nejjednodušší případ, kterému zadané matice přesně odpovídají.</translation>
    </message>
    <message>
      <source>It must be a JSON object.</source>
      <translation>Musí to být objekt JSON.</translation>
    </message>
    <message>
      <source>It must be a file’s bytes in Base64.</source>
      <translation>Musí to být bajty souboru v kódování Base64.</translation>
    </message>
    <message>
      <source>It must be a finite number.</source>
      <translation>Musí to být konečné číslo.</translation>
    </message>
    <message>
      <source>It must be a list of at most {limit} entries.</source>
      <translation>Musí to být seznam délky nejvýše {limit}.</translation>
    </message>
    <message>
      <source>It must be a list of length {count}.</source>
      <translation>Musí to být seznam délky {count}.</translation>
    </message>
    <message>
      <source>It must be a list of whole numbers.</source>
      <translation>Musí to být seznam celých čísel.</translation>
    </message>
    <message>
      <source>It must be a list.</source>
      <translation>Musí to být seznam.</translation>
    </message>
    <message>
      <source>It must be a whole number or a word.</source>
      <translation>Musí to být celé číslo nebo slovo.</translation>
    </message>
    <message>
      <source>It must be a whole number.</source>
      <translation>Musí to být celé číslo.</translation>
    </message>
    <message>
      <source>It must be one of {options}.</source>
      <translation>Musí to být jedna z hodnot {options}.</translation>
    </message>
    <message>
      <source>It must be rows of numbers, one number for each feature.</source>
      <translation>Musí to být řádky čísel, pro každý příznak jedno číslo.</translation>
    </message>
    <message>
      <source>It must be true or false.</source>
      <translation>Musí to být true nebo false.</translation>
    </message>
    <message>
      <source>It must be valid text of at most {limit} characters.</source>
      <translation>Musí to být platný text o délce nejvýše {limit} znaků.</translation>
    </message>
    <message numerus="yes">
      <source>It must hold {n} numbers.</source>
      <translation>
        <numerusform>Musí obsahovat {n} číslo.</numerusform>
        <numerusform>Musí obsahovat {n} čísla.</numerusform>
        <numerusform>Musí obsahovat {n} čísel.</numerusform>
      </translation>
    </message>
    <message>
      <source>It must lie between 0 and 1.</source>
      <translation>Musí ležet mezi 0 a 1.</translation>
    </message>
    <message>
      <source>It must refer to points that stand earlier in the file.</source>
      <translation>Musí odkazovat na vzory uvedené v souboru dříve.</translation>
    </message>
    <message>
      <source>It plays from its start, or from where an earlier step left it.</source>
      <translation>Přehrává se od začátku, nebo odtud, kde skončil dřívější krok.</translation>
    </message>
    <message>
      <source>It separates {first} from {second} only where no third class beats them both.</source>
      <translation>Třídy {first} a {second} odděluje jen tam, kde nad oběma nevítězí třetí třída.</translation>
    </message>
    <message>
      <source>Its brackets do not pair up.</source>
      <translation>Závorky netvoří páry.</translation>
    </message>
    <message>
      <source>Its centre and radius:</source>
      <translation>Střed a poloměr:</translation>
    </message>
    <message>
      <source>Its centre, and its half-axes along the features:</source>
      <translation>Střed a poloosy ve směrech příznaků:</translation>
    </message>
    <message>
      <source>Its centre:</source>
      <translation>Střed:</translation>
    </message>
    <message>
      <source>Its solution</source>
      <translation>Její řešení</translation>
    </message>
    <message>
      <source>Its squared Mahalanobis distance from each mean:</source>
      <translation>Čtverec jeho Mahalanobisovy vzdálenosti od každé střední hodnoty:</translation>
    </message>
    <message>
      <source>Its vertex:</source>
      <translation>Vrchol:</translation>
    </message>
    <message>
      <source>Its w and x₀</source>
      <translation>Její w a x₀</translation>
    </message>
    <message>
      <source>J(w) = {score}, the best</source>
      <translation>J(w) = {score}, nejlepší</translation>
    </message>
    <message>
      <source>J(w) against the angle</source>
      <translation>J(w) v závislosti na úhlu</translation>
    </message>
    <message>
      <source>J(w) needs two features and at least two classes.</source>
      <translation>J(w) vyžaduje dva příznaky a alespoň dvě třídy.</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>japonské</translation>
    </message>
    <message>
      <source>Keep Editing</source>
      <translation>Pokračovat v úpravách</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>korejské</translation>
    </message>
    <message>
      <source>L&amp;anguage</source>
      <translation>&amp;Jazyk (Language)</translation>
    </message>
    <message>
      <source>LDA, linear discriminant analysis, pooled</source>
      <translation>LDA, lineární diskriminační analýza, sdružená</translation>
    </message>
    <message>
      <source>La&amp;bels</source>
      <translation>Pop&amp;isky</translation>
    </message>
    <message>
      <source>LaTeX, such as {example}</source>
      <translation>LaTeX, například {example}</translation>
    </message>
    <message>
      <source>Lands&amp;cape</source>
      <translation>K&amp;rajina</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>Krajina</translation>
    </message>
    <message>
      <source>Last Scene</source>
      <translation>Poslední scéna</translation>
    </message>
    <message>
      <source>Last prior</source>
      <translation>Koncová P</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Vrstva</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Vrstvy</translation>
    </message>
    <message>
      <source>Learn from Test Rows</source>
      <translation>Učit se z testovacích řádků</translation>
    </message>
    <message>
      <source>Learning Cur&amp;ve…</source>
      <translation>Křivka u&amp;čení…</translation>
    </message>
    <message>
      <source>Learning Curve</source>
      <translation>Křivka učení</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Křivka učení</translation>
    </message>
    <message>
      <source>Learning from Data</source>
      <translation>Učení z dat</translation>
    </message>
    <message>
      <source>Least possible</source>
      <translation>Nejmenší možná</translation>
    </message>
    <message>
      <source>Least possible (Bayes)</source>
      <translation>Nejmenší možná (Bayes)</translation>
    </message>
    <message>
      <source>Least possible loss</source>
      <translation>Nejmenší možná ztráta</translation>
    </message>
    <message>
      <source>Least {axis}</source>
      <translation>Nejmenší {axis}</translation>
    </message>
    <message>
      <source>Leave Practice</source>
      <translation>Ukončit procvičování</translation>
    </message>
    <message>
      <source>Leave it empty for a missing feature.</source>
      <translation>Chybí-li příznak, nechte pole prázdné.</translation>
    </message>
    <message>
      <source>Leave-one-out</source>
      <translation>Leave-one-out</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>Legenda</translation>
    </message>
    <message>
      <source>Let the priors follow the numbers of points</source>
      <translation>Určit apriorní pravděpodobnosti podle počtů vzorů</translation>
    </message>
    <message>
      <source>Light on dark</source>
      <translation>Světlé na tmavém</translation>
    </message>
    <message>
      <source>Likely cause: {slips}.</source>
      <translation>Pravděpodobná příčina: {slips}.</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Řádek</translation>
    </message>
    <message>
      <source>Line {line} has a different number of cells ({count}) from the table ({width}); write NA for a missing value, and put quotes around a cell that contains the separator.</source>
      <translation>Řádek {line} má jiný počet buněk ({count}) než tabulka ({width}); chybějící hodnotu zapište jako NA a buňku obsahující oddělovač dejte do uvozovek.</translation>
    </message>
    <message>
      <source>Line {line} has an unclosed quote or an overlong cell.</source>
      <translation>Na řádku {line} jsou neuzavřené uvozovky nebo příliš dlouhá buňka.</translation>
    </message>
    <message>
      <source>Line {line}, column “{name}”: “{value}” is not a plain number; correct it or leave it empty.</source>
      <translation>Řádek {line}, sloupec „{name}“: „{value}“ není obyčejné číslo; opravte buňku, nebo ji nechte prázdnou.</translation>
    </message>
    <message>
      <source>Line {line}, column “{name}”: “{value}” is too large; the limit is {limit}.</source>
      <translation>Řádek {line}, sloupec „{name}“: hodnota „{value}“ je příliš velká; limit je {limit}.</translation>
    </message>
    <message>
      <source>Line {line}, column “{name}”: “{value}” may be a decimal or have a thousands separator; save the numbers without thousands separators, with a decimal point.</source>
      <translation>Řádek {line}, sloupec „{name}“: „{value}“ může být desetinné číslo, nebo obsahovat oddělovač tisíců; uložte čísla bez oddělovačů tisíců a s desetinnou tečkou.</translation>
    </message>
    <message>
      <source>Line {line}: the label “{name}” is almost “{usual}”; spell them alike, or write '{name} to keep it as a class of its own.</source>
      <translation>Řádek {line}: označení „{name}“ je téměř shodné s „{usual}“; pište je stejně, nebo zápisem '{name} ponechte samostatnou třídu.</translation>
    </message>
    <message>
      <source>Line {line}: {faults}</source>
      <translation>Řádek {line}: {faults}</translation>
    </message>
    <message>
      <source>Line {line}: “{value}” may be one number or two; use a decimal point, or name both columns.</source>
      <translation>Řádek {line}: „{value}“ může být jedno číslo, nebo dvě; použijte desetinnou tečku, nebo oba sloupce pojmenujte.</translation>
    </message>
    <message>
      <source>Linear discriminant analysis: all classes share one matrix Σ, so the boundaries are straight.</source>
      <translation>Lineární diskriminační analýza: všechny třídy mají společnou matici Σ, takže hranice jsou rovné.</translation>
    </message>
    <message>
      <source>Linear machine</source>
      <translation>Lineární stroj</translation>
    </message>
    <message>
      <source>Lines with an unreadable answer, which earns no point: {lines}.</source>
      <translation>Řádky s nečitelnou odpovědí, za kterou není bod: {lines}.</translation>
    </message>
    <message>
      <source>Lines, markers and the legend grow with the text.</source>
      <translation>Čáry, značky a legenda rostou s písmem.</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>Log-věrohodnost</translation>
    </message>
    <message>
      <source>Logistic</source>
      <translation>Logistická</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>Logistická regrese</translation>
    </message>
    <message>
      <source>Loss if left out</source>
      <translation>Ztráta při vynechání</translation>
    </message>
    <message>
      <source>Loss matrix</source>
      <translation>Matice ztrát</translation>
    </message>
    <message>
      <source>Loss λ</source>
      <translation>Ztráta λ</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>Ztráty</translation>
    </message>
    <message>
      <source>Losses and Reject</source>
      <translation>Ztráty a odmítnutí</translation>
    </message>
    <message>
      <source>Losses and reject</source>
      <translation>Ztráty a odmítnutí</translation>
    </message>
    <message>
      <source>Losses and the least risk</source>
      <translation>Ztráty a nejmenší riziko</translation>
    </message>
    <message>
      <source>Lowest BIC</source>
      <translation>Nejnižší BIC</translation>
    </message>
    <message>
      <source>MATLAB v7.3 files cannot be read; save the variables with the option -v7.</source>
      <translation>Soubory MATLABu v7.3 nelze číst; uložte proměnné s volbou -v7.</translation>
    </message>
    <message>
      <source>Mahalanobis contours</source>
      <translation>Mahalanobisovy vrstevnice</translation>
    </message>
    <message>
      <source>Mahalanobis distance r</source>
      <translation>Mahalanobisova vzdálenost r</translation>
    </message>
    <message>
      <source>Mahalanobis r</source>
      <translation>Mahalanobisova r</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Příručka</translation>
    </message>
    <message>
      <source>Marginal density</source>
      <translation>Marginální hustota</translation>
    </message>
    <message>
      <source>Mark Homework</source>
      <translation>Opravit domácí úkol</translation>
    </message>
    <message>
      <source>Marking…</source>
      <translation>Opravuje se…</translation>
    </message>
    <message>
      <source>Marks</source>
      <translation>Hodnocení</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Shoda</translation>
    </message>
    <message>
      <source>Mathematics goes between dollars: {example}</source>
      <translation>Matematika se píše mezi dolary: {example}</translation>
    </message>
    <message>
      <source>Mean and quartiles of {count} draws</source>
      <translation>Průměr a kvartily, počet výběrů {count}</translation>
    </message>
    <message>
      <source>Mean filled in</source>
      <translation>S průměrem</translation>
    </message>
    <message>
      <source>Mean loss</source>
      <translation>Průměrná ztráta</translation>
    </message>
    <message>
      <source>Mean points: {mean} of {most}.</source>
      <translation>Průměr bodů: {mean} z {most}.</translation>
    </message>
    <message>
      <source>Mean μ</source>
      <translation>Střední hodnota μ</translation>
    </message>
    <message>
      <source>Means</source>
      <translation>Střední hodnoty</translation>
    </message>
    <message>
      <source>Minimax</source>
      <translation>Minimax</translation>
    </message>
    <message>
      <source>Misclassified points</source>
      <translation>Chybně klasifikované vzory</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Chybějící hodnoty</translation>
    </message>
    <message>
      <source>Mistakes on the very points that the model was fitted to. It tends to flatter.</source>
      <translation>Chyby na týchž vzorech, z nichž se model učil. Bývá příliš optimistická.</translation>
    </message>
    <message>
      <source>Mixture</source>
      <translation>Směs</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Model</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Další</translation>
    </message>
    <message>
      <source>More Pairs</source>
      <translation>Další dvojice</translation>
    </message>
    <message>
      <source>More for {name}</source>
      <translation>Další volby pro {name}</translation>
    </message>
    <message>
      <source>Most common slips</source>
      <translation>Nejčastější chyby</translation>
    </message>
    <message>
      <source>Most sheets are wrong from their first answer. Do they belong to another homework?</source>
      <translation>Většina listů je chybně už od první odpovědi. Nepatří k jinému domácímu úkolu?</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Pohyb</translation>
    </message>
    <message>
      <source>Move &amp;Earlier</source>
      <translation>Posunout dopř&amp;edu</translation>
    </message>
    <message>
      <source>Move &amp;Up</source>
      <translation>Posunout &amp;nahoru</translation>
    </message>
    <message>
      <source>Move Class</source>
      <translation>Přesunout třídu</translation>
    </message>
    <message>
      <source>Move Do&amp;wn</source>
      <translation>Posunout do&amp;lů</translation>
    </message>
    <message>
      <source>Move Label</source>
      <translation>Přesunout popisek</translation>
    </message>
    <message>
      <source>Move Late&amp;r</source>
      <translation>Posunout do&amp;zadu</translation>
    </message>
    <message>
      <source>Move Mean</source>
      <translation>Přesunout střední hodnotu</translation>
    </message>
    <message>
      <source>Move Point</source>
      <translation>Přesunout vzor</translation>
    </message>
    <message>
      <source>Move Points</source>
      <translation>Přesunout vzory</translation>
    </message>
    <message>
      <source>Move Probe</source>
      <translation>Přesunout testovací vzor</translation>
    </message>
    <message>
      <source>Move Scene</source>
      <translation>Přesunout scénu</translation>
    </message>
    <message>
      <source>Move Scenes</source>
      <translation>Přesunout scény</translation>
    </message>
    <message>
      <source>Move Step Earlier</source>
      <translation>Posunout krok výš</translation>
    </message>
    <message>
      <source>Move Step Later</source>
      <translation>Posunout krok níž</translation>
    </message>
    <message>
      <source>Move the probe</source>
      <translation>Přesunout testovací vzor</translation>
    </message>
    <message>
      <source>Move the selection, the probe or the view</source>
      <translation>Posunout výběr, test. vzor či pohled</translation>
    </message>
    <message>
      <source>Move the slider</source>
      <translation>Pohnout posuvníkem</translation>
    </message>
    <message>
      <source>Move to</source>
      <translation>Přeřadit</translation>
    </message>
    <message>
      <source>Multiplied by σ², the equation takes this form:</source>
      <translation>Po vynásobení σ² má rovnice tvar:</translation>
    </message>
    <message>
      <source>Multiplied out, the quadratic term is the same for every class too.</source>
      <translation>Po roznásobení je pro všechny třídy stejný i kvadratický člen.</translation>
    </message>
    <message>
      <source>Multiply each density at x by its prior. Then divide one product by the sum of all.</source>
      <translation>Každou hustotu v x vynásobte apriorní pravděpodobností. Jeden součin pak vydělte součtem všech.</translation>
    </message>
    <message>
      <source>N is the number of all points.</source>
      <translation>N je počet všech vzorů.</translation>
    </message>
    <message>
      <source>Naive Bayes</source>
      <translation>Naivní Bayes</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Jméno</translation>
    </message>
    <message>
      <source>Name it under case {case}, with {priors}.</source>
      <translation>Pojmenujte ji pro {case}. případ, je-li {priors}.</translation>
    </message>
    <message>
      <source>Name its shape.</source>
      <translation>Určete její tvar.</translation>
    </message>
    <message>
      <source>Name their shapes.</source>
      <translation>Určete jejich tvary.</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Jména</translation>
    </message>
    <message>
      <source>Narrower Spray</source>
      <translation>Užší sprej</translation>
    </message>
    <message>
      <source>Nearest mean</source>
      <translation>Nejbližší střed</translation>
    </message>
    <message>
      <source>Nearest neighbours</source>
      <translation>Nejbližší sousedé</translation>
    </message>
    <message>
      <source>Nearest neighbours, kNN</source>
      <translation>Nejbližší sousedé, kNN</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>Sousedé</translation>
    </message>
    <message>
      <source>New class: {name}</source>
      <translation>Nová třída: {name}</translation>
    </message>
    <message>
      <source>New here?</source>
      <translation>Jste tu poprvé?</translation>
    </message>
    <message>
      <source>New samples of the same Gaussians. The earlier boundaries stay as ghosts.</source>
      <translation>Nové vzory z týchž rozdělení. Po dřívějších hranicích zůstanou stopy.</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Další</translation>
    </message>
    <message>
      <source>Next Exercise</source>
      <translation>Další úloha</translation>
    </message>
    <message>
      <source>Next Page</source>
      <translation>Další strana</translation>
    </message>
    <message>
      <source>Next Scene</source>
      <translation>Další scéna</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Další krok</translation>
    </message>
    <message>
      <source>Next or previous scene</source>
      <translation>Další nebo předchozí scéna</translation>
    </message>
    <message>
      <source>Next scene</source>
      <translation>Další scéna</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Další krok</translation>
    </message>
    <message>
      <source>Neyman–Pearson</source>
      <translation>Neyman–Pearson</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Ne</translation>
    </message>
    <message>
      <source>No Other Classifier</source>
      <translation>Žádný další klasifikátor</translation>
    </message>
    <message>
      <source>No answer.</source>
      <translation>Bez odpovědi.</translation>
    </message>
    <message>
      <source>No answers from: {students}.</source>
      <translation>Bez odpovědí: {students}.</translation>
    </message>
    <message>
      <source>No answers.</source>
      <translation>Žádné odpovědi.</translation>
    </message>
    <message>
      <source>No classifier has the setting {setting}.</source>
      <translation>Žádný klasifikátor nemá nastavení {setting}.</translation>
    </message>
    <message>
      <source>No column holds numbers, so there are no features.</source>
      <translation>Žádný sloupec neobsahuje čísla, takže chybějí příznaky.</translation>
    </message>
    <message>
      <source>No column names the class, so all rows form one class.</source>
      <translation>Žádný sloupec neurčuje třídu, proto všechny řádky tvoří jednu třídu.</translation>
    </message>
    <message>
      <source>No command is called that.</source>
      <translation>Žádný příkaz se tak nejmenuje.</translation>
    </message>
    <message>
      <source>No exercise with simple numbers fits these choices. Try another shape, or other priors or losses.</source>
      <translation>Těmto volbám nevyhovuje žádná úloha s jednoduchými čísly. Zkuste jiný tvar, jiné apriorní pravděpodobnosti nebo ztráty.</translation>
    </message>
    <message>
      <source>No feature that varies is left for this axis.</source>
      <translation>Na tuto osu už nezbývá žádný nekonstantní příznak.</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>Zatím žádné soubory</translation>
    </message>
    <message>
      <source>No label has been moved.</source>
      <translation>Žádný popisek nebyl přesunut.</translation>
    </message>
    <message>
      <source>No layer is switched on.</source>
      <translation>Žádná vrstva není zapnutá.</translation>
    </message>
    <message>
      <source>No legend</source>
      <translation>Bez legendy</translation>
    </message>
    <message>
      <source>No notes.</source>
      <translation>Bez poznámek.</translation>
    </message>
    <message>
      <source>No point is selected.</source>
      <translation>Není vybrán žádný vzor.</translation>
    </message>
    <message>
      <source>No points yet</source>
      <translation>Zatím žádné vzory</translation>
    </message>
    <message>
      <source>No printer is installed. Save a PDF, which prints anywhere.</source>
      <translation>Není nainstalována žádná tiskárna. Uložte PDF, které lze vytisknout kdekoli.</translation>
    </message>
    <message>
      <source>No probe yet</source>
      <translation>Zatím žádný testovací vzor</translation>
    </message>
    <message>
      <source>No row has a value in each of the features to be shown.</source>
      <translation>Žádný řádek nemá hodnoty všech zobrazovaných příznaků.</translation>
    </message>
    <message>
      <source>No row names the columns. One must hold “variant” or “name”, and some of: {parts}.</source>
      <translation>Žádný řádek nepojmenovává sloupce. Jeden musí obsahovat „variant“ nebo „name“ a některé z: {parts}.</translation>
    </message>
    <message>
      <source>No square is left, so the equation is linear.</source>
      <translation>Nezbyl žádný kvadratický člen, takže rovnice je lineární.</translation>
    </message>
    <message>
      <source>No squared feature has a linear term, so the squares are already complete.</source>
      <translation>Žádný příznak ve druhé mocnině nemá lineární člen, takže není co doplňovat.</translation>
    </message>
    <message>
      <source>No student is called “{name}”.</source>
      <translation>Žádný student se nejmenuje „{name}“.</translation>
    </message>
    <message>
      <source>No student is called “{name}”; it is marked as {student}.</source>
      <translation>Žádný student se nejmenuje „{name}“; hodnotí se jako {student}.</translation>
    </message>
    <message>
      <source>No table is read.</source>
      <translation>Není načtena žádná tabulka.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Žádné</translation>
    </message>
    <message>
      <source>None: all one class</source>
      <translation>Žádné: vše je jedna třída</translation>
    </message>
    <message>
      <source>Not marked.</source>
      <translation>Nehodnoceno.</translation>
    </message>
    <message>
      <source>Not while presenting.</source>
      <translation>Při promítání to nejde.</translation>
    </message>
    <message>
      <source>Not with this number of features.</source>
      <translation>Při tomto počtu příznaků to nelze.</translation>
    </message>
    <message>
      <source>Notation</source>
      <translation>Značení</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Poznámky</translation>
    </message>
    <message>
      <source>Nothing changes</source>
      <translation>Nic se nemění</translation>
    </message>
    <message>
      <source>Nothing depends on the third direction, so the curve is drawn out along it.</source>
      <translation>Na třetím směru nic nezávisí, takže je křivka podél něj protažena.</translation>
    </message>
    <message>
      <source>Nothing was changed here while presenting.</source>
      <translation>Při promítání se tu nic nezměnilo.</translation>
    </message>
    <message>
      <source>Nudge Points</source>
      <translation>Posunout vzory</translation>
    </message>
    <message>
      <source>Numbers must be finite and at most {limit}.</source>
      <translation>Čísla musí být konečná a nejvýše {limit}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Octave's text format cannot be read; save the variables with the option -v7.</source>
      <translation>Textový formát Octave nelze číst; uložte proměnné s volbou -v7.</translation>
    </message>
    <message>
      <source>Of these, c · d are in the means.</source>
      <translation>Z toho c · d ve středních hodnotách.</translation>
    </message>
    <message>
      <source>On Fisher’s axes the classes cannot be edited. Show features to do that.</source>
      <translation>Na Fisherových osách nelze třídy upravovat. K tomu zobrazte příznaky.</translation>
    </message>
    <message>
      <source>On a touch screen, swipe to turn the slides and pinch to zoom.</source>
      <translation>Na dotykové obrazovce listujte přejetím prstu a přibližujte dvěma prsty.</translation>
    </message>
    <message>
      <source>On all features Auto takes case {case} ({name}).</source>
      <translation>Na všech příznacích volí Auto případ {case} ({name}).</translation>
    </message>
    <message>
      <source>On macOS, move gdgui.app into Applications to add it, or to the Bin to remove it.</source>
      <translation>V macOS aplikaci přidáte přesunutím gdgui.app do složky Aplikace a odeberete přesunutím do koše.</translation>
    </message>
    <message>
      <source>On the canvas</source>
      <translation>Na plátně</translation>
    </message>
    <message>
      <source>On the given Gaussians</source>
      <translation>Na zadaných rozděleních</translation>
    </message>
    <message>
      <source>On the points</source>
      <translation>Na vzorech</translation>
    </message>
    <message>
      <source>On the test rows</source>
      <translation>Na testovacích řádcích</translation>
    </message>
    <message>
      <source>On the true Gaussians</source>
      <translation>Na skutečných rozděleních</translation>
    </message>
    <message>
      <source>One Feature</source>
      <translation>Jeden příznak</translation>
    </message>
    <message>
      <source>One chart of this scene.</source>
      <translation>Jeden graf této scény.</translation>
    </message>
    <message>
      <source>One class’s prior</source>
      <translation>Apriorní pravděpodobnost třídy</translation>
    </message>
    <message>
      <source>One class’s prior, or a step, moving there and back.</source>
      <translation>Změna apriorní pravděpodobnosti jedné třídy, nebo krok, tam a zpět.</translation>
    </message>
    <message>
      <source>One coordinate is squared, and another appears only to the first power.</source>
      <translation>Jedna souřadnice je ve druhé mocnině a další jen v první.</translation>
    </message>
    <message>
      <source>One feature has no correlations to remove.</source>
      <translation>Jediný příznak nemá žádné korelace k odstranění.</translation>
    </message>
    <message>
      <source>One feature, from points</source>
      <translation>Jeden příznak, odhad ze vzorů</translation>
    </message>
    <message>
      <source>One feature, given Gaussians</source>
      <translation>Jeden příznak, zadaná rozdělení</translation>
    </message>
    <message>
      <source>One matrix for all classes: the average of their own, weighted by their sizes. Given Gaussians have no sizes, and count by their priors.</source>
      <translation>Jedna matice pro všechny třídy: průměr jejich vlastních, vážený počty vzorů. Zadaná rozdělení vzory nemají a váží se apriorními pravděpodobnostmi.</translation>
    </message>
    <message>
      <source>One measured quantity: a column of the table, and an axis of the picture.</source>
      <translation>Jedna měřená veličina: sloupec tabulky a osa obrázku.</translation>
    </message>
    <message>
      <source>Only a slide of text can have a picture or be a title slide.</source>
      <translation>Jen textový snímek může mít vložený obrázek nebo být titulní.</translation>
    </message>
    <message>
      <source>Only one of the three squares has the sign of the constant.</source>
      <translation>Jen jeden ze tří čtverců má znaménko konstanty.</translation>
    </message>
    <message>
      <source>Only samples of given Gaussians can be drawn again.</source>
      <translation>Znovu lze generovat jen vzory ze zadaných rozdělení.</translation>
    </message>
    <message>
      <source>Only the formula</source>
      <translation>Jen vzorec</translation>
    </message>
    <message>
      <source>Only while presenting.</source>
      <translation>Jen při promítání.</translation>
    </message>
    <message>
      <source>Only you see them, on the console.</source>
      <translation>Vidíte je jen vy, na konzoli.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Otevřít</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>Otevřít ne&amp;dávné</translation>
    </message>
    <message>
      <source>Open a Built-in &amp;Lecture</source>
      <translation>Otevřít &amp;vestavěnou přednášku</translation>
    </message>
    <message>
      <source>Open the Lecture</source>
      <translation>Otevřít přednášku</translation>
    </message>
    <message>
      <source>Opening “{name}”…</source>
      <translation>Otevírání souboru „{name}“…</translation>
    </message>
    <message>
      <source>Optional: a student on each line</source>
      <translation>Nepovinné: na každý řádek jeden student</translation>
    </message>
    <message>
      <source>Overview, or a scene by number</source>
      <translation>Přehled, nebo scéna podle čísla</translation>
    </message>
    <message>
      <source>Own estimate</source>
      <translation>Vlastní odhad</translation>
    </message>
    <message>
      <source>Own size</source>
      <translation>Vlastní rozměry</translation>
    </message>
    <message>
      <source>P&amp;riors</source>
      <translation>Ap&amp;riorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Strana</translation>
    </message>
    <message>
      <source>Page {page} of {pages} for this scene</source>
      <translation>Strana {page} z {pages} pro tuto scénu</translation>
    </message>
    <message>
      <source>Pair of classes</source>
      <translation>Dvojice tříd</translation>
    </message>
    <message>
      <source>Pairs are ranked on the points of at least two classes.</source>
      <translation>Dvojice se řadí podle vzorů alespoň dvou tříd.</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>Posun pohledu</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Panely</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parametry</translation>
    </message>
    <message>
      <source>Parameters to estimate</source>
      <translation>Odhadované parametry</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Vložit</translation>
    </message>
    <message>
      <source>Paste or drop a PNG, JPEG or SVG</source>
      <translation>Vložte nebo přetáhněte PNG, JPEG či SVG</translation>
    </message>
    <message numerus="yes">
      <source>Pasted {n} points.</source>
      <translation>
        <numerusform>Vložen {n} vzor.</numerusform>
        <numerusform>Vloženy {n} vzory.</numerusform>
        <numerusform>Vloženo {n} vzorů.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Pasted {n} scenes.</source>
      <translation>
        <numerusform>Vložena {n} scéna.</numerusform>
        <numerusform>Vloženy {n} scény.</numerusform>
        <numerusform>Vloženo {n} scén.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pasting…</source>
      <translation>Vkládání…</translation>
    </message>
    <message>
      <source>Pen</source>
      <translation>Pero</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Obrázek</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Obrázky</translation>
    </message>
    <message>
      <source>Place a point off the grid</source>
      <translation>Umístit vzor mimo mřížku</translation>
    </message>
    <message>
      <source>Place the probe first.</source>
      <translation>Nejprve umístěte testovací vzor.</translation>
    </message>
    <message>
      <source>Play EM</source>
      <translation>Přehrát EM</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Vzor</translation>
    </message>
    <message>
      <source>Point at something to dim all around it.</source>
      <translation>Ukažte na něco a okolí se ztlumí.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Vzory</translation>
    </message>
    <message>
      <source>Points a class</source>
      <translation>Počet vzorů ve třídě</translation>
    </message>
    <message>
      <source>Points ignore the grid.</source>
      <translation>Vzory se k mřížce nepřichytávají.</translation>
    </message>
    <message>
      <source>Points near a boundary may be rejected. Equations show where two posteriors are equal.</source>
      <translation>Vzory poblíž hranice mohou být odmítnuty. Rovnice ukazují, kde se dvě aposteriorní pravděpodobnosti rovnají.</translation>
    </message>
    <message>
      <source>Points snap to the grid.</source>
      <translation>Vzory se přichytávají k mřížce.</translation>
    </message>
    <message>
      <source>Points that are kept out of the fit, so that mistakes on them show the error on new data.</source>
      <translation>Vzory vyřazené z učení, takže chyby na nich ukazují chybu na nových datech.</translation>
    </message>
    <message>
      <source>Points to estimate from</source>
      <translation>Vzory pro odhad</translation>
    </message>
    <message>
      <source>Points wrong here, and the error on new data</source>
      <translation>Počet chybných vzorů a chyba na nových datech</translation>
    </message>
    <message>
      <source>Points {coordinates}</source>
      <translation>Vzory {coordinates}</translation>
    </message>
    <message>
      <source>Pooled covariance</source>
      <translation>Sdružená kovarianční matice</translation>
    </message>
    <message>
      <source>Pooled over the classes</source>
      <translation>Sdružená přes třídy</translation>
    </message>
    <message>
      <source>Posterior</source>
      <translation>Aposteriorní pravděpodobnost</translation>
    </message>
    <message>
      <source>Posteriors</source>
      <translation>Aposteriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>Posteriors and risks</source>
      <translation>Aposteriorní pravděpodobnosti a rizika</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Procvičování</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Procvičovat</translation>
    </message>
    <message>
      <source>Practise on This Scene</source>
      <translation>Procvičovat na této scéně</translation>
    </message>
    <message>
      <source>Practise on a Deck</source>
      <translation>Procvičovat na prezentaci</translation>
    </message>
    <message>
      <source>Practise on a Deck…</source>
      <translation>Procvičovat na prezentaci…</translation>
    </message>
    <message>
      <source>Pre&amp;vious Scene</source>
      <translation>Předc&amp;hozí scéna</translation>
    </message>
    <message>
      <source>Prefer {first} to {second} if</source>
      <translation>Dáme přednost {first} před {second}, jestliže</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>Promítat</translation>
    </message>
    <message>
      <source>Present &amp;On</source>
      <translation>Promítat n&amp;a</translation>
    </message>
    <message>
      <source>Present from &amp;This Scene</source>
      <translation>Promítat od &amp;této scény</translation>
    </message>
    <message>
      <source>Presenting</source>
      <translation>Promítání</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Předvolba</translation>
    </message>
    <message>
      <source>Press P, then click to add points.</source>
      <translation>Stiskněte P a klikáním přidejte vzory.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Náhled</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Předchozí</translation>
    </message>
    <message>
      <source>Previous Page</source>
      <translation>Předchozí strana</translation>
    </message>
    <message>
      <source>Previous Scene</source>
      <translation>Předchozí scéna</translation>
    </message>
    <message>
      <source>Previous Step</source>
      <translation>Předchozí krok</translation>
    </message>
    <message>
      <source>Previous step</source>
      <translation>Předchozí krok</translation>
    </message>
    <message>
      <source>Principal axes</source>
      <translation>Hlavní osy</translation>
    </message>
    <message>
      <source>Print a table from a spreadsheet.</source>
      <translation>Tabulku vytiskněte z tabulkového procesoru.</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Tisk…</translation>
    </message>
    <message>
      <source>Prior</source>
      <translation>Apriorní pravděpodobnost</translation>
    </message>
    <message>
      <source>Priors</source>
      <translation>Apriorní P</translation>
    </message>
    <message>
      <source>Probability of error</source>
      <translation>Pravděpodobnost chyby</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>Testovací vzor</translation>
    </message>
    <message>
      <source>Probe x</source>
      <translation>Testovací vzor x</translation>
    </message>
    <message>
      <source>Probe x, without its decision</source>
      <translation>Testovací vzor x bez rozhodnutí</translation>
    </message>
    <message>
      <source>Projection on a direction</source>
      <translation>Projekce do směru</translation>
    </message>
    <message>
      <source>Put the Pen Down, or Stop</source>
      <translation>Odložit pero, nebo skončit</translation>
    </message>
    <message>
      <source>QDA, quadratic discriminant analysis</source>
      <translation>QDA, kvadratická diskriminační analýza</translation>
    </message>
    <message>
      <source>Qt needs system libraries that are missing. On Debian or Ubuntu, install them with: {command}</source>
      <translation>Qt potřebuje systémové knihovny, které chybějí. V Debianu nebo Ubuntu je nainstalujete příkazem: {command}</translation>
    </message>
    <message>
      <source>Quadratic discriminant analysis: each class has its own matrix, so the boundaries may curve.</source>
      <translation>Kvadratická diskriminační analýza: každá třída má vlastní matici, takže hranice mohou být zakřivené.</translation>
    </message>
    <message>
      <source>Quartiles</source>
      <translation>Kvartily</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Otázky</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>Křivka ROC</translation>
    </message>
    <message>
      <source>Raise or lower the landscape</source>
      <translation>Zvednout či položit reliéf</translation>
    </message>
    <message>
      <source>Random &amp;seed</source>
      <translation>&amp;Semínko generátoru</translation>
    </message>
    <message>
      <source>Range of {axis}</source>
      <translation>Rozsah {axis}</translation>
    </message>
    <message>
      <source>Ranking the pairs…</source>
      <translation>Dvojice se řadí…</translation>
    </message>
    <message>
      <source>Read $…$ as mathematics</source>
      <translation>Číst $…$ jako matematiku</translation>
    </message>
    <message>
      <source>Read *…* as emphasis</source>
      <translation>Číst *…* jako zvýraznění</translation>
    </message>
    <message>
      <source>Read as a document</source>
      <translation>Číst jako dokument</translation>
    </message>
    <message>
      <source>Read as missing: {codes}.</source>
      <translation>Čteno jako chybějící hodnota: {codes}.</translation>
    </message>
    <message>
      <source>Reading the picture…</source>
      <translation>Načítá se obrázek…</translation>
    </message>
    <message>
      <source>Rearranged:</source>
      <translation>Po úpravě:</translation>
    </message>
    <message>
      <source>Recolour Class</source>
      <translation>Přebarvit třídu</translation>
    </message>
    <message>
      <source>Red entries count once the rest fits them.</source>
      <translation>Červené hodnoty se použijí, jakmile jim budou odpovídat i ostatní.</translation>
    </message>
    <message>
      <source>Reg&amp;ularisation</source>
      <translation>Reg&amp;ularizace</translation>
    </message>
    <message>
      <source>Region R</source>
      <translation>Oblast R</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Oblasti</translation>
    </message>
    <message>
      <source>Regularising</source>
      <translation>Regularizace singulární matice</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Odmítnutí</translation>
    </message>
    <message>
      <source>Reject if every risk is above the loss of rejecting.</source>
      <translation>Vzor odmítneme, jsou-li všechna rizika větší než ztráta z odmítnutí.</translation>
    </message>
    <message>
      <source>Reject in</source>
      <translation>Odmítáme v oblasti</translation>
    </message>
    <message>
      <source>Reject, at a loss of</source>
      <translation>Odmítnout se ztrátou</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Odmítnuto</translation>
    </message>
    <message>
      <source>Rejected if left out</source>
      <translation>Odmítnuto při vynechání</translation>
    </message>
    <message>
      <source>Rejecting costs less than the risk of any class.</source>
      <translation>Odmítnutí stojí méně než riziko kterékoli třídy.</translation>
    </message>
    <message>
      <source>Rejecting has the least risk: reject.</source>
      <translation>Nejmenší riziko má odmítnutí: vzor odmítneme.</translation>
    </message>
    <message>
      <source>Relabel Points</source>
      <translation>Přeřadit vzory</translation>
    </message>
    <message>
      <source>Remarks in the legend</source>
      <translation>Poznámky v legendě</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Odebrat</translation>
    </message>
    <message>
      <source>Remove Picture</source>
      <translation>Odebrat obrázek</translation>
    </message>
    <message>
      <source>Remove Test Rows</source>
      <translation>Odebrat testovací řádky</translation>
    </message>
    <message>
      <source>Rename Axes</source>
      <translation>Přejmenování os</translation>
    </message>
    <message>
      <source>Rename Axes…</source>
      <translation>Přejmenovat osy…</translation>
    </message>
    <message>
      <source>Rename Class</source>
      <translation>Přejmenovat třídu</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Nahradit</translation>
    </message>
    <message>
      <source>Replace Picture</source>
      <translation>Nahradit obrázek</translation>
    </message>
    <message>
      <source>Replace the Picture…</source>
      <translation>Nahradit obrázek…</translation>
    </message>
    <message numerus="yes">
      <source>Replace the {n} test rows?</source>
      <translation>
        <numerusform>Nahradit {n} testovací řádek?</numerusform>
        <numerusform>Nahradit {n} testovací řádky?</numerusform>
        <numerusform>Nahradit {n} testovacích řádků?</numerusform>
      </translation>
    </message>
    <message>
      <source>Reset Label</source>
      <translation>Vrátit popisek</translation>
    </message>
    <message>
      <source>Reset Labels</source>
      <translation>Vrátit popisky</translation>
    </message>
    <message>
      <source>Reset Losses</source>
      <translation>Obnovit ztráty</translation>
    </message>
    <message>
      <source>Reset Scene</source>
      <translation>Obnovit scénu</translation>
    </message>
    <message>
      <source>Reset Shrinkage</source>
      <translation>Zrušit regularizaci</translation>
    </message>
    <message>
      <source>Reset the slider to read the caption</source>
      <translation>Vrátit posuvník a zobrazit popisek</translation>
    </message>
    <message>
      <source>Reshape Gaussian</source>
      <translation>Změnit tvar rozdělení</translation>
    </message>
    <message>
      <source>Resolution</source>
      <translation>Rozlišení</translation>
    </message>
    <message>
      <source>Rest the pointer on a term to see what it means.</source>
      <translation>Podržte ukazatel nad pojmem a uvidíte, co znamená.</translation>
    </message>
    <message>
      <source>Reveal a layer</source>
      <translation>Odkrýt vrstvu</translation>
    </message>
    <message>
      <source>Reveal the layers one by one</source>
      <translation>Odkrýt vrstvy postupně</translation>
    </message>
    <message>
      <source>Right answer: {answer}</source>
      <translation>Správná odpověď: {answer}</translation>
    </message>
    <message>
      <source>Right, given your earlier answers.</source>
      <translation>Správně vzhledem k vašim předchozím odpovědím.</translation>
    </message>
    <message>
      <source>Right-drag, Space + drag, two fingers, drag an axis</source>
      <translation>Tah pravým tlačítkem, mezerník + tah, dva prsty, tah za osu</translation>
    </message>
    <message>
      <source>Right.</source>
      <translation>Správně.</translation>
    </message>
    <message>
      <source>Risk</source>
      <translation>Riziko</translation>
    </message>
    <message>
      <source>Risk R({class_i}|x)</source>
      <translation>Riziko R({class_i}|x)</translation>
    </message>
    <message>
      <source>Risks</source>
      <translation>Rizika</translation>
    </message>
    <message>
      <source>Risks and decision</source>
      <translation>Rizika a rozhodnutí</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Řádky</translation>
    </message>
    <message>
      <source>R’s data files cannot be read; in R, save the table with write.csv.</source>
      <translation>Datové soubory jazyka R nelze číst; uložte tabulku v R funkcí write.csv.</translation>
    </message>
    <message>
      <source>S&amp;cenes</source>
      <translation>&amp;Scény</translation>
    </message>
    <message>
      <source>S&amp;hare</source>
      <translation>&amp;Podíl</translation>
    </message>
    <message>
      <source>S, from case {case} to case {simpler}</source>
      <translation>S, od {case}. k {simpler}. případu</translation>
    </message>
    <message>
      <source>Samples are drawn from given Gaussians.</source>
      <translation>Vzory se generují ze zadaných rozdělení.</translation>
    </message>
    <message>
      <source>Samples would replace this scene’s own points. Choose Estimate from Points to use those.</source>
      <translation>Nové vzory by nahradily vlastní vzory této scény. Ty použijete volbou Odhadnout ze vzorů.</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Uložit &amp;jako…</translation>
    </message>
    <message>
      <source>Save As</source>
      <translation>Uložit jako</translation>
    </message>
    <message>
      <source>Save Marks</source>
      <translation>Uložit hodnocení</translation>
    </message>
    <message>
      <source>Save Marks…</source>
      <translation>Uložit hodnocení…</translation>
    </message>
    <message>
      <source>Save the changes to “{name}”?</source>
      <translation>Uložit změny v „{name}“?</translation>
    </message>
    <message>
      <source>Save to Folder…</source>
      <translation>Uložit do složky…</translation>
    </message>
    <message>
      <source>Save your work as a new deck?</source>
      <translation>Uložit vaši práci jako novou prezentaci?</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Uložit…</translation>
    </message>
    <message>
      <source>Saving “{name}”…</source>
      <translation>Ukládání souboru „{name}“…</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Matice rozptylu</translation>
    </message>
    <message>
      <source>Scene number</source>
      <translation>Číslo scény</translation>
    </message>
    <message>
      <source>Scene {number}</source>
      <translation>Scéna {number}</translation>
    </message>
    <message>
      <source>Scene {number} of {count}</source>
      <translation>Scéna {number} z {count}</translation>
    </message>
    <message>
      <source>Scene {number}, last step</source>
      <translation>Scéna {number}, poslední krok</translation>
    </message>
    <message>
      <source>Scene {number}: {fault}</source>
      <translation>Scéna {number}: {fault}</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>Scény</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Body</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Hledat</translation>
    </message>
    <message>
      <source>See the Worked Example</source>
      <translation>Projít početní příklad</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semínko</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>Výběr</translation>
    </message>
    <message>
      <source>Select &amp;All</source>
      <translation>Vybrat &amp;vše</translation>
    </message>
    <message>
      <source>Select several scenes</source>
      <translation>Vybrat více scén</translation>
    </message>
    <message>
      <source>Serif, with italic mathematics</source>
      <translation>Patkové písmo, matematika kurzívou</translation>
    </message>
    <message>
      <source>Set Homework</source>
      <translation>Zadat domácí úkol</translation>
    </message>
    <message>
      <source>Set Loss</source>
      <translation>Nastavit ztrátu</translation>
    </message>
    <message>
      <source>Set Prior</source>
      <translation>Nastavit apriorní pravděpodobnost</translation>
    </message>
    <message>
      <source>Set Shrinkage</source>
      <translation>Nastavit regularizaci</translation>
    </message>
    <message>
      <source>Set Threshold</source>
      <translation>Nastavit práh</translation>
    </message>
    <message>
      <source>Set two discriminants equal, cancel what they share, and collect the terms.</source>
      <translation>Položte dvě diskriminační funkce sobě rovny, zrušte společné členy a zbytek upravte.</translation>
    </message>
    <message>
      <source>Several students are called “{name}”, and the variant does not tell which.</source>
      <translation>Jméno „{name}“ má více studentů a varianta neurčuje, o koho jde.</translation>
    </message>
    <message>
      <source>Shade where the Gaussians err</source>
      <translation>Vystínovat chybu rozdělení</translation>
    </message>
    <message>
      <source>Shading</source>
      <translation>Stínování</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Tvar</translation>
    </message>
    <message>
      <source>Shape: {shape}.</source>
      <translation>Tvar: {shape}.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Podíl</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>List</translation>
    </message>
    <message>
      <source>Shift + click</source>
      <translation>Shift + kliknutí</translation>
    </message>
    <message>
      <source>Shift + click or Ctrl + click on their thumbnails</source>
      <translation>Shift + klik nebo Ctrl + klik na jejich náhledy</translation>
    </message>
    <message>
      <source>Show This Step</source>
      <translation>Ukázat postup</translation>
    </message>
    <message>
      <source>Show as slides</source>
      <translation>Zobrazit jako snímky</translation>
    </message>
    <message>
      <source>Show other features</source>
      <translation>Zobrazit jiné příznaky</translation>
    </message>
    <message>
      <source>Show this scene on the whole screen. On an empty canvas, start the built-in lecture.</source>
      <translation>Zobrazí tuto scénu na celé obrazovce. Je-li plátno prázdné, spustí vestavěnou přednášku.</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>Zobrazené</translation>
    </message>
    <message>
      <source>Shown beside samples drawn from given Gaussians.</source>
      <translation>Zobrazuje se u vzorů generovaných ze zadaných rozdělení.</translation>
    </message>
    <message>
      <source>Shown once samples have been drawn again.</source>
      <translation>Zobrazí se po opakovaném výběru vzorků.</translation>
    </message>
    <message>
      <source>Shrinkage</source>
      <translation>Regularizace</translation>
    </message>
    <message>
      <source>Shrinkage Not Set</source>
      <translation>Regularizace nenastavena</translation>
    </message>
    <message>
      <source>Shrinkage S</source>
      <translation>Regularizace S</translation>
    </message>
    <message>
      <source>Shrinkage S = {shrink} takes {rest} of a class’s own matrix and {shrink} of the pooled one.</source>
      <translation>Regularizace S = {shrink} bere {rest} z vlastní matice třídy a {shrink} ze sdružené.</translation>
    </message>
    <message>
      <source>Shrinkage S = {shrink} takes {rest} of the pooled matrix and {shrink} of σ²I.</source>
      <translation>Regularizace S = {shrink} bere {rest} ze sdružené matice a {shrink} ze σ²I.</translation>
    </message>
    <message>
      <source>Shrinkage S, toward case {case}</source>
      <translation>Regularizace S, k {case}. případu</translation>
    </message>
    <message>
      <source>Shrinkage and naive Bayes</source>
      <translation>Regularizace a naivní Bayes</translation>
    </message>
    <message>
      <source>Si&amp;de Panels</source>
      <translation>&amp;Boční panely</translation>
    </message>
    <message>
      <source>Side by side the scales are equal, so that circles are round.</source>
      <translation>Při srovnání případů jsou měřítka os stejná, aby kružnice zůstaly kulaté.</translation>
    </message>
    <message>
      <source>Side by side, each case has another Σ to whiten. Show one case.</source>
      <translation>Vedle sebe má každý případ jinou Σ k bělení. Zobrazte jeden případ.</translation>
    </message>
    <message>
      <source>Singular</source>
      <translation>Singulární</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Rozměry</translation>
    </message>
    <message>
      <source>Sketch the decision regions.</source>
      <translation>Načrtněte rozhodovací oblasti.</translation>
    </message>
    <message>
      <source>Sketch the regions under case {case}, with {priors}.</source>
      <translation>Načrtněte rozhodovací oblasti pro {case}. případ, je-li {priors}.</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>Snímek</translation>
    </message>
    <message>
      <source>Slider Down</source>
      <translation>Ubrat na posuvníku</translation>
    </message>
    <message>
      <source>Slider Up</source>
      <translation>Přidat na posuvníku</translation>
    </message>
    <message>
      <source>Sliders for the losses</source>
      <translation>Posuvníky ztrát</translation>
    </message>
    <message>
      <source>Slides</source>
      <translation>Snímky</translation>
    </message>
    <message>
      <source>Slides of text alone make no questions.</source>
      <translation>Ze snímků, které mají jen text, otázky nevzniknou.</translation>
    </message>
    <message>
      <source>Snap Points to the Grid</source>
      <translation>Přichytávat vzory k mřížce</translation>
    </message>
    <message>
      <source>So many points a class replace the present ones.</source>
      <translation>Tolik vzorů v každé třídě nahradí ty dosavadní.</translation>
    </message>
    <message>
      <source>Solved on your own: {right} of {count}</source>
      <translation>Vyřešeno samostatně: {right}/{count}</translation>
    </message>
    <message>
      <source>Solving the equation</source>
      <translation>Řešení rovnice</translation>
    </message>
    <message>
      <source>Some test rows have no class, so they cannot be learnt from. Remove the test rows first.</source>
      <translation>Některé testovací řádky nemají třídu, a nelze se z nich proto učit. Nejprve testovací řádky odeberte.</translation>
    </message>
    <message>
      <source>Something went wrong inside gdgui. Your work is still here, and it is wise to save a copy now.</source>
      <translation>V aplikaci gdgui došlo k chybě. O svou práci jste nepřišli, ale raději si hned uložte kopii.</translation>
    </message>
    <message>
      <source>Sparse ARFF cannot be read; save it from Weka as ordinary ARFF or CSV.</source>
      <translation>Řídký formát ARFF nelze číst; uložte data z programu Weka jako běžný ARFF nebo CSV.</translation>
    </message>
    <message>
      <source>Speaker’s notes</source>
      <translation>Poznámky přednášejícího</translation>
    </message>
    <message>
      <source>Split into a Step for Each</source>
      <translation>Rozdělit na samostatné kroky</translation>
    </message>
    <message>
      <source>Spotlight</source>
      <translation>Reflektor</translation>
    </message>
    <message>
      <source>Spray</source>
      <translation>Sprej</translation>
    </message>
    <message>
      <source>Spray &amp;Width</source>
      <translation>Šířka &amp;spreje</translation>
    </message>
    <message>
      <source>Spray width</source>
      <translation>Šířka spreje</translation>
    </message>
    <message>
      <source>Standardised</source>
      <translation>Standardizace</translation>
    </message>
    <message>
      <source>Standardised weight</source>
      <translation>Normovaná váha</translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation>Začít znovu</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Stav</translation>
    </message>
    <message>
      <source>Step {number}</source>
      <translation>Krok {number}</translation>
    </message>
    <message>
      <source>Step {number}: {title}</source>
      <translation>Krok {number}: {title}</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Kroky</translation>
    </message>
    <message>
      <source>Steps of the derivation</source>
      <translation>Kroky odvození</translation>
    </message>
    <message>
      <source>Steps: one for each press of the remote</source>
      <translation>Kroky: jeden na každý stisk ovladače</translation>
    </message>
    <message>
      <source>Stop Presenting</source>
      <translation>Ukončit promítání</translation>
    </message>
    <message>
      <source>Stop presenting first.</source>
      <translation>Nejprve ukončete promítání.</translation>
    </message>
    <message>
      <source>Subtract from each point the mean of its own class. The products add up to the class’s scatter:</source>
      <translation>Od každého vzoru odečtěte střední hodnotu jeho třídy. Součet součinů je matice rozptylu třídy:</translation>
    </message>
    <message>
      <source>Summed over all pairs, B is an upper bound on the least error that these Gaussians allow.</source>
      <translation>Součet B přes všechny dvojice je horním odhadem nejmenší chyby, kterou tato rozdělení připouštějí.</translation>
    </message>
    <message>
      <source>Swap the Formula and the Numbers</source>
      <translation>Přepnout mezi vzorcem a čísly</translation>
    </message>
    <message>
      <source>Sweep the losses</source>
      <translation>Plynule změnit ztráty</translation>
    </message>
    <message>
      <source>Sweep the priors</source>
      <translation>Plynule změnit apriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>Sweep the shrinkage</source>
      <translation>Plynule změnit regularizaci</translation>
    </message>
    <message>
      <source>Sweep toward naive Bayes</source>
      <translation>Plynule přejít k naivnímu Bayesovi</translation>
    </message>
    <message>
      <source>Switch Layer</source>
      <translation>Přepnout vrstvu</translation>
    </message>
    <message>
      <source>Switch Naive Bayes</source>
      <translation>Přepnout naivní Bayes</translation>
    </message>
    <message>
      <source>Switch Reject</source>
      <translation>Přepnout odmítnutí</translation>
    </message>
    <message>
      <source>Switch Whitening</source>
      <translation>Přepnout bělení</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Podle systému</translation>
    </message>
    <message>
      <source>T&amp;est Rows</source>
      <translation>T&amp;estovací řádky</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabulka</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabulky</translation>
    </message>
    <message>
      <source>Tables and Charts</source>
      <translation>Tabulky a grafy</translation>
    </message>
    <message>
      <source>Take back what was changed in the selected scenes while presenting.</source>
      <translation>Vrátí, co se ve vybraných scénách změnilo při promítání.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Testovací</translation>
    </message>
    <message>
      <source>Test Rows from a File</source>
      <translation>Testovací řádky ze souboru</translation>
    </message>
    <message>
      <source>Test on the rows that “{name}” sets aside, and do not learn from them</source>
      <translation>Na řádcích vyčleněných sloupcem „{name}“ testovat a neučit se z nich</translation>
    </message>
    <message>
      <source>Test point</source>
      <translation>Testovací vzor</translation>
    </message>
    <message>
      <source>Test point x = {point}</source>
      <translation>Testovací vzor x = {point}</translation>
    </message>
    <message>
      <source>Test rows</source>
      <translation>Testovací řádky</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Text Slide</source>
      <translation>Textový snímek</translation>
    </message>
    <message>
      <source>Text in a formula cannot hold {command}. Put it between dollars.</source>
      <translation>Text ve vzorci nemůže obsahovat {command}. Uzavřete příkaz mezi dolary.</translation>
    </message>
    <message>
      <source>Text of {size:.3g} pt is too small for a figure of this size.</source>
      <translation>Písmo o velikosti {size:.3g} pt je pro obrázek těchto rozměrů příliš malé.</translation>
    </message>
    <message>
      <source>Text of {size:.3g} pt leaves no room for a figure of this size.</source>
      <translation>Písmo o velikosti {size:.3g} pt nenechává v obrázku těchto rozměrů místo na graf.</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Písmo</translation>
    </message>
    <message>
      <source>That folder holds gdgui’s own files; choose another.</source>
      <translation>Tato složka obsahuje vlastní soubory gdgui; zvolte jinou.</translation>
    </message>
    <message>
      <source>That is, if</source>
      <translation>Tedy jestliže</translation>
    </message>
    <message>
      <source>That threshold needs a prior too close to 0 or 1.</source>
      <translation>Tento práh vyžaduje apriorní pravděpodobnost příliš blízkou 0 nebo 1.</translation>
    </message>
    <message>
      <source>The 0–1 loss</source>
      <translation>Ztráta 0–1</translation>
    </message>
    <message>
      <source>The ARFF file has no @data line.</source>
      <translation>V souboru ARFF chybí řádek @data.</translation>
    </message>
    <message>
      <source>The Bhattacharyya bound</source>
      <translation>Bhattacharyyův horní odhad</translation>
    </message>
    <message>
      <source>The Classes’ Names</source>
      <translation>Názvy tříd</translation>
    </message>
    <message>
      <source>The Error’s Area</source>
      <translation>Plocha chyby</translation>
    </message>
    <message>
      <source>The Gaussians are given, but a class has none.</source>
      <translation>Rozdělení jsou zadaná, ale některá třída žádné nemá.</translation>
    </message>
    <message>
      <source>The Gaussians are given, not estimated from points.</source>
      <translation>Rozdělení jsou zadaná, nikoli odhadnutá ze vzorů.</translation>
    </message>
    <message>
      <source>The Gaussians are projected on {axes}. All that follows starts from the projections.</source>
      <translation>Normální rozdělení se promítnou na {axes}. Vše další vychází z průmětů.</translation>
    </message>
    <message>
      <source>The Gaussians are then estimated from the samples. The true ones stay, dashed.</source>
      <translation>Rozdělení se pak odhadnou z vygenerovaných vzorů. Skutečná zůstanou zobrazena čárkovaně.</translation>
    </message>
    <message>
      <source>The MATLAB file is damaged or too large.</source>
      <translation>Soubor MATLABu je poškozený nebo příliš velký.</translation>
    </message>
    <message>
      <source>The ROC curve and its thresholds</source>
      <translation>Křivka ROC a její prahy</translation>
    </message>
    <message>
      <source>The SVG cannot be drawn. Save it as a PNG.</source>
      <translation>SVG nelze vykreslit. Uložte je jako PNG.</translation>
    </message>
    <message>
      <source>The SVG needs “{target}”, which is not a PNG or JPEG inside it.</source>
      <translation>SVG potřebuje „{target}“, což není do něj vložený PNG ani JPEG.</translation>
    </message>
    <message>
      <source>The SVG states no size: it needs a viewBox, or a width and a height.</source>
      <translation>SVG neuvádí velikost: potřebuje viewBox, nebo width a height.</translation>
    </message>
    <message>
      <source>The answers are in another row.</source>
      <translation>Odpovědi jsou v jiném řádku.</translation>
    </message>
    <message>
      <source>The axes are chosen again without them, so the picture may change.</source>
      <translation>Osy se zvolí znovu bez nich, takže se obrázek může změnit.</translation>
    </message>
    <message>
      <source>The axes were chosen from these points, so they are chosen again without those left out.</source>
      <translation>Osy byly zvoleny podle těchto vzorů, a proto se bez vynechaných vzorů volí znovu.</translation>
    </message>
    <message>
      <source>The best features</source>
      <translation>Nejlepší příznaky</translation>
    </message>
    <message>
      <source>The best pairs of features</source>
      <translation>Nejlepší dvojice příznaků</translation>
    </message>
    <message>
      <source>The best pairs: {shown} of {total}. Each has its count of wrong points, and in bold its error on new data. That allows for luck in picking one pair of many, so close pairs share it.</source>
      <translation>Nejlepší dvojice: {shown} z {total}. U každé je počet chybných vzorů a tučně chyba na nových datech. Ta počítá s náhodou při výběru jedné dvojice z mnoha, a proto je u vyrovnaných dvojic stejná.</translation>
    </message>
    <message>
      <source>The boundaries of all pairs cut the axis into intervals, each with one winner.</source>
      <translation>Hranice všech dvojic dělí osu na intervaly a v každém vítězí jedna třída.</translation>
    </message>
    <message>
      <source>The boundary</source>
      <translation>Rozhodovací hranice</translation>
    </message>
    <message>
      <source>The button sets the priors that give it.</source>
      <translation>Tlačítko nastaví apriorní pravděpodobnosti, které jej dávají.</translation>
    </message>
    <message>
      <source>The case is chosen from the data. “Why this case” in the Model panel shows how.</source>
      <translation>Případ se volí podle dat. Jak, to ukazuje „Proč tento případ“ v panelu Model.</translation>
    </message>
    <message>
      <source>The cells of “{name}” are too large for a table.</source>
      <translation>Buňky pole „{name}“ jsou pro tabulku příliš velké.</translation>
    </message>
    <message>
      <source>The centre of a class: the average of its points.</source>
      <translation>Střed třídy: průměr jejích vzorů.</translation>
    </message>
    <message>
      <source>The class could also be in {names}.</source>
      <translation>Třídu by mohl určovat také sloupec {names}.</translation>
    </message>
    <message>
      <source>The class is in column {number}.</source>
      <translation>Třída je ve sloupci {number}.</translation>
    </message>
    <message>
      <source>The class is in the column “{name}”.</source>
      <translation>Třída je ve sloupci „{name}“.</translation>
    </message>
    <message>
      <source>The class of a test point</source>
      <translation>Třída testovacího vzoru</translation>
    </message>
    <message>
      <source>The class that is preferred to every other is decided.</source>
      <translation>Rozhodneme pro třídu, která má přednost před všemi ostatními.</translation>
    </message>
    <message>
      <source>The class to whiten by does not exist.</source>
      <translation>Třída, podle které se má bělit, neexistuje.</translation>
    </message>
    <message>
      <source>The classes</source>
      <translation>Třídy</translation>
    </message>
    <message>
      <source>The classes are too small for this share: it holds no point out.</source>
      <translation>Třídy jsou na tento podíl příliš malé: na testování by nezbyl žádný vzor.</translation>
    </message>
    <message>
      <source>The classes lie flat, so the covariance is regularised.</source>
      <translation>Třídy jsou ploché, kovariance je proto regularizovaná.</translation>
    </message>
    <message>
      <source>The classes stand side by side: each block of columns is one class.</source>
      <translation>Třídy stojí vedle sebe: každý blok sloupců je jedna třída.</translation>
    </message>
    <message>
      <source>The clipboard holds no cells; copy some in a spreadsheet first.</source>
      <translation>Ve schránce nejsou žádné buňky; nejprve je zkopírujte v tabulkovém procesoru.</translation>
    </message>
    <message>
      <source>The columns of Φ are the matrix’s eigenvectors, and Λ holds its eigenvalues.</source>
      <translation>Sloupce Φ jsou vlastní vektory matice a Λ obsahuje její vlastní čísla.</translation>
    </message>
    <message>
      <source>The confusion table</source>
      <translation>Matice záměn</translation>
    </message>
    <message>
      <source>The covariance needs {count} points in all. Until then it is regularised with the overall spread.</source>
      <translation>Pro kovarianční matici je třeba více vzorů (celkem {count}). Do té doby se regularizuje celkovým rozptylem.</translation>
    </message>
    <message>
      <source>The decision rule</source>
      <translation>Rozhodovací pravidlo</translation>
    </message>
    <message>
      <source>The deck is damaged at {where}. {reason}</source>
      <translation>Prezentace je poškozená v místě {where}. {reason}</translation>
    </message>
    <message>
      <source>The deck is damaged or cut short at line {line}.</source>
      <translation>Prezentace je na řádku {line} poškozená nebo useknutá.</translation>
    </message>
    <message>
      <source>The deck is damaged: it holds a number that is not finite.</source>
      <translation>Prezentace je poškozená: obsahuje číslo, které není konečné.</translation>
    </message>
    <message>
      <source>The deck is damaged: it is nested too deeply.</source>
      <translation>Prezentace je poškozená: je příliš hluboko vnořená.</translation>
    </message>
    <message>
      <source>The deck was changed while presenting. Save it under another name to keep “{name}” as you prepared it, or take those changes back first with Lecture ▸ Reset Scene.</source>
      <translation>Prezentace se při promítání změnila. Uložte ji pod jiným názvem, aby soubor „{name}“ zůstal tak, jak jste jej připravili, nebo změny nejprve vraťte příkazem Přednáška ▸ Obnovit scénu.</translation>
    </message>
    <message>
      <source>The density and the discriminant function of class {class_i}:</source>
      <translation>Hustota a diskriminační funkce třídy {class_i}:</translation>
    </message>
    <message>
      <source>The density of some features alone, with the others integrated out: p(x₁) = ∫ p(x) dx₂. It decides about a point with a missing feature.</source>
      <translation>Hustota jen některých příznaků, přes ostatní se integruje: p(x₁) = ∫ p(x) dx₂. Rozhoduje o bodu, kterému chybí příznak.</translation>
    </message>
    <message>
      <source>The derivation was copied as a LaTeX document.</source>
      <translation>Odvození bylo zkopírováno jako dokument LaTeXu.</translation>
    </message>
    <message>
      <source>The derivation, line by line</source>
      <translation>Odvození řádek po řádku</translation>
    </message>
    <message>
      <source>The dichotomizer at the probe</source>
      <translation>Dichotomizér pro testovací vzor</translation>
    </message>
    <message>
      <source>The difference of two classes’ discriminants. Its sign decides between them.</source>
      <translation>Rozdíl diskriminačních funkcí dvou tříd. Jeho znaménko mezi nimi rozhoduje.</translation>
    </message>
    <message>
      <source>The directions in which the means lie farthest apart, measured against the spread within the classes.</source>
      <translation>Směry, v nichž jsou středy nejdál od sebe v poměru k rozptylu uvnitř tříd.</translation>
    </message>
    <message>
      <source>The discriminant</source>
      <translation>Diskriminační funkce</translation>
    </message>
    <message>
      <source>The distance from a mean in that class’s standard deviations: r² = (x − μ)ᵀΣ⁻¹(x − μ).</source>
      <translation>Vzdálenost od středu ve směrodatných odchylkách dané třídy: r² = (x − μ)ᵀΣ⁻¹(x − μ).</translation>
    </message>
    <message>
      <source>The edits made while presenting are in the deck. Undo takes them out.</source>
      <translation>Úpravy z promítání jsou v prezentaci. Příkaz Zpět je odebere.</translation>
    </message>
    <message>
      <source>The entries off the diagonal are multiplied by {factor}.</source>
      <translation>Prvky mimo diagonálu se vynásobí číslem {factor}.</translation>
    </message>
    <message>
      <source>The equation has no variable.</source>
      <translation>Rovnice nemá žádnou proměnnou.</translation>
    </message>
    <message>
      <source>The error</source>
      <translation>Chyba</translation>
    </message>
    <message>
      <source>The error and its bounds</source>
      <translation>Chyba a její horní odhady</translation>
    </message>
    <message>
      <source>The error can be worked by hand only for two classes.</source>
      <translation>Chybu lze ručně spočítat jen pro dvě třídy.</translation>
    </message>
    <message>
      <source>The error on all features</source>
      <translation>Chyba na všech příznacích</translation>
    </message>
    <message>
      <source>The error within each class:</source>
      <translation>Chyba v jednotlivých třídách:</translation>
    </message>
    <message>
      <source>The errors of logistic regression</source>
      <translation>Chyby logistické regrese</translation>
    </message>
    <message>
      <source>The errors of nearest neighbours</source>
      <translation>Chyby nejbližších sousedů</translation>
    </message>
    <message>
      <source>The errors of the mixture</source>
      <translation>Chyby směsi</translation>
    </message>
    <message>
      <source>The estimate</source>
      <translation>Odhad</translation>
    </message>
    <message>
      <source>The estimates</source>
      <translation>Odhady</translation>
    </message>
    <message>
      <source>The estimates are by maximum likelihood. n{i} is the number of points of class {class_i}.</source>
      <translation>Odhaduje se metodou maximální věrohodnosti. n{i} je počet vzorů třídy {class_i}.</translation>
    </message>
    <message>
      <source>The export was cancelled, and nothing was written.</source>
      <translation>Export byl zrušen a nic se nezapsalo.</translation>
    </message>
    <message>
      <source>The expression is positive on the side of {name}.</source>
      <translation>Výraz je kladný na straně třídy {name}.</translation>
    </message>
    <message>
      <source>The features’ deviations differ more than threefold, so distances are measured in those deviations.</source>
      <translation>Směrodatné odchylky příznaků se liší více než trojnásobně, proto se vzdálenosti měří v těchto odchylkách.</translation>
    </message>
    <message>
      <source>The figure has no legend.</source>
      <translation>Obrázek nemá legendu.</translation>
    </message>
    <message>
      <source>The figure’s TikZ code is on the clipboard.</source>
      <translation>Kód obrázku v TikZ je ve schránce.</translation>
    </message>
    <message>
      <source>The file cannot be read ({reason}).</source>
      <translation>Soubor nelze přečíst ({reason}).</translation>
    </message>
    <message>
      <source>The file holds no vector or two-dimensional matrix of real numbers.</source>
      <translation>Soubor neobsahuje žádný vektor ani dvourozměrnou matici reálných čísel.</translation>
    </message>
    <message numerus="yes">
      <source>The first {part} of {n} rows</source>
      <translation>
        <numerusform>Zobrazeno {part} z {n} řádku</numerusform>
        <numerusform>Zobrazeno {part} ze {n} řádků</numerusform>
        <numerusform>Zobrazeno prvních {part} z {n} řádků</numerusform>
      </translation>
    </message>
    <message>
      <source>The formula and the numbers each have their own place on this slide.</source>
      <translation>Vzorec i čísla mají na tomto snímku každý své místo.</translation>
    </message>
    <message>
      <source>The formula has a $ without its partner. For a dollar sign, write \$.</source>
      <translation>Ve vzorci je $ bez páru. Znak dolaru se píše \$.</translation>
    </message>
    <message>
      <source>The formula has an unknown colour, “{colour}”.</source>
      <translation>Vzorec obsahuje neznámou barvu „{colour}“.</translation>
    </message>
    <message>
      <source>The formula has an unknown command, {command}.</source>
      <translation>Vzorec obsahuje neznámý příkaz {command}.</translation>
    </message>
    <message>
      <source>The formulas’ font has no “{character}”.</source>
      <translation>Písmo vzorců nemá znak „{character}“.</translation>
    </message>
    <message>
      <source>The formula’s braces do not match.</source>
      <translation>Složené závorky ve vzorci nejsou spárované.</translation>
    </message>
    <message>
      <source>The formula’s {command} lacks an argument.</source>
      <translation>Příkazu {command} ve vzorci chybí argument.</translation>
    </message>
    <message>
      <source>The four terms of the discriminant</source>
      <translation>Čtyři členy diskriminační funkce</translation>
    </message>
    <message>
      <source>The four terms of {g_i}</source>
      <translation>Čtyři členy {g_i}</translation>
    </message>
    <message>
      <source>The greatest posterior decides, and on a boundary two are equal.</source>
      <translation>Rozhoduje největší aposteriorní pravděpodobnost a na hranici jsou si dvě rovny.</translation>
    </message>
    <message>
      <source>The homework is in “{name}”.</source>
      <translation>Domácí úkol je ve složce „{name}“.</translation>
    </message>
    <message>
      <source>The ink stays. Reset again to erase it too.</source>
      <translation>Kresba zůstává. Dalším obnovením smažete i ji.</translation>
    </message>
    <message>
      <source>The key {key} does nothing here. F1 lists the keys.</source>
      <translation>Klávesa {key} tu nic nedělá. Přehled kláves ukáže F1.</translation>
    </message>
    <message>
      <source>The largest {g_i} tie, and the losses decide between them.</source>
      <translation>Největší {g_i} jsou si rovny a rozhodují mezi nimi ztráty.</translation>
    </message>
    <message>
      <source>The last class cannot be deleted.</source>
      <translation>Poslední třídu nelze odstranit.</translation>
    </message>
    <message>
      <source>The launcher cannot be changed ({reason}).</source>
      <translation>Spouštěč nelze změnit ({reason}).</translation>
    </message>
    <message>
      <source>The launcher is removed.</source>
      <translation>Spouštěč byl odebrán.</translation>
    </message>
    <message>
      <source>The layer of the direction is switched off.</source>
      <translation>Vrstva se směrem je vypnutá.</translation>
    </message>
    <message>
      <source>The learning curve</source>
      <translation>Křivka učení</translation>
    </message>
    <message>
      <source>The least error that any rule can reach. It is above 0 because the classes overlap.</source>
      <translation>Nejmenší chyba, jaké může nějaké pravidlo dosáhnout. Je větší než 0, protože se třídy překrývají.</translation>
    </message>
    <message>
      <source>The libsvm format (index:value) cannot be read; save the points as CSV.</source>
      <translation>Formát libsvm (index:hodnota) nelze číst; uložte body jako CSV.</translation>
    </message>
    <message>
      <source>The loss of rejecting</source>
      <translation>Ztráta při odmítnutí</translation>
    </message>
    <message>
      <source>The loss to expect from a decision at x: its losses weighted by the posteriors. The least risk wins.</source>
      <translation>Očekávaná ztráta rozhodnutí v bodě x: jeho ztráty vážené aposteriorními pravděpodobnostmi. Vítězí nejmenší.</translation>
    </message>
    <message>
      <source>The losses move the threshold between the two discriminants from 0 to t.</source>
      <translation>Ztráty posouvají práh mezi oběma diskriminačními funkcemi z 0 na t.</translation>
    </message>
    <message>
      <source>The losses overrule the largest {g_i}: the least risk decides.</source>
      <translation>Ztráty mají přednost před největší {g_i}: rozhoduje nejmenší riziko.</translation>
    </message>
    <message>
      <source>The map y = Ax with A = Λ^(−½)Φᵀ, from the eigenvalues and eigenvectors of Σ. It makes Σ round.</source>
      <translation>Zobrazení y = Ax, kde A = Λ^(−½)Φᵀ, z vlastních čísel a vektorů matice Σ. Udělá Σ kulatou.</translation>
    </message>
    <message>
      <source>The marks are in “{name}”.</source>
      <translation>Hodnocení je v „{name}“.</translation>
    </message>
    <message>
      <source>The marks would overwrite “{name}”; choose another name.</source>
      <translation>Hodnocení by přepsalo „{name}“; zvolte jiný název.</translation>
    </message>
    <message>
      <source>The matrices are now equal, so the quadratic terms will cancel, as in case 2.</source>
      <translation>Matice jsou teď stejné, takže se kvadratické členy odečtou jako ve 2. případě.</translation>
    </message>
    <message>
      <source>The matrices of all classes are averaged, weighted by the priors.</source>
      <translation>Matice všech tříd se zprůměrují; vahami jsou apriorní pravděpodobnosti.</translation>
    </message>
    <message>
      <source>The matrix in use follows from it with {settings}, and is shown below.</source>
      <translation>Použitá matice z ní vzniká při {settings} a je uvedena níže.</translation>
    </message>
    <message>
      <source>The matrix of this class’s points alone, before it is pooled, shrunk or regularised.</source>
      <translation>Matice jen ze vzorů této třídy, před sdružením nebo regularizací.</translation>
    </message>
    <message>
      <source>The matrix that undoes Σ. Multiplying by it is what dividing by σ² is in one feature.</source>
      <translation>Matice, která ruší účinek Σ. Násobení touto maticí odpovídá dělení σ² v jednom příznaku.</translation>
    </message>
    <message>
      <source>The mean squared distance from the mean along one feature. Its root σ is the standard deviation.</source>
      <translation>Průměrný čtverec vzdálenosti od středu v jednom příznaku. Jeho odmocnina σ je směrodatná odchylka.</translation>
    </message>
    <message>
      <source>The means differ in fewer directions than there are axes.</source>
      <translation>Střední hodnoty se liší v méně směrech, než kolik je os.</translation>
    </message>
    <message>
      <source>The means fix only {count} of the axes.</source>
      <translation>Počet os, které určují střední hodnoty, je jen {count}.</translation>
    </message>
    <message>
      <source>The model does not fit: {counted} of the points are wrong, against {expected} if these Gaussians were true. Chance does not explain that ({test}).</source>
      <translation>Model neodpovídá datům: chybně je {counted} vzorů, a kdyby tato rozdělení platila, bylo by to {expected}. Náhoda to nevysvětlí ({test}).</translation>
    </message>
    <message>
      <source>The name of {symbol}</source>
      <translation>Název třídy {symbol}</translation>
    </message>
    <message>
      <source>The number of features is d = {count}.</source>
      <translation>Počet příznaků je d = {count}.</translation>
    </message>
    <message>
      <source>The number of labels in “{labels}” ({count}) is not that of the rows in “{table}” ({rows}).</source>
      <translation>Počet označení tříd v souboru „{labels}“ ({count}) neodpovídá počtu řádků v souboru „{table}“ ({rows}).</translation>
    </message>
    <message>
      <source>The numbers for {name}</source>
      <translation>Dosazení pro {name}</translation>
    </message>
    <message>
      <source>The numbers of parameters</source>
      <translation>Počty parametrů</translation>
    </message>
    <message>
      <source>The numbers that a model estimates from the points. The more there are, the more points it needs.</source>
      <translation>Čísla, která model odhaduje ze vzorů. Čím více jich je, tím více vzorů potřebuje.</translation>
    </message>
    <message>
      <source>The numpy file is damaged.</source>
      <translation>Soubor numpy je poškozený.</translation>
    </message>
    <message>
      <source>The ordinary distance, as a ruler measures it.</source>
      <translation>Obyčejná vzdálenost, jak ji měří pravítko.</translation>
    </message>
    <message>
      <source>The other classes are left out. Raise the prior of one of them.</source>
      <translation>Ostatní třídy jsou vynechány. Zvyšte apriorní pravděpodobnost některé z nich.</translation>
    </message>
    <message>
      <source>The others are within-class principal directions: the means coincide along them, so they separate nothing.</source>
      <translation>Ostatní jsou hlavní směry uvnitř tříd: střední hodnoty na nich splývají, takže nic neoddělují.</translation>
    </message>
    <message>
      <source>The pair names a class that does not exist.</source>
      <translation>Dvojice odkazuje na třídu, která neexistuje.</translation>
    </message>
    <message>
      <source>The pair’s whole conic</source>
      <translation>Celá kuželosečka dvojice</translation>
    </message>
    <message>
      <source>The percentage is the axis’s share of the separation. A coordinate is the sum of raw weight × (feature − its overall mean). A standardised weight (std.) is the raw one times the feature’s deviation within the classes, so these can be compared.</source>
      <translation>Procenta udávají podíl osy na oddělení tříd. Souřadnice je součet členů původní váha × (příznak − jeho celkový průměr). Normovaná váha (norm.) je původní váha krát směrodatná odchylka příznaku uvnitř tříd, takže tyto váhy lze porovnávat.</translation>
    </message>
    <message>
      <source>The picture is damaged or cut short.</source>
      <translation>Obrázek je poškozený nebo neúplný.</translation>
    </message>
    <message>
      <source>The picture is in the deck. Double-click the slide to describe it.</source>
      <translation>Obrázek je v prezentaci. Popis přidáte dvojklikem na snímek.</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>Obrázek je ve schránce.</translation>
    </message>
    <message>
      <source>The picture shows all features.</source>
      <translation>Obrázek ukazuje všechny příznaky.</translation>
    </message>
    <message>
      <source>The picture shows y = Ax. There this matrix is I, so its Mahalanobis distance is the Euclidean one.</source>
      <translation>Obrázek ukazuje y = Ax. V něm je tato matice rovna I, takže její Mahalanobisova vzdálenost je eukleidovská.</translation>
    </message>
    <message>
      <source>The points are hidden. Show them under Layers to erase them.</source>
      <translation>Vzory jsou skryté. Chcete-li je mazat, zobrazte je v nabídce Vrstvy.</translation>
    </message>
    <message>
      <source>The points are left out in {count} folds.</source>
      <translation>Vzory se vynechávají po částech; částí je {count}.</translation>
    </message>
    <message>
      <source>The points are projected on {axes}. All that follows starts from the projected points.</source>
      <translation>Vzory se promítnou na {axes}. Vše další vychází z promítnutých vzorů.</translation>
    </message>
    <message>
      <source>The points are split into folds, and each fold is judged by a model fitted to the others.</source>
      <translation>Vzory se rozdělí na části a každou část posuzuje model naučený na ostatních.</translation>
    </message>
    <message>
      <source>The points at which the least risk changes hands are found numerically.</source>
      <translation>Body, v nichž se mění rozhodnutí s nejmenším rizikem, jsou nalezeny numericky.</translation>
    </message>
    <message>
      <source>The points at which two classes tie. It separates their regions.</source>
      <translation>Body, v nichž jsou dvě třídy vyrovnané. Odděluje jejich oblasti.</translation>
    </message>
    <message>
      <source>The points of {name} lie flat, on a line or plane; it needs one off it. Until then it is regularised with the pooled covariance.</source>
      <translation>Vzory třídy {name} leží na přímce nebo v rovině; je třeba jeden mimo ni. Do té doby se její matice regularizuje sdruženou.</translation>
    </message>
    <message>
      <source>The pooled covariance</source>
      <translation>Sdružená kovarianční matice</translation>
    </message>
    <message>
      <source>The pooled matrix is singular, so it is blended with D, the features’ variances over all points.</source>
      <translation>Sdružená matice je singulární, proto ji smícháme s D, rozptyly příznaků přes všechny vzory.</translation>
    </message>
    <message>
      <source>The pooled matrix moves the share S of the way to the round matrix of case 1.</source>
      <translation>Sdružená matice se posune o podíl S k izotropní matici 1. případu.</translation>
    </message>
    <message>
      <source>The pooled one divides by {divisor}.</source>
      <translation>Sdružená má dělitel {divisor}.</translation>
    </message>
    <message>
      <source>The pooled variance</source>
      <translation>Sdružený rozptyl</translation>
    </message>
    <message>
      <source>The posteriors at the probe</source>
      <translation>Aposteriorní pravděpodobnosti testovacího vzoru</translation>
    </message>
    <message>
      <source>The printer could not be started.</source>
      <translation>Tisk se nepodařilo spustit.</translation>
    </message>
    <message>
      <source>The priors are:</source>
      <translation>Apriorní pravděpodobnosti jsou:</translation>
    </message>
    <message>
      <source>The priors must sum to 1, not to {sum}.</source>
      <translation>Součet apriorních pravděpodobností musí být 1, ne {sum}.</translation>
    </message>
    <message>
      <source>The probability of error</source>
      <translation>Pravděpodobnost chyby</translation>
    </message>
    <message>
      <source>The probe needs a class to score.</source>
      <translation>Testovací vzor lze vyhodnotit, až tu bude nějaká třída.</translation>
    </message>
    <message>
      <source>The probe needs a value for at least one feature.</source>
      <translation>Testovací vzor potřebuje hodnotu alespoň jednoho příznaku.</translation>
    </message>
    <message>
      <source>The probe needs one number of a usable size for each feature on show.</source>
      <translation>Testovací vzor musí mít pro každý zobrazený příznak jedno číslo použitelné velikosti.</translation>
    </message>
    <message>
      <source>The probe’s feature {number}</source>
      <translation>Příznak {number} testovacího vzoru</translation>
    </message>
    <message>
      <source>The probe’s layer is switched off.</source>
      <translation>Vrstva s testovacím vzorem je vypnutá.</translation>
    </message>
    <message>
      <source>The quadratic formula</source>
      <translation>Kořeny kvadratické rovnice</translation>
    </message>
    <message>
      <source>The range is too narrow or too far out to be drawn.</source>
      <translation>Rozsah je příliš úzký nebo příliš vzdálený, než aby šel nakreslit.</translation>
    </message>
    <message>
      <source>The rate of false alarms must be greater than 0 and less than 1.</source>
      <translation>Podíl planých poplachů musí být větší než 0 a menší než 1.</translation>
    </message>
    <message>
      <source>The regions</source>
      <translation>Rozhodovací oblasti</translation>
    </message>
    <message>
      <source>The risk of rejecting is its loss.</source>
      <translation>Riziko odmítnutí je rovno jeho ztrátě.</translation>
    </message>
    <message>
      <source>The rows that the column “{name}” marks for testing are left out: neither learnt from nor judged.</source>
      <translation>Řádky, které sloupec „{name}“ označuje jako testovací, jsou vynechány: netrénuje se na nich, ani se neposuzují.</translation>
    </message>
    <message>
      <source>The rule’s error on endless new points from the Gaussians that the samples came from.</source>
      <translation>Chyba pravidla na nekonečně mnoha nových vzorech z rozdělení, z nichž pochází výběr.</translation>
    </message>
    <message>
      <source>The same seed gives the same set and its solutions, so keep it secret. It is saved in seed.txt.</source>
      <translation>Stejné semínko dá stejnou sadu i její řešení, a proto je nikomu neprozrazujte. Ukládá se do souboru seed.txt.</translation>
    </message>
    <message>
      <source>The same share of each class is picked at random. These rows are judged, and not learnt from.</source>
      <translation>Z každé třídy se náhodně vybere stejný podíl. Na těchto řádcích se klasifikátor zkouší, ale neučí.</translation>
    </message>
    <message>
      <source>The same variance σ² in every direction and no correlation, so the contours are circles.</source>
      <translation>Stejný rozptyl σ² ve všech směrech a žádná korelace, takže vrstevnice jsou kružnice.</translation>
    </message>
    <message numerus="yes">
      <source>The samples replace the {n} points.</source>
      <translation>
        <numerusform>Nové vzory nahradí {n} dosavadní vzor.</numerusform>
        <numerusform>Nové vzory nahradí {n} dosavadní vzory.</numerusform>
        <numerusform>Nové vzory nahradí {n} dosavadních vzorů.</numerusform>
      </translation>
    </message>
    <message>
      <source>The scatter of all classes is pooled: N = {n}, c = {c}.</source>
      <translation>Matice rozptylu všech tříd se sloučí: N = {n}, c = {c}.</translation>
    </message>
    <message>
      <source>The scene has no step {number} that changes the data or sweeps.</source>
      <translation>Scéna nemá krok {number}, který by měnil data nebo plynule měnil nastavení.</translation>
    </message>
    <message>
      <source>The scene on show</source>
      <translation>Zobrazená scéna</translation>
    </message>
    <message>
      <source>The seed must be a whole number, such as the one in an earlier homework’s seed.txt.</source>
      <translation>Semínko musí být celé číslo, například to ze souboru seed.txt dřívějšího úkolu.</translation>
    </message>
    <message>
      <source>The shape</source>
      <translation>Tvar hranice</translation>
    </message>
    <message>
      <source>The share G by which covariances are reduced must be from 0 to 1.</source>
      <translation>Podíl G, o který se zmenší kovariance, musí být od 0 do 1.</translation>
    </message>
    <message>
      <source>The share of points that the rule gives to a wrong class.</source>
      <translation>Podíl vzorů, které pravidlo přiřadí nesprávné třídě.</translation>
    </message>
    <message>
      <source>The share to hold out must lie between 0 and 1.</source>
      <translation>Podíl testovacích vzorů musí ležet mezi 0 a 1.</translation>
    </message>
    <message>
      <source>The share, from 0 to 1, by which the matrices move toward those of the next simpler case.</source>
      <translation>Podíl od 0 do 1, o který se matice posunou k maticím nejbližšího jednoduššího případu.</translation>
    </message>
    <message>
      <source>The shared covariance</source>
      <translation>Společná kovarianční matice</translation>
    </message>
    <message>
      <source>The shared matrix Σ is shrunk to σ²I.</source>
      <translation>Společná matice Σ je stažena až na σ²I.</translation>
    </message>
    <message>
      <source>The shared variance</source>
      <translation>Společný rozptyl</translation>
    </message>
    <message>
      <source>The shrinkage S must be from 0 to 1.</source>
      <translation>Smrštění S musí být od 0 do 1.</translation>
    </message>
    <message>
      <source>The shrinkage must be from 0 to 1.</source>
      <translation>Regularizace musí být od 0 do 1.</translation>
    </message>
    <message>
      <source>The slide as it opens</source>
      <translation>Snímek na začátku</translation>
    </message>
    <message>
      <source>The slide, with what was written on it by hand</source>
      <translation>Snímek s tím, co na něj bylo napsáno rukou</translation>
    </message>
    <message>
      <source>The spray’s width is at its limit.</source>
      <translation>Šířka spreje je na své mezi.</translation>
    </message>
    <message>
      <source>The square roots of a matrix’s eigenvalues are the half-axes of its contour r = 1.</source>
      <translation>Odmocniny vlastních čísel matice jsou poloosy její vrstevnice r = 1.</translation>
    </message>
    <message>
      <source>The start of the file</source>
      <translation>Začátek souboru</translation>
    </message>
    <message>
      <source>The step plays here, but to edit it the scene must show one or two of its own features.</source>
      <translation>Krok se zde přehraje, ale upravit jej lze, jen když scéna zobrazuje jeden nebo dva vlastní příznaky.</translation>
    </message>
    <message>
      <source>The sum of (x − μ)(x − μ)ᵀ over a class’s points. Divided by their number, it is the covariance.</source>
      <translation>Součet (x − μ)(x − μ)ᵀ přes vzory třídy. Po vydělení jejich počtem dává kovarianční matici.</translation>
    </message>
    <message>
      <source>The sum of ln p(x) over a class’s points. The higher it is, the closer the density fits them.</source>
      <translation>Součet ln p(x) přes vzory třídy. Čím je vyšší, tím lépe je hustota vystihuje.</translation>
    </message>
    <message>
      <source>The sweep must end at a prior between 0 and 1.</source>
      <translation>Animace musí skončit apriorní pravděpodobností mezi 0 a 1.</translation>
    </message>
    <message>
      <source>The sweep must start and end at different priors.</source>
      <translation>Animace musí začínat a končit různými apriorními pravděpodobnostmi.</translation>
    </message>
    <message>
      <source>The table has more rows than the limit of {n} million.</source>
      <translation>Tabulka má více řádků, než dovoluje limit {n} mil.</translation>
    </message>
    <message>
      <source>The table has more than {limit} rows.</source>
      <translation>Tabulka má více než {limit} řádků.</translation>
    </message>
    <message>
      <source>The table has no numbers; it needs a row for each point, with numeric features.</source>
      <translation>Tabulka neobsahuje čísla; každý vzor musí mít řádek s číselnými příznaky.</translation>
    </message>
    <message>
      <source>The table has {count} columns; the limit is {n}.</source>
      <translation>Tabulka má {count} sloupců; limit je {n}.</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>Tabulka je prázdná.</translation>
    </message>
    <message>
      <source>The table is in a new scene; your other work is in the one before it.</source>
      <translation>Tabulka je v nové scéně; vaše dosavadní práce je ve scéně před ní.</translation>
    </message>
    <message>
      <source>The table is on the clipboard.</source>
      <translation>Tabulka je ve schránce.</translation>
    </message>
    <message>
      <source>The table marks its test rows in the column “{name}”.</source>
      <translation>Tabulka označuje testovací řádky ve sloupci „{name}“.</translation>
    </message>
    <message>
      <source>The table’s columns</source>
      <translation>Sloupce tabulky</translation>
    </message>
    <message>
      <source>The test point</source>
      <translation>Testovací vzor</translation>
    </message>
    <message>
      <source>The test rows have {count} numeric columns; they need {n}, and may have a label.</source>
      <translation>Počet číselných sloupců testovacích řádků je {count}; má být {n} a navíc smějí mít označení třídy.</translation>
    </message>
    <message>
      <source>The test rows need columns with these headings: {names}.</source>
      <translation>Testovací řádky potřebují sloupce s těmito názvy: {names}.</translation>
    </message>
    <message>
      <source>The text is not in {encoding}; choose its encoding.</source>
      <translation>Text není v kódování {encoding}; zvolte jeho kódování.</translation>
    </message>
    <message>
      <source>The text's encoding is not recognised; save the file as UTF-8.</source>
      <translation>Kódování textu nebylo rozpoznáno; uložte soubor v UTF-8.</translation>
    </message>
    <message>
      <source>The three squares differ in sign, and the constant is 0.</source>
      <translation>Tři čtverce nemají stejné znaménko a konstanta je 0.</translation>
    </message>
    <message>
      <source>The threshold at which both classes have the same expected loss, so that no prior can make it worse.</source>
      <translation>Práh, při němž mají obě třídy stejnou střední ztrátu, takže ji žádná apriorní pravděpodobnost nezhorší.</translation>
    </message>
    <message>
      <source>The threshold that gives the most hits at a chosen false-alarm rate.</source>
      <translation>Práh, který dává nejvíce zásahů při zvolené míře falešných poplachů.</translation>
    </message>
    <message>
      <source>The tip of a parabola, where it bends most.</source>
      <translation>Špička paraboly, kde je nejvíce zakřivená.</translation>
    </message>
    <message>
      <source>The true error against the number of training points, over many random samples.</source>
      <translation>Skutečná chyba v závislosti na počtu trénovacích vzorů, přes mnoho náhodných výběrů.</translation>
    </message>
    <message>
      <source>The truth</source>
      <translation>Skutečnost</translation>
    </message>
    <message>
      <source>The two Gaussians are the same, so every term with x cancels.</source>
      <translation>Obě rozdělení jsou stejná, takže se všechny členy s x vyruší.</translation>
    </message>
    <message>
      <source>The two classes have the same density, so no threshold parts them.</source>
      <translation>Obě třídy mají stejnou hustotu, takže je žádný práh neoddělí.</translation>
    </message>
    <message>
      <source>The two sides never cross, so one class wins everywhere.</source>
      <translation>Rozdíl obou stran nikde nemění znaménko, takže jedna třída vítězí všude.</translation>
    </message>
    <message>
      <source>The two squares have opposite signs, and the constant is not 0.</source>
      <translation>Čtverce mají opačná znaménka a konstanta není 0.</translation>
    </message>
    <message>
      <source>The two values between which the middle half of the results lie.</source>
      <translation>Dvě hodnoty, mezi nimiž leží prostřední polovina výsledků.</translation>
    </message>
    <message>
      <source>The value of a feature or a score at which the decision changes.</source>
      <translation>Hodnota příznaku nebo skóre, při které se mění rozhodnutí.</translation>
    </message>
    <message>
      <source>The view is empty, too small or too far away to be drawn.</source>
      <translation>Pohled je prázdný, příliš malý nebo příliš vzdálený, a nelze jej tedy vykreslit.</translation>
    </message>
    <message>
      <source>The weights of the features in a linear function, and w₀ its constant. A straight boundary is perpendicular to w.</source>
      <translation>Váhy příznaků v lineární funkci; w₀ je její konstanta. Rovná hranice je k w kolmá.</translation>
    </message>
    <message>
      <source>The whole class</source>
      <translation>Všichni studenti</translation>
    </message>
    <message>
      <source>The whole deck, with its slides of text.</source>
      <translation>Celá prezentace včetně textových snímků.</translation>
    </message>
    <message>
      <source>The window needs a display, and none answers (DISPLAY is “{name}”). “gdgui report” and “gdgui export” work without one.</source>
      <translation>Okno potřebuje displej, ale žádný neodpovídá (DISPLAY je „{name}“). Příkazy „gdgui report“ a „gdgui export“ fungují i bez něj.</translation>
    </message>
    <message>
      <source>The workbook is damaged, or its cells span too large a range; save the table as CSV.</source>
      <translation>Sešit je poškozený, nebo jeho buňky zabírají příliš velkou oblast; uložte tabulku jako CSV.</translation>
    </message>
    <message>
      <source>The workbook is protected by a password; save a copy without it.</source>
      <translation>Sešit je chráněn heslem; uložte kopii bez hesla.</translation>
    </message>
    <message numerus="yes">
      <source>The {n} rows that the table marks for testing are removed first, so that they are never learnt from.</source>
      <translation>
        <numerusform>Nejprve se odstraní {n} řádek, který tabulka označuje jako testovací, aby se na něm nikdy netrénovalo.</numerusform>
        <numerusform>Nejprve se odstraní {n} řádky, které tabulka označuje jako testovací, aby se na nich nikdy netrénovalo.</numerusform>
        <numerusform>Nejprve se odstraní {n} řádků, které tabulka označuje jako testovací, aby se na nich nikdy netrénovalo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The {n} test rows join the points first.</source>
      <translation>
        <numerusform>{n} testovací řádek se nejprve vrátí mezi vzory.</numerusform>
        <numerusform>{n} testovací řádky se nejprve vrátí mezi vzory.</numerusform>
        <numerusform>{n} testovacích řádků se nejprve vrátí mezi vzory.</numerusform>
      </translation>
    </message>
    <message>
      <source>There are no earlier draws.</source>
      <translation>Žádné dřívější výběry nejsou.</translation>
    </message>
    <message>
      <source>There are no points yet</source>
      <translation>Zatím tu nejsou žádné vzory</translation>
    </message>
    <message>
      <source>There are no points.</source>
      <translation>Nejsou tu žádné vzory.</translation>
    </message>
    <message>
      <source>There are no test rows to decide about, and no rows without a class.</source>
      <translation>Není o čem rozhodovat: nejsou tu testovací řádky ani řádky bez třídy.</translation>
    </message>
    <message>
      <source>There are no test rows.</source>
      <translation>Nejsou tu žádné testovací řádky.</translation>
    </message>
    <message>
      <source>There are pairs to choose from only with three features or more.</source>
      <translation>Z dvojic lze vybírat až od tří příznaků.</translation>
    </message>
    <message>
      <source>There are still too few points to compare the cases.</source>
      <translation>Na porovnání případů je zatím příliš málo vzorů.</translation>
    </message>
    <message>
      <source>There is a variant for each name.</source>
      <translation>Každé jméno má svou variantu.</translation>
    </message>
    <message>
      <source>There is no boundary: one of the two always beats the other, or they are identical.</source>
      <translation>Hranice neexistuje: jedna z obou tříd vždy vítězí, nebo jsou totožné.</translation>
    </message>
    <message>
      <source>There is no column “{name}”; the columns are {columns}.</source>
      <translation>Sloupec „{name}“ neexistuje; tabulka má sloupce {columns}.</translation>
    </message>
    <message>
      <source>There is no earlier page.</source>
      <translation>Není se kam vrátit.</translation>
    </message>
    <message>
      <source>There is no encoding “{name}”; try utf-8 or cp1250.</source>
      <translation>Kódování „{name}“ neexistuje; zkuste utf-8 nebo cp1250.</translation>
    </message>
    <message>
      <source>There is no ink to erase.</source>
      <translation>Není tu žádná kresba ke smazání.</translation>
    </message>
    <message>
      <source>There is no ink.</source>
      <translation>Není tu žádná kresba.</translation>
    </message>
    <message>
      <source>There is no matrix “{name}”; the matrices are {names}.</source>
      <translation>Matice „{name}“ neexistuje; v souboru jsou {names}.</translation>
    </message>
    <message>
      <source>There is no scene {number}.</source>
      <translation>Scéna {number} neexistuje.</translation>
    </message>
    <message>
      <source>There is no sheet “{name}”; the sheets are {sheets}.</source>
      <translation>List „{name}“ neexistuje; sešit má listy {sheets}.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Takový soubor neexistuje.</translation>
    </message>
    <message>
      <source>There is no variant “{variant}”.</source>
      <translation>Varianta „{variant}“ neexistuje.</translation>
    </message>
    <message>
      <source>There is no {name} yet. Press {key} to add {next}.</source>
      <translation>Třída {name} zatím není. Klávesa {key} přidá {next}.</translation>
    </message>
    <message>
      <source>There is not enough memory for this file.</source>
      <translation>Na tento soubor není dost paměti.</translation>
    </message>
    <message>
      <source>There is not enough memory for this.</source>
      <translation>Na to nestačí paměť.</translation>
    </message>
    <message>
      <source>There is nothing to derive yet.</source>
      <translation>Zatím není co odvozovat.</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>Není co provést znovu.</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>Není co vrátit.</translation>
    </message>
    <message>
      <source>There is only one class.</source>
      <translation>Je tu jen jedna třída.</translation>
    </message>
    <message>
      <source>There is only one feature.</source>
      <translation>Příznak je jen jeden.</translation>
    </message>
    <message>
      <source>There must be one look for each class.</source>
      <translation>Každá třída musí mít právě jeden vzhled.</translation>
    </message>
    <message>
      <source>These Gaussians are given. Press D to draw samples from them, then click to add points.</source>
      <translation>Tato rozdělení jsou zadaná. Klávesou D z nich vygenerujete vzory a pak můžete klikáním přidávat další.</translation>
    </message>
    <message>
      <source>These Gaussians are given: drag a mean or a handle. To click points, switch to Points.</source>
      <translation>Tato rozdělení jsou zadaná: táhněte za střední hodnotu nebo úchyt. Chcete-li přidávat vzory, přepněte na Vzory.</translation>
    </message>
    <message>
      <source>These axes mix several features, so points cannot be added or moved here.</source>
      <translation>Tyto osy směšují několik příznaků, a proto zde nelze body přidávat ani přesouvat.</translation>
    </message>
    <message>
      <source>These choices give only {found} of the {wanted} different variants. Ask for fewer, or for more features.</source>
      <translation>Tyto volby dávají jen {found} z {wanted} různých variant. Zvolte méně variant nebo více příznaků.</translation>
    </message>
    <message>
      <source>These decisions are equally good here. Where one is needed, {name} is taken, as the first.</source>
      <translation>Tato rozhodnutí jsou zde stejně dobrá. Je-li třeba jedno vybrat, bere se {name} jako první v pořadí.</translation>
    </message>
    <message>
      <source>These errors need two classes that are estimated from points.</source>
      <translation>Tyto chyby vyžadují dvě třídy odhadnuté ze vzorů.</translation>
    </message>
    <message>
      <source>These keys</source>
      <translation>Tyto klávesy</translation>
    </message>
    <message>
      <source>These take the estimates for the truth, so they tend to flatter and cannot rank the cases.</source>
      <translation>Tato čísla berou odhady za skutečnost, bývají proto příliš příznivá a případy podle nich nelze porovnávat.</translation>
    </message>
    <message>
      <source>They are scaled to sum to 1. A prior of 0 leaves its class out.</source>
      <translation>Přepočtou se tak, aby daly součet 1. Apriorní pravděpodobnost 0 třídu vynechá.</translation>
    </message>
    <message>
      <source>They do not fit the points.</source>
      <translation>Vzorům ale neodpovídají.</translation>
    </message>
    <message>
      <source>This cannot be read.</source>
      <translation>Odpověď nelze přečíst.</translation>
    </message>
    <message>
      <source>This class has no points.</source>
      <translation>Tato třída nemá žádné vzory.</translation>
    </message>
    <message>
      <source>This could not be computed.</source>
      <translation>Toto se nepodařilo spočítat.</translation>
    </message>
    <message>
      <source>This deck was saved by a newer gdgui; update gdgui to open it.</source>
      <translation>Tuto prezentaci uložila novější verze gdgui; chcete-li ji otevřít, gdgui aktualizujte.</translation>
    </message>
    <message>
      <source>This figure has too many shapes for LaTeX’s memory. Save it as PDF, or hide a layer.</source>
      <translation>Obrázek má příliš mnoho tvarů na paměť LaTeXu. Uložte ho jako PDF, nebo skryjte některou vrstvu.</translation>
    </message>
    <message>
      <source>This formula is not valid LaTeX. Check its braces and commands.</source>
      <translation>Tento vzorec není platný LaTeX. Zkontrolujte závorky a příkazy.</translation>
    </message>
    <message>
      <source>This formula is too large or too deeply nested.</source>
      <translation>Tento vzorec je příliš velký nebo příliš hluboko vnořený.</translation>
    </message>
    <message>
      <source>This is a Git LFS pointer, not the table itself; download the raw file.</source>
      <translation>Toto je jen odkaz Git LFS, nikoli tabulka; stáhněte samotný soubor (raw).</translation>
    </message>
    <message>
      <source>This is a compressed archive; unpack it, and open the table inside.</source>
      <translation>Toto je komprimovaný archiv; rozbalte jej a otevřete tabulku, která je v něm.</translation>
    </message>
    <message>
      <source>This is a deck or other JSON, not a table. A deck is opened alone.</source>
      <translation>Toto je prezentace nebo jiný JSON, nikoli tabulka. Prezentace se otevírá samostatně.</translation>
    </message>
    <message>
      <source>This is a web page, not a table; download the raw file, or copy the table’s cells and paste them.</source>
      <translation>Toto je webová stránka, nikoli tabulka; stáhněte samotný soubor (raw), nebo zkopírujte buňky tabulky a vložte je.</translation>
    </message>
    <message>
      <source>This is neither a text table nor a workbook.</source>
      <translation>Toto není textová tabulka ani sešit.</translation>
    </message>
    <message>
      <source>This is not a deck.</source>
      <translation>Toto není prezentace gdgui.</translation>
    </message>
    <message>
      <source>This is the first class.</source>
      <translation>Toto je první třída.</translation>
    </message>
    <message>
      <source>This is the first exercise.</source>
      <translation>Toto je první úloha.</translation>
    </message>
    <message>
      <source>This is the first scene.</source>
      <translation>Toto je první scéna.</translation>
    </message>
    <message>
      <source>This is the first step.</source>
      <translation>Toto je první krok.</translation>
    </message>
    <message>
      <source>This is the last class.</source>
      <translation>Toto je poslední třída.</translation>
    </message>
    <message>
      <source>This is the last exercise.</source>
      <translation>Toto je poslední úloha.</translation>
    </message>
    <message>
      <source>This is the last scene.</source>
      <translation>Toto je poslední scéna.</translation>
    </message>
    <message>
      <source>This is the last step.</source>
      <translation>Toto je poslední krok.</translation>
    </message>
    <message>
      <source>This needs at least two classes that take part.</source>
      <translation>K tomu je třeba alespoň dvou zúčastněných tříd.</translation>
    </message>
    <message>
      <source>This needs at least two classes.</source>
      <translation>K tomu jsou třeba alespoň dvě třídy.</translation>
    </message>
    <message>
      <source>This needs given Gaussians.</source>
      <translation>K tomu jsou potřeba zadaná rozdělení.</translation>
    </message>
    <message>
      <source>This needs points of two classes.</source>
      <translation>K tomu jsou potřeba vzory dvou tříd.</translation>
    </message>
    <message>
      <source>This needs samples drawn from given Gaussians.</source>
      <translation>K tomu jsou potřeba vzory vygenerované ze zadaných rozdělení.</translation>
    </message>
    <message>
      <source>This needs two classes.</source>
      <translation>K tomu jsou potřeba dvě třídy.</translation>
    </message>
    <message>
      <source>This picture takes ink only while presenting.</source>
      <translation>Do tohoto obrázku lze kreslit jen při promítání.</translation>
    </message>
    <message>
      <source>This scene has no room for more ink. Erase some first.</source>
      <translation>Do této scény se už další kresba nevejde. Nejprve něco smažte.</translation>
    </message>
    <message>
      <source>This scene leaves nothing to work out.</source>
      <translation>V této scéně není co počítat.</translation>
    </message>
    <message>
      <source>This scene’s figure, without its words.</source>
      <translation>Obrázek této scény, bez textů.</translation>
    </message>
    <message>
      <source>This scene’s rows, for a spreadsheet.</source>
      <translation>Řádky této scény pro tabulkový procesor.</translation>
    </message>
    <message>
      <source>This slide does not have both a formula and numbers.</source>
      <translation>Tento snímek nemá zároveň vzorec i čísla.</translation>
    </message>
    <message>
      <source>This w</source>
      <translation>Toto w</translation>
    </message>
    <message>
      <source>This would be the error if these Gaussians were true.</source>
      <translation>Taková by byla chyba, kdyby tato normální rozdělení byla skutečná.</translation>
    </message>
    <message>
      <source>Three Cases &amp;Side by Side</source>
      <translation>&amp;Tři případy vedle sebe</translation>
    </message>
    <message>
      <source>Three Features</source>
      <translation>Tři příznaky</translation>
    </message>
    <message>
      <source>Three cases</source>
      <translation>Tři případy</translation>
    </message>
    <message>
      <source>Three cases side by side</source>
      <translation>Tři případy vedle sebe</translation>
    </message>
    <message>
      <source>Three classes</source>
      <translation>Tři třídy</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Práh</translation>
    </message>
    <message>
      <source>Tick at least one thing to ask for.</source>
      <translation>Zaškrtněte alespoň jeden úkol.</translation>
    </message>
    <message>
      <source>Tie: {decisions}</source>
      <translation>Nerozhodně: {decisions}</translation>
    </message>
    <message>
      <source>TikZ cannot hold this figure’s shading. Save it as PDF.</source>
      <translation>Stínování tohoto obrázku nelze v TikZ zapsat. Uložte ho jako PDF.</translation>
    </message>
    <message>
      <source>TikZ, for LaTeX</source>
      <translation>TikZ pro LaTeX</translation>
    </message>
    <message>
      <source>Time spoken</source>
      <translation>Doba výkladu</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Nadpis</translation>
    </message>
    <message>
      <source>Title slide</source>
      <translation>Titulní snímek</translation>
    </message>
    <message>
      <source>To change it, add an option such as --label {name}.</source>
      <translation>Změníte to volbou, například --label {name}.</translation>
    </message>
    <message>
      <source>To change it, open or paste the table again and choose the class label in the preview.</source>
      <translation>Chcete-li to změnit, otevřete nebo vložte tabulku znovu a v náhledu zvolte označení třídy.</translation>
    </message>
    <message>
      <source>To change it, use “Class label”.</source>
      <translation>Změníte to v poli „Označení třídy“.</translation>
    </message>
    <message>
      <source>To decide no class, at a fixed loss, where every class is riskier than that.</source>
      <translation>Nerozhodnout pro žádnou třídu, za pevnou ztrátu, tam, kde má každá třída větší riziko.</translation>
    </message>
    <message>
      <source>To learn from them too, add --all-rows.</source>
      <translation>Chcete-li se učit i z nich, přidejte --all-rows.</translation>
    </message>
    <message>
      <source>To look into</source>
      <translation>K prověření</translation>
    </message>
    <message>
      <source>Too few points, so the covariance is regularised.</source>
      <translation>Příliš málo vzorů, kovariance je proto regularizovaná.</translation>
    </message>
    <message>
      <source>Too many labels have been moved, or one too far.</source>
      <translation>Je posunuto příliš mnoho popisků, nebo některý příliš daleko.</translation>
    </message>
    <message>
      <source>Too many pictures have ink or dragged labels, or one is listed twice.</source>
      <translation>Kresbu nebo přesunuté popisky má příliš mnoho obrázků, nebo je některý uveden dvakrát.</translation>
    </message>
    <message>
      <source>Tool: {name}</source>
      <translation>Nástroj: {name}</translation>
    </message>
    <message>
      <source>Tools work with one or two features.</source>
      <translation>Nástroje fungují s jedním nebo dvěma příznaky.</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Téma</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Trénovací</translation>
    </message>
    <message>
      <source>Training error</source>
      <translation>Trénovací chyba</translation>
    </message>
    <message>
      <source>Training, leave-one-out and true error</source>
      <translation>Trénovací chyba, chyba při vynechání a skutečná chyba</translation>
    </message>
    <message>
      <source>Transparent background</source>
      <translation>Průhledné pozadí</translation>
    </message>
    <message>
      <source>Transpose</source>
      <translation>Transponovat</translation>
    </message>
    <message>
      <source>Transpose Losses</source>
      <translation>Transponovat ztráty</translation>
    </message>
    <message>
      <source>Treat as Missing</source>
      <translation>Považovat za chybějící</translation>
    </message>
    <message>
      <source>True</source>
      <translation>Skutečná</translation>
    </message>
    <message>
      <source>True Gaussians</source>
      <translation>Skutečná rozdělení</translation>
    </message>
    <message>
      <source>True error</source>
      <translation>Skutečná chyba</translation>
    </message>
    <message>
      <source>Try fewer words.</source>
      <translation>Zkuste méně slov.</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>turecké</translation>
    </message>
    <message>
      <source>Turn Direction</source>
      <translation>Otočit směr</translation>
    </message>
    <message>
      <source>Turn Estimates into Given</source>
      <translation>Převést odhady na zadání</translation>
    </message>
    <message>
      <source>Turn the direction w</source>
      <translation>Otočit směr w</translation>
    </message>
    <message>
      <source>Two Features</source>
      <translation>Dva příznaky</translation>
    </message>
    <message>
      <source>Two columns are called “{name}”; rename one of them.</source>
      <translation>Dva sloupce se jmenují „{name}“; jeden z nich přejmenujte.</translation>
    </message>
    <message>
      <source>Two features, given Gaussians</source>
      <translation>Dva příznaky, zadaná rozdělení</translation>
    </message>
    <message>
      <source>Two of the three squares have the sign of the constant.</source>
      <translation>Dva ze tří čtverců mají znaménko konstanty.</translation>
    </message>
    <message>
      <source>Two squares have opposite signs and the constant is 0, so the equation has two linear factors.</source>
      <translation>Dva čtverce mají opačná znaménka a konstanta je 0, takže se rovnice rozkládá na dva lineární činitele.</translation>
    </message>
    <message>
      <source>Two squares have opposite signs, and the third coordinate is not squared.</source>
      <translation>Dva čtverce mají opačná znaménka a třetí souřadnice je jen v první mocnině.</translation>
    </message>
    <message>
      <source>Two squares have the same sign, and the third coordinate is not squared.</source>
      <translation>Dva čtverce mají stejné znaménko a třetí souřadnice je jen v první mocnině.</translation>
    </message>
    <message>
      <source>Type 0 to leave the class out.</source>
      <translation>Zadáním 0 třídu vynecháte.</translation>
    </message>
    <message>
      <source>Type ? for a missing feature.</source>
      <translation>Za chybějící příznak napište ?.</translation>
    </message>
    <message>
      <source>Type Gaussian</source>
      <translation>Zadat rozdělení</translation>
    </message>
    <message>
      <source>Type a command or a topic, such as cost, LDA or PDF</source>
      <translation>Napište příkaz nebo téma, třeba ztráta, LDA nebo PDF</translation>
    </message>
    <message>
      <source>Type a loss first.</source>
      <translation>Nejprve zadejte ztrátu.</translation>
    </message>
    <message>
      <source>Type a point in the last row: Tab between cells, Enter for the next row. Give the class by number or name.</source>
      <translation>Vzor zapište do posledního řádku: Tab přechází mezi buňkami, Enter na další řádek. Třídu zadejte číslem nebo názvem.</translation>
    </message>
    <message>
      <source>Type or drag μ and Σ. Any points are kept.</source>
      <translation>Zadejte μ a Σ čísly nebo tažením. Vzory zůstanou zachovány.</translation>
    </message>
    <message>
      <source>Type the slide’s text.</source>
      <translation>Napište text snímku.</translation>
    </message>
    <message>
      <source>Unequal, varied</source>
      <translation>Nestejné, obměňované</translation>
    </message>
    <message>
      <source>Unicode</source>
      <translation>Unicode</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Jednotka</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Bez názvu</translation>
    </message>
    <message>
      <source>Use &amp;Given Gaussians</source>
      <translation>Použít &amp;zadaná rozdělení</translation>
    </message>
    <message>
      <source>Use Given Gaussians</source>
      <translation>Použít zadaná rozdělení</translation>
    </message>
    <message>
      <source>Variance σ²</source>
      <translation>Rozptyl σ²</translation>
    </message>
    <message>
      <source>Variances</source>
      <translation>Rozptyly</translation>
    </message>
    <message>
      <source>Variances are estimated by {divisor}.</source>
      <translation>Rozptyly se odhadují {divisor}.</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>Varianta</translation>
    </message>
    <message>
      <source>Variant {number}</source>
      <translation>Varianta {number}</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>Počet variant</translation>
    </message>
    <message>
      <source>Vectors and matrices show only their first entries. The JSON report has them whole.</source>
      <translation>U vektorů a matic jsou uvedeny jen první prvky. Celé je obsahuje výstup ve formátu JSON.</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Závěr</translation>
    </message>
    <message>
      <source>Verdict and equation above</source>
      <translation>Nahoře závěr a rovnice</translation>
    </message>
    <message>
      <source>Vertex</source>
      <translation>Vrchol</translation>
    </message>
    <message>
      <source>View of three features</source>
      <translation>Pohled na tři příznaky</translation>
    </message>
    <message>
      <source>Votes</source>
      <translation>Hlasy</translation>
    </message>
    <message>
      <source>Weaker correlations</source>
      <translation>Oslabení korelací</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webová stránka</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Váha</translation>
    </message>
    <message>
      <source>Weights of Fisher’s axes</source>
      <translation>Váhy Fisherových os</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>západoevropské</translation>
    </message>
    <message>
      <source>What a decision costs on average, over all points.</source>
      <translation>Kolik stojí jedno rozhodnutí v průměru přes všechny vzory.</translation>
    </message>
    <message>
      <source>What a decision costs, given the true class. Under the 0–1 loss every mistake costs 1.</source>
      <translation>Cena rozhodnutí při dané skutečné třídě. Při ztrátě 0–1 stojí každá chyba 1.</translation>
    </message>
    <message>
      <source>What any mistake costs when this is the true class.</source>
      <translation>Cena každé chyby, je-li skutečnou třídou tato.</translation>
    </message>
    <message>
      <source>What are μ and Σ?</source>
      <translation>Jaké jsou μ a Σ?</translation>
    </message>
    <message>
      <source>What are μ and σ?</source>
      <translation>Jaké jsou μ a σ?</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>Co kdyby…</translation>
    </message>
    <message>
      <source>What is given</source>
      <translation>Zadání</translation>
    </message>
    <message>
      <source>What is known is the same at every point, so it tells nothing about the class: {decision}.</source>
      <translation>Co známe, je u všech bodů stejné, a tak to o třídě nic neříká: {decision}.</translation>
    </message>
    <message>
      <source>What is missing here is an axis. A point that lacks one of the data’s features has no place on any.</source>
      <translation>Zde chybí osa. Bod, kterému chybí některý z příznaků dat, nemá polohu na žádné z os.</translation>
    </message>
    <message>
      <source>What shape is the boundary?</source>
      <translation>Jaký tvar má rozhodovací plocha?</translation>
    </message>
    <message>
      <source>Wheel, pinch</source>
      <translation>Kolečko, sevření prstů</translation>
    </message>
    <message>
      <source>Where a straight boundary crosses the line through the means: midway, unless priors or losses move it.</source>
      <translation>Bod, kde rovná hranice protíná přímku vedenou středy: uprostřed, pokud jej neposunou apriorní pravděpodobnosti či ztráty.</translation>
    </message>
    <message>
      <source>Which class wins where?</source>
      <translation>Kde vítězí která třída?</translation>
    </message>
    <message>
      <source>Whiten the plane</source>
      <translation>Vybělit rovinu</translation>
    </message>
    <message>
      <source>Whitening</source>
      <translation>Bělení</translation>
    </message>
    <message>
      <source>Whitening is shown in the flat picture. Lower the landscape.</source>
      <translation>Bělení se ukazuje v plochém obrázku. Vypněte krajinu.</translation>
    </message>
    <message>
      <source>Whitening is shown in the plane. Show two features.</source>
      <translation>Bělení se ukazuje v rovině. Zobrazte dva příznaky.</translation>
    </message>
    <message>
      <source>Whitening needs a Σ in which both features vary.</source>
      <translation>Bělení potřebuje Σ, v níž mají oba příznaky nenulový rozptyl.</translation>
    </message>
    <message>
      <source>Why this case</source>
      <translation>Proč tento případ</translation>
    </message>
    <message>
      <source>Wider Spray</source>
      <translation>Širší sprej</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Šířka</translation>
    </message>
    <message>
      <source>With everything on one side:</source>
      <translation>Po převedení všeho na jednu stranu:</translation>
    </message>
    <message>
      <source>With more than {count} features this would take minutes.</source>
      <translation>Při více než {count} příznacích by výpočet trval minuty.</translation>
    </message>
    <message>
      <source>With one feature the shared matrix is a single number, so these do nothing. Choose case 3 to shrink.</source>
      <translation>S jedním příznakem je společná matice jediné číslo, takže tyto volby nic nemění. Pro regularizaci zvolte 3. případ.</translation>
    </message>
    <message>
      <source>With one feature, whitening would only relabel the axis. Show two features.</source>
      <translation>U jednoho příznaku by bělení jen přeznačilo osu. Zobrazte dva příznaky.</translation>
    </message>
    <message>
      <source>With the constants collected:</source>
      <translation>Po sečtení konstant:</translation>
    </message>
    <message>
      <source>With the prior 0 this class takes no part.</source>
      <translation>S apriorní pravděpodobností 0 se tato třída neúčastní.</translation>
    </message>
    <message>
      <source>With these losses or the reject option, the regions are those of least risk, and no single equation in the discriminants bounds them. What follows is where the two posteriors are equal, not the boundary in the figure.</source>
      <translation>Při těchto ztrátách nebo s možností odmítnutí jsou oblasti dány nejmenším rizikem a neohraničuje je žádná jediná rovnice v diskriminačních funkcích. Následuje místo, kde se obě aposteriorní pravděpodobnosti rovnají, nikoli hranice z obrázku.</translation>
    </message>
    <message>
      <source>With these losses the regions are those of least risk. Equations show where two posteriors are equal.</source>
      <translation>Při těchto ztrátách jsou oblasti dány nejmenším rizikem. Rovnice ukazují, kde se dvě aposteriorní pravděpodobnosti rovnají.</translation>
    </message>
    <message>
      <source>With three features, points come from a table, the Data panel or samples. Or switch to Given.</source>
      <translation>Při třech příznacích vzory načtěte z tabulky, zadejte v panelu Data nebo vygenerujte. Případně přepněte na Zadání.</translation>
    </message>
    <message>
      <source>Within a class the features are taken to be independent, so only the diagonal is kept.</source>
      <translation>Uvnitř třídy se příznaky považují za nezávislé, takže zůstane jen diagonála.</translation>
    </message>
    <message>
      <source>Within the classes the points lie flat, so the covariance is regularised with the overall spread.</source>
      <translation>Uvnitř tříd leží vzory na přímce nebo v rovině, takže se kovarianční matice regularizuje celkovým rozptylem.</translation>
    </message>
    <message>
      <source>Without {missing}, the marginal densities of {known} decide.</source>
      <translation>Bez {missing} rozhodují marginální hustoty {known}.</translation>
    </message>
    <message>
      <source>Words and &amp;Steps…</source>
      <translation>Texty a kr&amp;oky…</translation>
    </message>
    <message>
      <source>Words and Steps</source>
      <translation>Texty a kroky</translation>
    </message>
    <message>
      <source>Work on paper, and enter these results as decimal numbers, rounded to three decimal places.</source>
      <translation>Počítejte na papíře a tyto výsledky zadejte jako desetinná čísla zaokrouhlená na tři desetinná místa.</translation>
    </message>
    <message>
      <source>Write it as a polynomial equation of at most the second degree.</source>
      <translation>Zapište ji jako polynomickou rovnici nejvýše druhého stupně.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>Chybně</translation>
    </message>
    <message>
      <source>Wrong decisions</source>
      <translation>Chybná rozhodnutí</translation>
    </message>
    <message>
      <source>Wrong in training</source>
      <translation>Chybně při trénování</translation>
    </message>
    <message>
      <source>Wrong.</source>
      <translation>Chybně.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ano</translation>
    </message>
    <message>
      <source>You can also drag the class to its place.</source>
      <translation>Třídu můžete na její místo také přetáhnout.</translation>
    </message>
    <message>
      <source>You can also open a table, or start from File ▸ Examples.</source>
      <translation>Můžete také otevřít tabulku nebo začít volbou Soubor ▸ Příklady.</translation>
    </message>
    <message>
      <source>You chose this case, so the given matrices are averaged, weighted by the priors.</source>
      <translation>Tento případ jste zvolili vy, proto se zadané matice průměrují s vahami podle apriorních pravděpodobností.</translation>
    </message>
    <message>
      <source>You chose this case, so σ² is the mean of the given variances.</source>
      <translation>Tento případ jste zvolili vy, a σ² je proto průměr zadaných rozptylů.</translation>
    </message>
    <message>
      <source>You chose this case. Auto would take case {case}, by BIC.</source>
      <translation>Tento případ jste zvolili vy. Auto by podle BIC zvolilo {case}. případ.</translation>
    </message>
    <message>
      <source>You chose this case. Auto would take case {case}, by cross-validation.</source>
      <translation>Tento případ jste zvolili sami. Auto by podle křížové validace zvolilo {case}. případ.</translation>
    </message>
    <message>
      <source>You chose this case. Auto would take case {case}, by exact match.</source>
      <translation>Tento případ jste zvolili vy. Auto by podle přesné shody zvolilo {case}. případ.</translation>
    </message>
    <message>
      <source>You chose this case. In one feature it is the same model as case 1, which Auto would take.</source>
      <translation>Tento případ jste zvolili sami. Pro jeden příznak je to stejný model jako 1. případ, který by zvolilo Auto.</translation>
    </message>
    <message>
      <source>You may also reject, at the loss {loss}.</source>
      <translation>Vzor můžete také odmítnout, se ztrátou {loss}.</translation>
    </message>
    <message>
      <source>Your answers cannot be kept. {reason}</source>
      <translation>Vaše odpovědi nelze uchovat. {reason}</translation>
    </message>
    <message>
      <source>Your scene</source>
      <translation>Vaše scéna</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Přiblížení</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>Př&amp;iblížit</translation>
    </message>
    <message>
      <source>Zoom &amp;Out</source>
      <translation>&amp;Oddálit</translation>
    </message>
    <message>
      <source>Zoom the picture with the wheel and drag it with the right button: the step takes its view.</source>
      <translation>Obrázek přibližte kolečkem a posuňte pravým tlačítkem: krok převezme jeho pohled.</translation>
    </message>
    <message>
      <source>[BIC, ΔBIC]</source>
      <translation>[BIC, ΔBIC]</translation>
    </message>
    <message>
      <source>[Bayes error, least possible*, Bayes’ rule, (Bayes)]</source>
      <translation>[Bayesov* chyb*, nejmenší možn*, Bayesov* pravidl*, (Bayes)]</translation>
    </message>
    <message>
      <source>[Bhattacharyya* bound, Bhattacharyya*]</source>
      <translation>[Bhattacharyy* horní odhad, Bhattacharyy*]</translation>
    </message>
    <message>
      <source>[Box’s M test, χ², degrees of freedom, p =]</source>
      <translation>[Boxův M-test, χ², stup* volnosti, p =]</translation>
    </message>
    <message>
      <source>[Chernoff bound]</source>
      <translation>[Chernoff* horní odhad, Chernoff*]</translation>
    </message>
    <message>
      <source>[EM]</source>
      <translation>[EM]</translation>
    </message>
    <message>
      <source>[Euclidean]</source>
      <translation>[eukl*]</translation>
    </message>
    <message>
      <source>[Fisher’s ax*, Fisher’s best, J(w), separation]</source>
      <translation>[Fisherov*, J(w)]</translation>
    </message>
    <message>
      <source>[Gaussian*, normal densit*]</source>
      <translation>[normální* rozdělení*, gaussov*]</translation>
    </message>
    <message>
      <source>[Mahalanobis*, r², −½r², r =]</source>
      <translation>[Mahalanobis*, r², −½r², r =]</translation>
    </message>
    <message>
      <source>[Neyman–Pearson]</source>
      <translation>[Neyman*–Pearson*]</translation>
    </message>
    <message>
      <source>[ROC curve, ROC, Area]</source>
      <translation>[křivk* ROC, ROC, Plocha]</translation>
    </message>
    <message>
      <source>[auto]</source>
      <translation>[auto]</translation>
    </message>
    <message>
      <source>[boundar*]</source>
      <translation>[hranic*]</translation>
    </message>
    <message>
      <source>[case 1]</source>
      <translation>[1. případ*]</translation>
    </message>
    <message>
      <source>[case 2, LDA]</source>
      <translation>[2. případ*, LDA]</translation>
    </message>
    <message>
      <source>[case 3, QDA]</source>
      <translation>[3. případ*, QDA]</translation>
    </message>
    <message>
      <source>[confusion*]</source>
      <translation>[záměn*]</translation>
    </message>
    <message>
      <source>[contour*]</source>
      <translation>[vrstevnic*]</translation>
    </message>
    <message>
      <source>[correlat*]</source>
      <translation>[korel*]</translation>
    </message>
    <message>
      <source>[covariance*, Σ*]</source>
      <translation>[kovarian*, Σ*]</translation>
    </message>
    <message>
      <source>[cross-validat*, folds]</source>
      <translation>[křížov* validac*]</translation>
    </message>
    <message>
      <source>[densit*, likelihood, p(x|*]</source>
      <translation>[hustot*, věrohodnost*, p(x|*]</translation>
    </message>
    <message>
      <source>[determinant*, ln|Σ*]</source>
      <translation>[determinant*, ln|Σ*]</translation>
    </message>
    <message>
      <source>[dichotomizer]</source>
      <translation>[dichotom*]</translation>
    </message>
    <message>
      <source>[discriminant*, {discriminants}]</source>
      <translation>[diskriminační*, {discriminants}]</translation>
    </message>
    <message>
      <source>[divisor, dividing by n, maximum likelihood, unbiased]</source>
      <translation>[dělitel*, maximáln* věrohodn*, nestrann*]</translation>
    </message>
    <message>
      <source>[eigenv*, principal axes]</source>
      <translation>[vlastní* čís*, vlastní* vektor*, hlavní osy]</translation>
    </message>
    <message>
      <source>[exact match, % off]</source>
      <translation>[přesn* shod*, % jiná]</translation>
    </message>
    <message>
      <source>[expected loss, mean loss]</source>
      <translation>[střední ztrát*, průměrn* ztrát*]</translation>
    </message>
    <message>
      <source>[feature*]</source>
      <translation>[přízna*]</translation>
    </message>
    <message>
      <source>[hit, hits, false alarm*, false-alarm*]</source>
      <translation>[zásah*, falešn* poplach*]</translation>
    </message>
    <message>
      <source>[hyperplane, hyperquadric]</source>
      <translation>[nadrovin*, nadkvadrik*]</translation>
    </message>
    <message>
      <source>[inverse*]</source>
      <translation>[inverz*]</translation>
    </message>
    <message>
      <source>[learning curve]</source>
      <translation>[křivk* učení]</translation>
    </message>
    <message>
      <source>[leave-one-out, if left out]</source>
      <translation>[leave-one-out, při vynechání]</translation>
    </message>
    <message>
      <source>[linear machine]</source>
      <translation>[lineární stroj]</translation>
    </message>
    <message>
      <source>[log-likelihood]</source>
      <translation>[log-věrohodnost*]</translation>
    </message>
    <message>
      <source>[logistic regression, logistic]</source>
      <translation>[logistick* regres*, logistick*]</translation>
    </message>
    <message>
      <source>[loss, losses, λ*]</source>
      <translation>[ztrát*, λ*]</translation>
    </message>
    <message>
      <source>[marginal densit*, missing feature]</source>
      <translation>[marginální hustot*, chybějící příznak]</translation>
    </message>
    <message>
      <source>[means, μ*]</source>
      <translation>[střední* hodnot*, středy, středů, středům, středem, μ*]</translation>
    </message>
    <message>
      <source>[minimax]</source>
      <translation>[minimax*]</translation>
    </message>
    <message>
      <source>[mixture, mixtures, components, M =]</source>
      <translation>[směs, směsi, směsí, komponent*, M =]</translation>
    </message>
    <message>
      <source>[naive Bayes, independent features, diagonal LDA, G]</source>
      <translation>[naivní* Bayes*, nezávislé příznaky, diagonální LDA, G]</translation>
    </message>
    <message>
      <source>[nearest mean]</source>
      <translation>[nejbližší střed]</translation>
    </message>
    <message>
      <source>[nearest neighbours, neighbours, kNN]</source>
      <translation>[nejbližší* soused*, sousedé, sousedů, kNN]</translation>
    </message>
    <message>
      <source>[own estimate]</source>
      <translation>[vlastní odhad]</translation>
    </message>
    <message>
      <source>[parameter*]</source>
      <translation>[parametr*]</translation>
    </message>
    <message>
      <source>[pooled covariance, pooled variance, pooled]</source>
      <translation>[sdružen* kovarian*, sdružen*]</translation>
    </message>
    <message>
      <source>[posterior*, P(*|x)]</source>
      <translation>[aposteriorní* pravděpodobnost*, aposteriorní*, P(*|x)]</translation>
    </message>
    <message>
      <source>[prior*, P(*), P =, π =]</source>
      <translation>[apriorní* pravděpodobnost*, apriorní*, P(*), P =, π =]</translation>
    </message>
    <message>
      <source>[probability of error, error, errors]</source>
      <translation>[pravděpodobnost* chyby, chyba, chyby, chybu]</translation>
    </message>
    <message>
      <source>[probe, test point]</source>
      <translation>[testovací* vzor*, sond*]</translation>
    </message>
    <message>
      <source>[quartiles]</source>
      <translation>[kvartil*]</translation>
    </message>
    <message>
      <source>[region*, R₁, R₂, R₃, R₄, R₅, R₆, R₇, R₈, R₉]</source>
      <translation>[oblast*, R₁, R₂, R₃, R₄, R₅, R₆, R₇, R₈, R₉]</translation>
    </message>
    <message>
      <source>[regularis*]</source>
      <translation>[regularizovan*, regularizuj*, regularizace singulární*]</translation>
    </message>
    <message>
      <source>[reject*]</source>
      <translation>[odmít*]</translation>
    </message>
    <message>
      <source>[risk*, Σ* λ*]</source>
      <translation>[rizik*, Σ* λ*]</translation>
    </message>
    <message>
      <source>[scatter*]</source>
      <translation>[matic* rozptylu]</translation>
    </message>
    <message>
      <source>[shrink*, shrunk, S =]</source>
      <translation>[regularizac*, přitažen*, smrštění, S =]</translation>
    </message>
    <message>
      <source>[singular, lie flat, general position]</source>
      <translation>[singulární*, obecné poloze]</translation>
    </message>
    <message>
      <source>[standardised]</source>
      <translation>[standardiz*]</translation>
    </message>
    <message>
      <source>[std., standardised weight*, raw]</source>
      <translation>[norm., normovan* váh*, původní]</translation>
    </message>
    <message>
      <source>[test row*, test error, test loss, test]</source>
      <translation>[testovací* řád*, testovací chyb*, testovací]</translation>
    </message>
    <message>
      <source>[threshold*]</source>
      <translation>[práh, prah*]</translation>
    </message>
    <message>
      <source>[training*, points wrong]</source>
      <translation>[trénova*, trénován*, chybně * z * vzorů]</translation>
    </message>
    <message>
      <source>[true error, true Gaussians]</source>
      <translation>[skutečn* chyb*, skutečn* rozdělení*]</translation>
    </message>
    <message>
      <source>[variance*, σ*]</source>
      <translation>[rozptyl*, σ*]</translation>
    </message>
    <message>
      <source>[vertex]</source>
      <translation>[vrchol*]</translation>
    </message>
    <message>
      <source>[w, w₀]</source>
      <translation>[w, w₀]</translation>
    </message>
    <message>
      <source>[whiten*, y = Ax]</source>
      <translation>[bělení*, vyběl*, y = Ax]</translation>
    </message>
    <message>
      <source>[x₀]</source>
      <translation>[x₀]</translation>
    </message>
    <message>
      <source>[Φ, standard score*]</source>
      <translation>[Φ]</translation>
    </message>
    <message>
      <source>[σ²I, round covariance]</source>
      <translation>[σ²I, kruhov* kovarian*, izotropní*]</translation>
    </message>
    <message>
      <source>a number or a fraction</source>
      <translation>číslo nebo zlomek</translation>
    </message>
    <message>
      <source>against</source>
      <translation>proti</translation>
    </message>
    <message>
      <source>alpha</source>
      <translation>alfa</translation>
    </message>
    <message>
      <source>always</source>
      <translation>vždy</translation>
    </message>
    <message>
      <source>an equation in {variables}</source>
      <translation>rovnice v {variables}</translation>
    </message>
    <message>
      <source>an equation, or its roots</source>
      <translation>rovnice nebo její kořeny</translation>
    </message>
    <message>
      <source>and, further right,</source>
      <translation>a více vpravo</translation>
    </message>
    <message>
      <source>angle of w</source>
      <translation>úhel w</translation>
    </message>
    <message>
      <source>annotate, draw, write</source>
      <translation>poznámky, kreslit, psát</translation>
    </message>
    <message>
      <source>as given</source>
      <translation>podle zadání</translation>
    </message>
    <message>
      <source>aspect ratio</source>
      <translation>poměr stran</translation>
    </message>
    <message>
      <source>at S = {shrink}</source>
      <translation>při S = {shrink}</translation>
    </message>
    <message>
      <source>averaging the classes without weighting them by their sizes</source>
      <translation>průměr tříd bez vážení počtem jejich vzorů</translation>
    </message>
    <message>
      <source>back to the features</source>
      <translation>zpět k příznakům</translation>
    </message>
    <message>
      <source>bar</source>
      <translation>s pruhem</translation>
    </message>
    <message>
      <source>belongs to</source>
      <translation>náleží do</translation>
    </message>
    <message>
      <source>beta</source>
      <translation>beta</translation>
    </message>
    <message>
      <source>bottom</source>
      <translation>dole</translation>
    </message>
    <message>
      <source>by rows: {form}</source>
      <translation>po řádcích: {form}</translation>
    </message>
    <message>
      <source>capital W</source>
      <translation>velké W</translation>
    </message>
    <message>
      <source>capital delta</source>
      <translation>velké delta</translation>
    </message>
    <message>
      <source>capital lambda</source>
      <translation>velké lambda</translation>
    </message>
    <message>
      <source>capital phi</source>
      <translation>velké fí</translation>
    </message>
    <message>
      <source>capital sigma</source>
      <translation>velké sigma</translation>
    </message>
    <message>
      <source>category</source>
      <translation>kategorie</translation>
    </message>
    <message>
      <source>chi</source>
      <translation>chí</translation>
    </message>
    <message>
      <source>circle</source>
      <translation>kružnice</translation>
    </message>
    <message>
      <source>close bracket</source>
      <translation>pravá závorka</translation>
    </message>
    <message>
      <source>color</source>
      <translation>obarvit</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>sloupec {number}</translation>
    </message>
    <message>
      <source>column {n}</source>
      <translation>sloupec {n}</translation>
    </message>
    <message>
      <source>compare</source>
      <translation>porovnat</translation>
    </message>
    <message>
      <source>cone</source>
      <translation>kužel</translation>
    </message>
    <message>
      <source>confusing the Mahalanobis distance r with r²</source>
      <translation>záměna Mahalanobisovy vzdálenosti r a r²</translation>
    </message>
    <message>
      <source>confusing σ with σ²</source>
      <translation>záměna σ a σ²</translation>
    </message>
    <message>
      <source>contours r = 1, 2, 3 hold {shares}</source>
      <translation>vrstevnice r = 1, 2, 3 obsahují {shares}</translation>
    </message>
    <message>
      <source>costs, risk, penalty, doubt</source>
      <translation>cena, náklady, riziko, pokuta, nevím</translation>
    </message>
    <message>
      <source>counted</source>
      <translation>napočítáno</translation>
    </message>
    <message>
      <source>covariance matrix</source>
      <translation>kovarianční matice</translation>
    </message>
    <message>
      <source>covariances reduced by {setting}</source>
      <translation>kovariance zmenšeny o {setting}</translation>
    </message>
    <message>
      <source>crossing lines</source>
      <translation>různoběžky</translation>
    </message>
    <message>
      <source>crossing planes</source>
      <translation>různoběžné roviny</translation>
    </message>
    <message>
      <source>cubed</source>
      <translation>na třetí</translation>
    </message>
    <message>
      <source>dash-dot-dot: mixture</source>
      <translation>čárka a dvě tečky: směs</translation>
    </message>
    <message>
      <source>dash-dotted: logistic regression</source>
      <translation>čerchovaně: logistická regrese</translation>
    </message>
    <message>
      <source>dashed: the truth</source>
      <translation>čárkovaně: skutečnost</translation>
    </message>
    <message>
      <source>data sets</source>
      <translation>datové sady, ukázky</translation>
    </message>
    <message>
      <source>dates</source>
      <translation>kalendářní data</translation>
    </message>
    <message>
      <source>decide {symbol}</source>
      <translation>zvolena {symbol}</translation>
    </message>
    <message>
      <source>decision</source>
      <translation>rozhodovací</translation>
    </message>
    <message>
      <source>decisions</source>
      <translation>rozhodnutí</translation>
    </message>
    <message>
      <source>deck, PDF, web page, HTML, notes</source>
      <translation>prezentace, slajdy, PDF, webová stránka, HTML, poznámky</translation>
    </message>
    <message>
      <source>declared as categories</source>
      <translation>deklarováno jako kategorie</translation>
    </message>
    <message>
      <source>delta</source>
      <translation>delta</translation>
    </message>
    <message>
      <source>density</source>
      <translation>hustota</translation>
    </message>
    <message>
      <source>diagonal LDA</source>
      <translation>diagonální LDA</translation>
    </message>
    <message>
      <source>diagonal, uncorrelated</source>
      <translation>diagonální, nekorelované</translation>
    </message>
    <message>
      <source>dimensions, variables, columns</source>
      <translation>dimenze, rozměry, proměnné, sloupce</translation>
    </message>
    <message>
      <source>discriminant function</source>
      <translation>diskriminační funkce</translation>
    </message>
    <message>
      <source>divided by</source>
      <translation>děleno</translation>
    </message>
    <message>
      <source>dividing by n instead of n − 1</source>
      <translation>dělení n místo n − 1</translation>
    </message>
    <message>
      <source>dividing by n − 1 instead of n</source>
      <translation>dělení n − 1 místo n</translation>
    </message>
    <message>
      <source>dividing by {divisor}</source>
      <translation>s dělitelem {divisor}</translation>
    </message>
    <message>
      <source>documentation, guide</source>
      <translation>dokumentace, návod, manuál</translation>
    </message>
    <message>
      <source>does not equal</source>
      <translation>nerovná se</translation>
    </message>
    <message>
      <source>dotted: each class alone</source>
      <translation>tečkovaně: každá třída zvlášť</translation>
    </message>
    <message>
      <source>eigenvectors</source>
      <translation>vlastní vektory</translation>
    </message>
    <message>
      <source>ellipse</source>
      <translation>elipsa</translation>
    </message>
    <message>
      <source>ellipses</source>
      <translation>elipsy</translation>
    </message>
    <message>
      <source>ellipsoid</source>
      <translation>elipsoid</translation>
    </message>
    <message>
      <source>elliptic cylinder</source>
      <translation>eliptický válec</translation>
    </message>
    <message>
      <source>elliptic paraboloid</source>
      <translation>eliptický paraboloid</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>prázdné</translation>
    </message>
    <message>
      <source>en</source>
      <translation>cs</translation>
    </message>
    <message>
      <source>epsilon</source>
      <translation>epsilon</translation>
    </message>
    <message>
      <source>equals</source>
      <translation>rovná se</translation>
    </message>
    <message>
      <source>error</source>
      <translation>chyba</translation>
    </message>
    <message>
      <source>error {error}</source>
      <translation>chyba {error}</translation>
    </message>
    <message>
      <source>error, %</source>
      <translation>chyba, %</translation>
    </message>
    <message>
      <source>estimator, MLE, Bessel’s correction</source>
      <translation>odhad, Besselova korekce</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>přesně</translation>
    </message>
    <message>
      <source>excluded by the file’s header</source>
      <translation>vyloučeno záhlavím souboru</translation>
    </message>
    <message>
      <source>expected loss {loss}</source>
      <translation>střední ztráta {loss}</translation>
    </message>
    <message>
      <source>faded: left out</source>
      <translation>vybledlé: vynechaná třída</translation>
    </message>
    <message>
      <source>faint: earlier draws</source>
      <translation>slabě: dřívější výběry</translation>
    </message>
    <message>
      <source>false alarm {rate}</source>
      <translation>falešný poplach {rate}</translation>
    </message>
    <message>
      <source>feature selection</source>
      <translation>výběr příznaků</translation>
    </message>
    <message>
      <source>figure, image, PDF, PNG, SVG, TikZ, LaTeX, beamer</source>
      <translation>obrázek, PDF, PNG, SVG, TikZ, LaTeX, beamer</translation>
    </message>
    <message>
      <source>for all</source>
      <translation>pro všechna</translation>
    </message>
    <message>
      <source>from {lower} to {upper} of</source>
      <translation>od {lower} do {upper} z</translation>
    </message>
    <message>
      <source>gdgui stopped before “{name}” was saved. Recover the work as it was on {time}?</source>
      <translation>Aplikace gdgui skončila dříve, než byla práce „{name}“ uložena. Chcete obnovit její stav z {time}?</translation>
    </message>
    <message>
      <source>generate, simulate, random, sample size</source>
      <translation>simulovat, náhodný výběr, počet vzorků</translation>
    </message>
    <message>
      <source>gestures, mouse, touchpad</source>
      <translation>gesta, myš, touchpad</translation>
    </message>
    <message>
      <source>given</source>
      <translation>za podmínky</translation>
    </message>
    <message>
      <source>giving only one of the two roots</source>
      <translation>uvedení jen jednoho ze dvou kořenů</translation>
    </message>
    <message>
      <source>grade, answers</source>
      <translation>známkovat, hodnotit, odpovědi</translation>
    </message>
    <message>
      <source>grid: {first} and {second}</source>
      <translation>mřížka: {first} a {second}</translation>
    </message>
    <message>
      <source>has no effect now</source>
      <translation>nyní nemá účinek</translation>
    </message>
    <message>
      <source>hat</source>
      <translation>se stříškou</translation>
    </message>
    <message>
      <source>heat map</source>
      <translation>teplotní mapa</translation>
    </message>
    <message>
      <source>hide, sidebar</source>
      <translation>skrýt, postranní panel</translation>
    </message>
    <message>
      <source>hit {rate}</source>
      <translation>zásah {rate}</translation>
    </message>
    <message>
      <source>hollow: test rows</source>
      <translation>prázdné: testovací řádky</translation>
    </message>
    <message>
      <source>hyperbola</source>
      <translation>hyperbola</translation>
    </message>
    <message>
      <source>hyperbolic cylinder</source>
      <translation>hyperbolický válec</translation>
    </message>
    <message>
      <source>hyperbolic paraboloid</source>
      <translation>hyperbolický paraboloid</translation>
    </message>
    <message>
      <source>hyperboloid of one sheet</source>
      <translation>jednodílný hyperboloid</translation>
    </message>
    <message>
      <source>hyperboloid of two sheets</source>
      <translation>dvojdílný hyperboloid</translation>
    </message>
    <message>
      <source>hyperplane</source>
      <translation>nadrovina</translation>
    </message>
    <message>
      <source>hyperquadric</source>
      <translation>nadkvadrika</translation>
    </message>
    <message>
      <source>identifier</source>
      <translation>identifikátor</translation>
    </message>
    <message>
      <source>if and only if</source>
      <translation>právě když</translation>
    </message>
    <message>
      <source>implies</source>
      <translation>implikuje</translation>
    </message>
    <message>
      <source>import, load, table, CSV, Excel</source>
      <translation>importovat, načíst, tabulka</translation>
    </message>
    <message>
      <source>infinity</source>
      <translation>nekonečno</translation>
    </message>
    <message>
      <source>inverse</source>
      <translation>na minus prvou</translation>
    </message>
    <message>
      <source>is a subset of</source>
      <translation>je podmnožinou</translation>
    </message>
    <message>
      <source>is about</source>
      <translation>je přibližně</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>je nejméně</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>je nejvýše</translation>
    </message>
    <message>
      <source>is distributed as</source>
      <translation>má rozdělení</translation>
    </message>
    <message>
      <source>is greater than</source>
      <translation>je větší než</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>je menší než</translation>
    </message>
    <message>
      <source>is proportional to</source>
      <translation>je úměrné</translation>
    </message>
    <message>
      <source>is set to</source>
      <translation>se položí rovno</translation>
    </message>
    <message numerus="yes">
      <source>k = {k} is more than the {n} training points.</source>
      <translation>
        <numerusform>k = {k} je více než {n} trénovací vzor.</numerusform>
        <numerusform>k = {k} je více než {n} trénovací vzory.</numerusform>
        <numerusform>k = {k} je více než {n} trénovacích vzorů.</numerusform>
      </translation>
    </message>
    <message>
      <source>kNN, k-NN, nearest neighbors, nonparametric</source>
      <translation>kNN, k-NN, k nejbližších sousedů, neparametrický</translation>
    </message>
    <message>
      <source>lambda</source>
      <translation>lambda</translation>
    </message>
    <message>
      <source>larger: repeated</source>
      <translation>větší: opakované</translation>
    </message>
    <message>
      <source>least risk</source>
      <translation>nejmenší riziko</translation>
    </message>
    <message>
      <source>leaving out a factor ½</source>
      <translation>vynechání činitele ½</translation>
    </message>
    <message>
      <source>leaving out the losses</source>
      <translation>vynechání ztrát</translation>
    </message>
    <message>
      <source>leaving out the priors</source>
      <translation>vynechání apriorních pravděpodobností</translation>
    </message>
    <message>
      <source>leaving out the term with ln σ</source>
      <translation>vynechání členu s ln σ</translation>
    </message>
    <message>
      <source>leaving out the term with ln|Σ|</source>
      <translation>vynechání členu s ln|Σ|</translation>
    </message>
    <message>
      <source>left</source>
      <translation>vlevo</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>vynechána</translation>
    </message>
    <message>
      <source>line</source>
      <translation>přímka</translation>
    </message>
    <message>
      <source>linear boundaries</source>
      <translation>lineární hranice</translation>
    </message>
    <message>
      <source>logistic regression</source>
      <translation>logistická regrese</translation>
    </message>
    <message>
      <source>loss {loss}</source>
      <translation>ztráta {loss}</translation>
    </message>
    <message>
      <source>mean filled in → {decision}</source>
      <translation>doplněn průměr → {decision}</translation>
    </message>
    <message>
      <source>mean loss</source>
      <translation>průměrná ztráta</translation>
    </message>
    <message>
      <source>mean test loss {loss}</source>
      <translation>průměrná testovací ztráta {loss}</translation>
    </message>
    <message>
      <source>mean {point}</source>
      <translation>střední hodnota {point}</translation>
    </message>
    <message>
      <source>midpoint</source>
      <translation>střed spojnice</translation>
    </message>
    <message>
      <source>minus</source>
      <translation>minus</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>chybí</translation>
    </message>
    <message>
      <source>model selection</source>
      <translation>výběr modelu</translation>
    </message>
    <message>
      <source>monitor, projector, display</source>
      <translation>monitor, projektor, obrazovka</translation>
    </message>
    <message>
      <source>mu</source>
      <translation>mí</translation>
    </message>
    <message>
      <source>multiplying by σ² instead of dividing by it</source>
      <translation>násobení σ² místo dělení</translation>
    </message>
    <message>
      <source>n (Maximum Likelihood)</source>
      <translation>n (maximálně věrohodný odhad)</translation>
    </message>
    <message>
      <source>n − 1 (Unbiased)</source>
      <translation>n − 1 (nestranný odhad)</translation>
    </message>
    <message>
      <source>naive Bayes</source>
      <translation>naivní Bayes</translation>
    </message>
    <message>
      <source>nameless and mostly empty</source>
      <translation>bez názvu a většinou prázdné</translation>
    </message>
    <message>
      <source>nearest mean</source>
      <translation>nejbližší střed</translation>
    </message>
    <message>
      <source>nearest mean with losses</source>
      <translation>nejbližší střed se ztrátami</translation>
    </message>
    <message>
      <source>nearest mean with priors</source>
      <translation>nejbližší střed s apriorními pravděpodobnostmi</translation>
    </message>
    <message>
      <source>nearest mean, minimum distance, Euclidean, spherical</source>
      <translation>nejbližší střed, etalon, minimální vzdálenost, eukleidovská, sférická</translation>
    </message>
    <message>
      <source>nearest neighbours</source>
      <translation>nejbližší sousedé</translation>
    </message>
    <message>
      <source>never</source>
      <translation>nikdy</translation>
    </message>
    <message>
      <source>never decided: {classes}</source>
      <translation>nikdy nezvoleno: {classes}</translation>
    </message>
    <message>
      <source>night mode, light, appearance</source>
      <translation>noční režim, světlý, vzhled</translation>
    </message>
    <message>
      <source>no boundary</source>
      <translation>bez hranice</translation>
    </message>
    <message>
      <source>no name</source>
      <translation>bez názvu</translation>
    </message>
    <message>
      <source>no rejecting</source>
      <translation>bez odmítání</translation>
    </message>
    <message>
      <source>normal distribution, parameters</source>
      <translation>normální rozdělení, gaussovky, parametry</translation>
    </message>
    <message>
      <source>not chosen</source>
      <translation>nevybráno</translation>
    </message>
    <message>
      <source>not dividing by the number of points</source>
      <translation>chybějící dělení počtem vzorů</translation>
    </message>
    <message>
      <source>not pooling the classes’ scatter about their own means</source>
      <translation>nesloučení rozptylů tříd kolem jejich vlastních středních hodnot</translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>zatím nic</translation>
    </message>
    <message>
      <source>of all features</source>
      <translation>ze všech příznaků</translation>
    </message>
    <message>
      <source>of {argument},</source>
      <translation>od {argument},</translation>
    </message>
    <message>
      <source>omega</source>
      <translation>omega</translation>
    </message>
    <message numerus="yes">
      <source>on all {n} features {figure}</source>
      <translation>
        <numerusform>na {n} příznaku {figure}</numerusform>
        <numerusform>na všech {n} příznacích {figure}</numerusform>
        <numerusform>na všech {n} příznacích {figure}</numerusform>
      </translation>
    </message>
    <message>
      <source>one class, no boundary</source>
      <translation>jedna třída, bez hranice</translation>
    </message>
    <message>
      <source>one half</source>
      <translation>jedna polovina</translation>
    </message>
    <message>
      <source>only its start</source>
      <translation>jen začátek</translation>
    </message>
    <message>
      <source>open bracket</source>
      <translation>levá závorka</translation>
    </message>
    <message>
      <source>or</source>
      <translation>nebo</translation>
    </message>
    <message>
      <source>over {lower} of</source>
      <translation>přes {lower} z</translation>
    </message>
    <message>
      <source>own estimate</source>
      <translation>vlastní odhad</translation>
    </message>
    <message>
      <source>parabola</source>
      <translation>parabola</translation>
    </message>
    <message>
      <source>parabolic cylinder</source>
      <translation>parabolický válec</translation>
    </message>
    <message>
      <source>parallel lines</source>
      <translation>rovnoběžky</translation>
    </message>
    <message>
      <source>parallel planes</source>
      <translation>rovnoběžné roviny</translation>
    </message>
    <message>
      <source>pi</source>
      <translation>pí</translation>
    </message>
    <message>
      <source>plane</source>
      <translation>rovina</translation>
    </message>
    <message>
      <source>plus</source>
      <translation>plus</translation>
    </message>
    <message>
      <source>plus or minus</source>
      <translation>plus minus</translation>
    </message>
    <message>
      <source>point</source>
      <translation>bod</translation>
    </message>
    <message>
      <source>points a class, n</source>
      <translation>vzorů na třídu, n</translation>
    </message>
    <message>
      <source>points a class, n (here {count})</source>
      <translation>vzorů na třídu, n (zde {count})</translation>
    </message>
    <message>
      <source>posterior</source>
      <translation>aposteriorní pravděpodobnost</translation>
    </message>
    <message>
      <source>practice, exercises, quiz, check my answer</source>
      <translation>cvičení, úlohy, příklady, kvíz, kontrola odpovědi</translation>
    </message>
    <message>
      <source>probabilities</source>
      <translation>pravděpodobnosti, priory</translation>
    </message>
    <message>
      <source>quadratic boundaries</source>
      <translation>kvadratické hranice</translation>
    </message>
    <message>
      <source>r = {radius} holds {share}</source>
      <translation>uvnitř r = {radius} je {share}</translation>
    </message>
    <message>
      <source>raw</source>
      <translation>původní</translation>
    </message>
    <message>
      <source>regularise, regularize, regularization</source>
      <translation>regularizovat</translation>
    </message>
    <message>
      <source>regularised LDA</source>
      <translation>regularizovaná LDA</translation>
    </message>
    <message>
      <source>regularised QDA</source>
      <translation>regularizovaná QDA</translation>
    </message>
    <message>
      <source>regularised diagonal LDA</source>
      <translation>regularizovaná diagonální LDA</translation>
    </message>
    <message>
      <source>regularised naive Bayes</source>
      <translation>regularizovaný naivní Bayes</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>odmítnutí</translation>
    </message>
    <message>
      <source>rejecting costs {loss}</source>
      <translation>odmítnutí stojí {loss}</translation>
    </message>
    <message>
      <source>relabel</source>
      <translation>přeznačit</translation>
    </message>
    <message>
      <source>repeats the class</source>
      <translation>opakuje třídu</translation>
    </message>
    <message>
      <source>reset view</source>
      <translation>obnovit pohled</translation>
    </message>
    <message>
      <source>reversing a sign or a comparison</source>
      <translation>obrácené znaménko nebo nerovnost</translation>
    </message>
    <message>
      <source>ridge, RDA</source>
      <translation>hřebenová, smrštění</translation>
    </message>
    <message>
      <source>right</source>
      <translation>vpravo</translation>
    </message>
    <message>
      <source>rival</source>
      <translation>srovnání, soupeř</translation>
    </message>
    <message>
      <source>root {degree} of {content}, end of root,</source>
      <translation>odmocnina stupně {degree} z {content}, konec odmocniny,</translation>
    </message>
    <message>
      <source>row {number}: {entries};</source>
      <translation>řádek {number}: {entries};</translation>
    </message>
    <message>
      <source>search, keys, shortcuts</source>
      <translation>hledat, klávesy, zkratky</translation>
    </message>
    <message>
      <source>shade: p(x|{class_i}) {prior_i}</source>
      <translation>odstín: p(x|{class_i}) {prior_i}</translation>
    </message>
    <message>
      <source>shade: the winner’s lead in P({class_i}|x)</source>
      <translation>odstín: náskok vítěze v P({class_i}|x)</translation>
    </message>
    <message>
      <source>shade: where errors are made</source>
      <translation>odstín: kde vznikají chyby</translation>
    </message>
    <message>
      <source>shade: {first} − {second}, by sign and size</source>
      <translation>odstín: {first} − {second}, znaménko a velikost</translation>
    </message>
    <message>
      <source>short dashes: neighbours</source>
      <translation>krátké čárky: sousedé</translation>
    </message>
    <message>
      <source>show, hide</source>
      <translation>zobrazit, skrýt</translation>
    </message>
    <message>
      <source>shrinkage {setting}</source>
      <translation>regularizace {setting}</translation>
    </message>
    <message>
      <source>sigma</source>
      <translation>sigma</translation>
    </message>
    <message>
      <source>slide show, full screen</source>
      <translation>prezentovat, celá obrazovka</translation>
    </message>
    <message>
      <source>slides, deck</source>
      <translation>snímky, slajdy, prezentace</translation>
    </message>
    <message>
      <source>sphere</source>
      <translation>kulová plocha</translation>
    </message>
    <message>
      <source>squared</source>
      <translation>na druhou</translation>
    </message>
    <message>
      <source>standardised</source>
      <translation>standardizováno</translation>
    </message>
    <message>
      <source>stays as it was</source>
      <translation>zůstane, jaký byl</translation>
    </message>
    <message>
      <source>std.</source>
      <translation>norm.</translation>
    </message>
    <message>
      <source>std. = raw × the deviation within the classes</source>
      <translation>norm. = původní × odchylka uvnitř tříd</translation>
    </message>
    <message>
      <source>step {number} of {count}</source>
      <translation>krok {number} z {count}</translation>
    </message>
    <message>
      <source>struck out: {content}, end of strike,</source>
      <translation>škrtnuto: {content}, konec škrtu,</translation>
    </message>
    <message>
      <source>sub {index}</source>
      <translation>s indexem {index}</translation>
    </message>
    <message>
      <source>swapping the true and the decided class in the losses</source>
      <translation>záměna skutečné a zvolené třídy ve ztrátách</translation>
    </message>
    <message>
      <source>symbols, textbook</source>
      <translation>symboly, učebnice, notace</translation>
    </message>
    <message>
      <source>tends to</source>
      <translation>jde k</translation>
    </message>
    <message>
      <source>test error {error}</source>
      <translation>testovací chyba {error}</translation>
    </message>
    <message>
      <source>test set, validation, holdout, split, predictions</source>
      <translation>testovací množina, validace, rozdělit, predikce</translation>
    </message>
    <message>
      <source>text</source>
      <translation>text</translation>
    </message>
    <message>
      <source>the absolute value of {content},</source>
      <translation>absolutní hodnota {content},</translation>
    </message>
    <message>
      <source>the determinant of {content},</source>
      <translation>determinant {content},</translation>
    </message>
    <message>
      <source>the fraction {top}, over {bottom}, end of fraction,</source>
      <translation>zlomek {top}, lomeno {bottom}, konec zlomku,</translation>
    </message>
    <message>
      <source>the integral</source>
      <translation>integrál</translation>
    </message>
    <message>
      <source>the largest</source>
      <translation>největší</translation>
    </message>
    <message>
      <source>the matrix with {rows}</source>
      <translation>matice, {rows}</translation>
    </message>
    <message>
      <source>the natural log of</source>
      <translation>přirozený logaritmus</translation>
    </message>
    <message>
      <source>the norm of {content},</source>
      <translation>norma {content},</translation>
    </message>
    <message>
      <source>the product</source>
      <translation>součin</translation>
    </message>
    <message>
      <source>the rest has no effect now</source>
      <translation>zbytek nyní nemá účinek</translation>
    </message>
    <message>
      <source>the row vector {entries};</source>
      <translation>řádkový vektor {entries};</translation>
    </message>
    <message>
      <source>the square root of</source>
      <translation>odmocnina z</translation>
    </message>
    <message>
      <source>the square root of {content}, end of root,</source>
      <translation>odmocnina z {content}, konec odmocniny,</translation>
    </message>
    <message>
      <source>the sum</source>
      <translation>suma</translation>
    </message>
    <message>
      <source>the vector {entries};</source>
      <translation>vektor {entries};</translation>
    </message>
    <message>
      <source>theta</source>
      <translation>théta</translation>
    </message>
    <message>
      <source>thresholds</source>
      <translation>prahy</translation>
    </message>
    <message>
      <source>tie: {decisions}</source>
      <translation>nerozhodně: {decisions}</translation>
    </message>
    <message>
      <source>tilde</source>
      <translation>s vlnkou</translation>
    </message>
    <message>
      <source>times</source>
      <translation>krát</translation>
    </message>
    <message>
      <source>title, caption, notes, animation</source>
      <translation>název, popisek, poznámky, animace</translation>
    </message>
    <message>
      <source>to iteration {number}</source>
      <translation>po {number}. iteraci</translation>
    </message>
    <message>
      <source>to the power {exponent},</source>
      <translation>umocněno na {exponent},</translation>
    </message>
    <message>
      <source>top</source>
      <translation>nahoře</translation>
    </message>
    <message>
      <source>train/test flag</source>
      <translation>označuje trénovací a testovací řádky</translation>
    </message>
    <message>
      <source>training: {figure}</source>
      <translation>trénování: {figure}</translation>
    </message>
    <message>
      <source>transposed</source>
      <translation>transponováno</translation>
    </message>
    <message>
      <source>true error {error}</source>
      <translation>skutečná chyba {error}</translation>
    </message>
    <message>
      <source>true error, %</source>
      <translation>skutečná chyba, %</translation>
    </message>
    <message>
      <source>true expected loss {loss}</source>
      <translation>skutečná střední ztráta {loss}</translation>
    </message>
    <message>
      <source>truth {symbol}</source>
      <translation>skutečná {symbol}</translation>
    </message>
    <message>
      <source>truth ↓  decision →</source>
      <translation>skutečnost ↓  rozhodnutí →</translation>
    </message>
    <message>
      <source>two points</source>
      <translation>dva body</translation>
    </message>
    <message>
      <source>unequal scales</source>
      <translation>různá měřítka os</translation>
    </message>
    <message>
      <source>united with</source>
      <translation>sjednoceno s</translation>
    </message>
    <message>
      <source>until it converges</source>
      <translation>až do konvergence</translation>
    </message>
    <message>
      <source>using Σ instead of Σ⁻¹</source>
      <translation>použití Σ místo Σ⁻¹</translation>
    </message>
    <message>
      <source>version, licence</source>
      <translation>verze, licence</translation>
    </message>
    <message>
      <source>vertex {point}</source>
      <translation>vrchol {point}</translation>
    </message>
    <message>
      <source>w</source>
      <translation>w</translation>
    </message>
    <message>
      <source>whitening, sphering, decorrelate</source>
      <translation>bělení, dekorelace</translation>
    </message>
    <message>
      <source>within-class direction ({share})</source>
      <translation>směr uvnitř tříd ({share})</translation>
    </message>
    <message>
      <source>x₀</source>
      <translation>x₀</translation>
    </message>
    <message>
      <source>y = Ax whitens {matrix}</source>
      <translation>y = Ax bělí {matrix}</translation>
    </message>
    <message>
      <source>{classes}: the points do not spread in every direction, so one regularised Gaussian is used.</source>
      <translation>{classes}: vzory nejsou rozptýleny ve všech směrech, a proto se použije jedno regularizované normální rozdělení.</translation>
    </message>
    <message>
      <source>{classes}: too few points for more components, as each needs {count}.</source>
      <translation>{classes}: na více komponent je málo vzorů; každá potřebuje aspoň {count}.</translation>
    </message>
    <message>
      <source>{classes}: with more components, one always collapsed onto a few points or a line.</source>
      <translation>{classes}: při více komponentách se vždy některá zhroutila na několik vzorů nebo na přímku.</translation>
    </message>
    <message>
      <source>{columns} as the class’s number</source>
      <translation>{columns} jako číslo třídy</translation>
    </message>
    <message>
      <source>{columns} like “{example}”</source>
      <translation>{columns} ve tvaru „{example}“</translation>
    </message>
    <message>
      <source>{column} (of classes 1 and 2)</source>
      <translation>{column} (tříd 1 a 2)</translation>
    </message>
    <message>
      <source>{count} a class</source>
      <translation>{count} ve třídě</translation>
    </message>
    <message>
      <source>{count} if left out</source>
      <translation>při vynechání {count}</translation>
    </message>
    <message>
      <source>{count} of {total}</source>
      <translation>{count} z {total}</translation>
    </message>
    <message>
      <source>{count} rejected</source>
      <translation>odmítnuto {count}</translation>
    </message>
    <message>
      <source>{count} wrong</source>
      <translation>chybně {count}</translation>
    </message>
    <message>
      <source>{difference} off</source>
      <translation>o {difference} jiná</translation>
    </message>
    <message>
      <source>{equation} is the number of features.</source>
      <translation>{equation} je počet příznaků.</translation>
    </message>
    <message>
      <source>{first} and {second} tie everywhere.</source>
      <translation>{first} a {second} jsou všude rovnocenné.</translation>
    </message>
    <message>
      <source>{format} files cannot be read; save the table as CSV.</source>
      <translation>Soubory {format} nelze číst; uložte tabulku jako CSV.</translation>
    </message>
    <message>
      <source>{g_i} without the common terms</source>
      <translation>{g_i} bez společných členů</translation>
    </message>
    <message>
      <source>{measure} loss</source>
      <translation>ztráta ({measure})</translation>
    </message>
    <message>
      <source>{names}: the points lie flat, so the covariance is regularised.</source>
      <translation>{names}: vzory leží na přímce či v rovině, kovariance je proto regularizovaná.</translation>
    </message>
    <message>
      <source>{names}: too few points, so the covariance is regularised.</source>
      <translation>{names}: příliš málo vzorů, kovariance je proto regularizovaná.</translation>
    </message>
    <message>
      <source>{name} decisions</source>
      <translation>{name} – rozhodnutí</translation>
    </message>
    <message>
      <source>{name} handout</source>
      <translation>{name} podklady</translation>
    </message>
    <message>
      <source>{name} has no training points, so none of its test rows can be right.</source>
      <translation>{name} nemá trénovací vzory, takže žádný její testovací řádek nemůže být určen správně.</translation>
    </message>
    <message>
      <source>{name} has the greatest posterior: decide {name}.</source>
      <translation>Největší aposteriorní pravděpodobnost má {name}: rozhodneme pro {name}.</translation>
    </message>
    <message>
      <source>{name} has the least risk: decide {name}.</source>
      <translation>Nejmenší riziko má {name}: rozhodneme pro {name}.</translation>
    </message>
    <message>
      <source>{name} has the prior 0 and is left out.</source>
      <translation>{name} má apriorní pravděpodobnost 0 a neuvažuje se.</translation>
    </message>
    <message>
      <source>{name} has the same value at every point, so it decides nothing and is left out.</source>
      <translation>Příznak {name} má u všech vzorů stejnou hodnotu, o ničem tedy nerozhoduje a je vynechán.</translation>
    </message>
    <message>
      <source>{name} is empty and takes no part.</source>
      <translation>Třída {name} je prázdná a rozhodování se neúčastní.</translation>
    </message>
    <message>
      <source>{name} is needle-thin, so a small change to it moves the boundary a long way.</source>
      <translation>Třída {name} je tenká jako jehla, takže i její malá změna posune hranici daleko.</translation>
    </message>
    <message>
      <source>{name} is never decided.</source>
      <translation>Pro {name} nerozhodneme nikdy.</translation>
    </message>
    <message>
      <source>{name} is never decided: no point is given to it, not even one of its own.</source>
      <translation>Pro třídu {name} se nikdy nerozhodne: nepřipadne jí žádný vzor, ani její vlastní.</translation>
    </message>
    <message>
      <source>{name} is practically never decided, not even where it is the true class.</source>
      <translation>Pro třídu {name} se prakticky nikdy nerozhodne, ani když je skutečnou třídou.</translation>
    </message>
    <message>
      <source>{name} is the only class so far, so there is no boundary.</source>
      <translation>{name} je zatím jediná třída, takže hranice neexistuje.</translation>
    </message>
    <message>
      <source>{name} moved</source>
      <translation>posun {name}</translation>
    </message>
    <message>
      <source>{name} must be a whole number from 1 to {most}, or {words}.</source>
      <translation>{name} musí být celé číslo od 1 do {most}, nebo {words}.</translation>
    </message>
    <message>
      <source>{name} must be a whole number from 1 to {most}.</source>
      <translation>{name} musí být celé číslo od 1 do {most}.</translation>
    </message>
    <message>
      <source>{name} needs {count} points in general position for a covariance of its own. Until then it is regularised with the pooled one.</source>
      <translation>{name} potřebuje k vlastní kovarianční matici vzory v obecné poloze (nejméně {count}). Do té doby se regularizuje sdruženou maticí.</translation>
    </message>
    <message>
      <source>{name} points</source>
      <translation>{name} vzory</translation>
    </message>
    <message>
      <source>{name} presented</source>
      <translation>{name} po promítání</translation>
    </message>
    <message>
      <source>{name} questions</source>
      <translation>{name} otázky</translation>
    </message>
    <message>
      <source>{name}: questions</source>
      <translation>{name}: otázky</translation>
    </message>
    <message>
      <source>{narrow}⁻¹ − {wide}⁻¹ is a multiple of I, so the squares have equal coefficients.</source>
      <translation>{narrow}⁻¹ − {wide}⁻¹ je násobkem I, takže čtverce mají stejné koeficienty.</translation>
    </message>
    <message numerus="yes">
      <source>{n} classes</source>
      <translation>
        <numerusform>{n} třída</numerusform>
        <numerusform>{n} třídy</numerusform>
        <numerusform>{n} tříd</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} classes: {names}.</source>
      <translation>
        <numerusform>{n} třída: {names}.</numerusform>
        <numerusform>{n} třídy: {names}.</numerusform>
        <numerusform>{n} tříd: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} features</source>
      <translation>
        <numerusform>{n} příznak</numerusform>
        <numerusform>{n} příznaky</numerusform>
        <numerusform>{n} příznaků</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more features, at {size} or less.</source>
      <translation>
        <numerusform>Ještě {n} příznak, s vahou {size}.</numerusform>
        <numerusform>Další {n} příznaky, s vahou nejvýše {size}.</numerusform>
        <numerusform>Dalších {n} příznaků, s vahou nejvýše {size}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more rows lack a value there and are skipped.</source>
      <translation>
        <numerusform>Ještě {n} řádku tam chybí hodnota, a je vynechán.</numerusform>
        <numerusform>Dalším {n} řádkům tam chybí hodnota, a jsou vynechány.</numerusform>
        <numerusform>Dalším {n} řádkům tam chybí hodnota, a jsou vynechány.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} vzor</numerusform>
        <numerusform>{n} vzory</numerusform>
        <numerusform>{n} vzorů</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points added</source>
      <translation>
        <numerusform>přidán {n} vzor</numerusform>
        <numerusform>přidány {n} vzory</numerusform>
        <numerusform>přidáno {n} vzorů</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points are selected.</source>
      <translation>
        <numerusform>Je vybrán {n} vzor.</numerusform>
        <numerusform>Jsou vybrány {n} vzory.</numerusform>
        <numerusform>Je vybráno {n} vzorů.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points moved</source>
      <translation>
        <numerusform>přesunut {n} vzor</numerusform>
        <numerusform>přesunuty {n} vzory</numerusform>
        <numerusform>přesunuto {n} vzorů</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points removed</source>
      <translation>
        <numerusform>odebrán {n} vzor</numerusform>
        <numerusform>odebrány {n} vzory</numerusform>
        <numerusform>odebráno {n} vzorů</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rows</source>
      <translation>
        <numerusform>{n} řádek</numerusform>
        <numerusform>{n} řádky</numerusform>
        <numerusform>{n} řádků</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rows are test rows.</source>
      <translation>
        <numerusform>{n} řádek je testovací.</numerusform>
        <numerusform>{n} řádky jsou testovací.</numerusform>
        <numerusform>{n} řádků je testovacích.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rows lack a value and are skipped.</source>
      <translation>
        <numerusform>{n} řádek je neúplný, a je proto vynechán.</numerusform>
        <numerusform>{n} řádky jsou neúplné, a jsou proto vynechány.</numerusform>
        <numerusform>{n} řádků je neúplných, a je proto vynecháno.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rows name no class and are skipped.</source>
      <translation>
        <numerusform>{n} řádek neuvádí třídu a je vynechán.</numerusform>
        <numerusform>{n} řádky neuvádějí třídu a jsou vynechány.</numerusform>
        <numerusform>{n} řádků neuvádí třídu a je vynecháno.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rows skipped</source>
      <translation>
        <numerusform>{n} řádek vynechán</numerusform>
        <numerusform>{n} řádky vynechány</numerusform>
        <numerusform>{n} řádků vynecháno</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} samples a class</source>
      <translation>
        <numerusform>{n} vzor na třídu</numerusform>
        <numerusform>{n} vzory na třídu</numerusform>
        <numerusform>{n} vzorů na třídu</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} sheets marked.</source>
      <translation>
        <numerusform>Opraven {n} list.</numerusform>
        <numerusform>Opraveny {n} listy.</numerusform>
        <numerusform>Opraveno {n} listů.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows</source>
      <translation>
        <numerusform>{n} testovací řádek</numerusform>
        <numerusform>{n} testovací řádky</numerusform>
        <numerusform>{n} testovacích řádků</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows are not listed.</source>
      <translation>
        <numerusform>{n} testovací řádek tu není uveden.</numerusform>
        <numerusform>{n} testovací řádky tu nejsou uvedeny.</numerusform>
        <numerusform>{n} testovacích řádků tu není uvedeno.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows are of a class with the prior 0 and are not judged.</source>
      <translation>
        <numerusform>{n} testovací řádek patří třídě s apriorní pravděpodobností 0 a nehodnotí se.</numerusform>
        <numerusform>{n} testovací řádky patří třídě s apriorní pravděpodobností 0 a nehodnotí se.</numerusform>
        <numerusform>{n} testovacích řádků patří třídě s apriorní pravděpodobností 0 a nehodnotí se.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows equal training rows of their class in every feature. Copies are no test of new data.</source>
      <translation>
        <numerusform>{n} testovací řádek se ve všech příznacích shoduje s trénovacím řádkem své třídy. Kopie nejsou zkouškou na nových datech.</numerusform>
        <numerusform>{n} testovací řádky se ve všech příznacích shodují s trénovacími řádky své třídy. Kopie nejsou zkouškou na nových datech.</numerusform>
        <numerusform>{n} testovacích řádků se ve všech příznacích shoduje s trénovacími řádky své třídy. Kopie nejsou zkouškou na nových datech.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows have no class, so they are decided but not judged.</source>
      <translation>
        <numerusform>{n} testovací řádek nemá třídu; je klasifikován, ale nehodnotí se.</numerusform>
        <numerusform>{n} testovací řádky nemají třídu; jsou klasifikovány, ale nehodnotí se.</numerusform>
        <numerusform>{n} testovacích řádků nemá třídu; jsou klasifikovány, ale nehodnotí se.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows lack a value and are skipped.</source>
      <translation>
        <numerusform>{n} testovacímu řádku chybí hodnota, a je vynechán.</numerusform>
        <numerusform>{n} testovacím řádkům chybí hodnota, a jsou vynechány.</numerusform>
        <numerusform>{n} testovacím řádkům chybí hodnota, a jsou vynechány.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} test rows repeat training rows</source>
      <translation>
        <numerusform>{n} testovací řádek je kopií trénovacího</numerusform>
        <numerusform>{n} testovací řádky jsou kopiemi trénovacích</numerusform>
        <numerusform>{n} testovacích řádků je kopií trénovacích</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} = {other}, so the squares cancel.</source>
      <translation>{one} = {other}, takže se kvadratické členy vyruší.</translation>
    </message>
    <message>
      <source>{one} and {other} differ in one direction only, and the means in no other.</source>
      <translation>{one} a {other} se liší jen v jednom směru a středy v žádném jiném.</translation>
    </message>
    <message>
      <source>{one} and {other} differ in one direction only, so just one square stays.</source>
      <translation>{one} a {other} se liší jen v jednom směru, takže zůstává jediný čtverec.</translation>
    </message>
    <message>
      <source>{one} is wider one way and {other} another, and the centre lies on the boundary.</source>
      <translation>{one} je širší v jednom směru a {other} v jiném, a hranice prochází svým středem.</translation>
    </message>
    <message>
      <source>{one} is wider one way and {other} another, so the squares differ in sign.</source>
      <translation>{one} je širší v jednom směru a {other} v jiném, takže se čtverce liší znaménkem.</translation>
    </message>
    <message>
      <source>{one} is wider one way and {other} another; in a third only the means differ.</source>
      <translation>{one} je širší v jednom směru a {other} ve druhém; ve třetím se liší jen středy.</translation>
    </message>
    <message>
      <source>{one} ≠ {other}, so the squares do not cancel.</source>
      <translation>{one} ≠ {other}, takže se kvadratické členy nevyruší.</translation>
    </message>
    <message>
      <source>{share} wrong</source>
      <translation>{share} chyb</translation>
    </message>
    <message>
      <source>{shown} of {total} features</source>
      <translation>příznaky: {shown}/{total}</translation>
    </message>
    <message>
      <source>{student} in “{name}” does not fit these choices, so its exercise would change. Choose another folder.</source>
      <translation>{student} v „{name}“ neodpovídá těmto volbám, takže by se úloha změnila. Zvolte jinou složku.</translation>
    </message>
    <message>
      <source>{student} is repeated, in lines {lines}.</source>
      <translation>{student} se opakuje, na řádcích {lines}.</translation>
    </message>
    <message>
      <source>{symbol} must be from 0 to 1.</source>
      <translation>{symbol} musí být od 0 do 1.</translation>
    </message>
    <message>
      <source>{title}: solution</source>
      <translation>{title}: řešení</translation>
    </message>
    <message>
      <source>{top} over {bottom},</source>
      <translation>{top} lomeno {bottom},</translation>
    </message>
    <message>
      <source>{vertical} against {horizontal}</source>
      <translation>Svisle {vertical}, vodorovně {horizontal}</translation>
    </message>
    <message>
      <source>{wide} &gt; {narrow}, so the square stays and there are two roots.</source>
      <translation>{wide} &gt; {narrow}, takže kvadratický člen zůstává a kořeny jsou dva.</translation>
    </message>
    <message>
      <source>{wide} is wider in two directions, and in the third only the means differ.</source>
      <translation>{wide} je širší ve dvou směrech a ve třetím se liší jen středy.</translation>
    </message>
    <message>
      <source>{wide} is wider in two directions, and in the third the classes do not differ.</source>
      <translation>{wide} je širší ve dvou směrech a ve třetím se třídy neliší.</translation>
    </message>
    <message>
      <source>{wide} is wider than {narrow} in every direction, so the boundary closes.</source>
      <translation>{wide} je ve všech směrech širší než {narrow}, takže je hranice uzavřená.</translation>
    </message>
    <message>
      <source>{wide} is wider, and {loser} is nowhere the better of the two.</source>
      <translation>{wide} je širší a {loser} není z obou tříd nikde ta lepší.</translation>
    </message>
    <message>
      <source>{wide} is wider, and {loser} is nowhere the more probable of the two.</source>
      <translation>{wide} je širší a {loser} není z obou tříd nikde ta pravděpodobnější.</translation>
    </message>
    <message>
      <source>{winner} is never worse than {loser}.</source>
      <translation>{winner} není nikde horší než {loser}.</translation>
    </message>
    <message>
      <source>{wrong} of {total} points wrong</source>
      <translation>chybně {wrong} z {total} vzorů</translation>
    </message>
    <message>
      <source>Δ is the Mahalanobis distance between the means.</source>
      <translation>Δ je Mahalanobisova vzdálenost středních hodnot.</translation>
    </message>
    <message>
      <source>Σ is impossible: every variance on its diagonal must be positive.</source>
      <translation>Taková Σ neexistuje: všechny rozptyly na diagonále musí být kladné.</translation>
    </message>
    <message>
      <source>Σ is impossible: it must be symmetric.</source>
      <translation>Taková Σ neexistuje: musí být symetrická.</translation>
    </message>
    <message>
      <source>Σ is impossible: its covariances are too large for its variances (|Σ| must be positive).</source>
      <translation>Taková Σ neexistuje: kovariance jsou vzhledem k rozptylům příliš velké (|Σ| musí být kladný).</translation>
    </message>
    <message>
      <source>Φ</source>
      <translation>Φ</translation>
    </message>
    <message>
      <source>Φ is the standard normal distribution function.</source>
      <translation>Φ je distribuční funkce normovaného normálního rozdělení.</translation>
    </message>
    <message>
      <source>Φ(z) is the probability that a normal value lies below its mean plus z standard deviations.</source>
      <translation>Φ(z) je pravděpodobnost, že normální veličina je menší než její střed plus z směrodatných odchylek.</translation>
    </message>
    <message>
      <source>λ{k}{i} is the loss of deciding {class_i} when the truth is {class_k}.</source>
      <translation>λ{k}{i} je ztráta při rozhodnutí pro {class_i}, je-li skutečnou třídou {class_k}.</translation>
    </message>
    <message>
      <source>λ{k}{i}: the truth is the row, the decision the column.</source>
      <translation>λ{k}{i}: řádek je skutečnost, sloupec rozhodnutí.</translation>
    </message>
    <message>
      <source>σ² is the average of the diagonal of that matrix.</source>
      <translation>σ² je průměr diagonály této matice.</translation>
    </message>
    <message>
      <source>σ²I</source>
      <translation>σ²I</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” are shown at first; you can switch to others at any time.</source>
      <translation>Nejprve se zobrazí „{first}“ a „{second}“; na jiné příznaky můžete kdykoli přepnout.</translation>
    </message>
    <message>
      <source>“{key}” is missing.</source>
      <translation>Klíč „{key}“ chybí.</translation>
    </message>
    <message>
      <source>“{key}” is unknown: it is misspelt, or needs a newer gdgui.</source>
      <translation>Klíč „{key}“ je neznámý: je v něm překlep, nebo vyžaduje novější gdgui.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>„{name}“</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <translation>Soubor „{name}“ už existuje. Chcete jej nahradit?</translation>
    </message>
    <message>
      <source>“{name}” already holds {files}.</source>
      <translation>Složka „{name}“ už obsahuje {files}.</translation>
    </message>
    <message>
      <source>“{name}” already holds {files}. Replace them?</source>
      <translation>Složka „{name}“ už obsahuje {files}. Chcete je nahradit?</translation>
    </message>
    <message>
      <source>“{name}” cannot be written ({reason}).</source>
      <translation>Soubor „{name}“ nelze zapsat ({reason}).</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: it is a folder or a device.</source>
      <translation>Do „{name}“ nelze zapisovat: je to složka nebo zařízení.</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: its folder does not exist.</source>
      <translation>Soubor „{name}“ nelze zapsat: jeho složka neexistuje.</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: its folder is read-only, or another program holds the file.</source>
      <translation>Soubor „{name}“ nelze zapsat: jeho složka je jen pro čtení, nebo jej používá jiný program.</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: the disk is full.</source>
      <translation>Soubor „{name}“ nelze zapsat: disk je plný.</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: the disk is read-only.</source>
      <translation>Soubor „{name}“ nelze zapsat: disk je jen pro čtení.</translation>
    </message>
    <message>
      <source>“{name}” cannot be written: the file is read-only.</source>
      <translation>Soubor „{name}“ nelze zapsat: je jen pro čtení.</translation>
    </message>
    <message>
      <source>“{name}” has been changed elsewhere since you opened or saved it.</source>
      <translation>Soubor „{name}“ byl od otevření nebo uložení změněn odjinud.</translation>
    </message>
    <message>
      <source>“{name}” has variant {number}, not “{variant}”; it is marked as variant {number}.</source>
      <translation>„{name}“ má variantu {number}, ne „{variant}“; hodnotí se jako varianta {number}.</translation>
    </message>
    <message>
      <source>“{name}” holds answers, which would be lost; rename it first.</source>
      <translation>„{name}“ obsahuje odpovědi, které by se ztratily; nejprve soubor přejmenujte.</translation>
    </message>
    <message>
      <source>“{name}” holds no exercise that can be marked.</source>
      <translation>„{name}“ neobsahuje žádnou úlohu, kterou lze opravit.</translation>
    </message>
    <message>
      <source>“{name}” holds pickled Python objects, which could run code and are never read; save it with astype(float) or astype(str).</source>
      <translation>„{name}“ obsahuje objekty Pythonu (pickle), které by mohly spustit kód, a proto se nikdy nečtou; uložte pole s astype(float) nebo astype(str).</translation>
    </message>
    <message>
      <source>“{name}” holds several classes; open it alone.</source>
      <translation>„{name}“ obsahuje několik tříd; otevřete ho samostatně.</translation>
    </message>
    <message>
      <source>“{name}” holds the open work. Choose another folder.</source>
      <translation>Ve složce „{name}“ je otevřená práce. Zvolte jinou složku.</translation>
    </message>
    <message>
      <source>“{name}” holds the open work. Choose another name.</source>
      <translation>Soubor „{name}“ obsahuje otevřenou práci. Zvolte jiný název.</translation>
    </message>
    <message>
      <source>“{name}” is given twice; each file is one class.</source>
      <translation>Soubor „{name}“ je zadán dvakrát; každý soubor je jedna třída.</translation>
    </message>
    <message>
      <source>“{name}” is not a deck; give the homework’s homework.gdeck.</source>
      <translation>„{name}“ není prezentace gdgui; zadejte homework.gdeck domácího úkolu.</translation>
    </message>
    <message>
      <source>“{name}” is not a folder.</source>
      <translation>„{name}“ není složka.</translation>
    </message>
    <message>
      <source>“{text}” has no meaning here.</source>
      <translation>„{text}“ zde nemá význam.</translation>
    </message>
    <message>
      <source>“{text}” is out of place.</source>
      <translation>„{text}“ na toto místo nepatří.</translation>
    </message>
    <message>
      <source>“{value}” is not a number; type it as 1.5, 1,5, 3/2, 80%, sqrt(3) or 10^6.</source>
      <translation>„{value}“ není číslo; zapište je jako 1.5, 1,5, 3/2, 80%, sqrt(3) nebo 10^6.</translation>
    </message>
    <message>
      <source>“{value}” is too large; the limit is {limit}.</source>
      <translation>Hodnota „{value}“ je příliš velká; limit je {limit}.</translation>
    </message>
    <message>
      <source>✓ right    → follows from earlier answers    ✗ wrong    ? unreadable</source>
      <translation>✓ správně    → plyne z dřívějších odpovědí    ✗ chybně    ? nečitelné</translation>
    </message>
  </context>
  <context>
    <name>scenes</name>
    <message>
      <source>- Judge a rule on points that it has not learnt from.
- Few points call for a simple model, even a wrong one.
- Shrinkage gives the models between the three cases.
- A picture of two features is not the whole problem.
- A computed error is only as good as its model.</source>
      <translation>- Pravidlo hodnoťte na vzorech, z nichž se neučilo.
- Málo vzorů si žádá jednoduchý model, třeba i nesprávný.
- Regularizace dává modely mezi třemi případy.
- Obrázek dvou příznaků není celá úloha.
- Vypočtená chyba je jen tak dobrá jako její model.</translation>
    </message>
    <message>
      <source>A Shared Tilted Σ</source>
      <translation>Společná natočená Σ</translation>
    </message>
    <message>
      <source>A class twenty times as common pushes the boundary towards the rare class’s mean.</source>
      <translation>Dvacetkrát častější třída odsune hranici ke střední hodnotě vzácné třídy.</translation>
    </message>
    <message>
      <source>A classifier scores x with one function gᵢ for each class, and picks the largest.</source>
      <translation>Klasifikátor ohodnotí x jednou funkcí gᵢ pro každou třídu a vybere největší.</translation>
    </message>
    <message>
      <source>A common stumble: this w is σ²(wᵢ − wⱼ). Scaling w does not move the line.</source>
      <translation>Častý zádrhel: toto w je σ²(wᵢ − wⱼ). Vynásobení w přímkou nepohne.</translation>
    </message>
    <message>
      <source>A full matrix has d(d + 1)/2 entries to estimate; a diagonal one has d.</source>
      <translation>Plná matice má d(d + 1)/2 prvků k odhadnutí, diagonální jen d.</translation>
    </message>
    <message>
      <source>A missing feature</source>
      <translation>Chybějící příznak</translation>
    </message>
    <message>
      <source>A narrow class beside a wide one.</source>
      <translation>Úzká třída vedle široké.</translation>
    </message>
    <message>
      <source>A picture shows two of the four features. On the sepals, a fifth of the flowers are wrong; they are ringed.</source>
      <translation>Obrázek ukazuje dva ze čtyř příznaků. Podle kališních lístků je pětina květů určena špatně; jsou zakroužkované.</translation>
    </message>
    <message>
      <source>A shared covariance keeps the boundary straight, but not at right angles to the line between the means.</source>
      <translation>Při společné kovarianční matici je hranicí přímka, ale ne kolmá na spojnici středních hodnot.</translation>
    </message>
    <message>
      <source>A shared matrix gives a line. Only case 3’s boundary can bend.</source>
      <translation>Společná matice dává přímku. Ohnout se může jen hranice 3. případu.</translation>
    </message>
    <message>
      <source>A single line takes equal matrices: only then do the quadratic terms cancel.</source>
      <translation>Jediná přímka vyžaduje stejné matice: jen tehdy se kvadratické členy vyruší.</translation>
    </message>
    <message>
      <source>A worked example</source>
      <translation>Početní příklad</translation>
    </message>
    <message>
      <source>About 68 % of the mass lies within σ of μ, and 95 % within 2σ. Narrow the bell until it is higher than 1: a density is not a probability.</source>
      <translation>Asi 68 % leží do vzdálenosti σ od μ a 95 % do 2σ. Zužte křivku, až přeroste 1: hustota není pravděpodobnost.</translation>
    </message>
    <message>
      <source>All classes are equal circles.</source>
      <translation>Všechny třídy jsou stejné kružnice.</translation>
    </message>
    <message>
      <source>All the points help to estimate one Σ, which pays when they are few. This is linear discriminant analysis.</source>
      <translation>Jedinou Σ pomáhají odhadnout všechny vzory, což se vyplatí, je-li jich málo. Jde o lineární diskriminační analýzu.</translation>
    </message>
    <message>
      <source>Along their long axis they overlap even more.</source>
      <translation>Podél své dlouhé osy se překrývají ještě víc.</translation>
    </message>
    <message>
      <source>Any increasing function f of the discriminants makes the same decisions.</source>
      <translation>Libovolná rostoucí funkce f diskriminačních funkcí rozhoduje stejně.</translation>
    </message>
    <message>
      <source>As for the paraboloid, but the means agree along x₃ too, so that feature is useless.</source>
      <translation>Jako u paraboloidu, ale podél x₃ se shodují i střední hodnoty, takže tento příznak je k ničemu.</translation>
    </message>
    <message>
      <source>As x moves, another function takes the lead.</source>
      <translation>Jak se x pohybuje, dostává se do vedení jiná funkce.</translation>
    </message>
    <message>
      <source>Ask when the angle is 90° after all: when the means lie along an axis of the ellipses.</source>
      <translation>Zeptejte se, kdy je úhel přece jen 90°: když střední hodnoty leží na ose elips.</translation>
    </message>
    <message>
      <source>Ask where the next boundary will fall. Press D for as many more draws as you like. Then press Ctrl+3: case 3’s ghosts, from the same points, scatter much farther.</source>
      <translation>Zeptejte se, kam padne další hranice. Klávesou D vylosujete další vzory. Pak stiskněte Ctrl+3: stopy 3. případu se ze stejných vzorů rozptýlí mnohem víc.</translation>
    </message>
    <message>
      <source>Ask whether squaring would do. It would not: logarithms can be negative, and there a square is not increasing.</source>
      <translation>Zeptejte se, zda by šlo umocnit na druhou. Nešlo: logaritmy mohou být záporné a tam druhá mocnina není rostoucí.</translation>
    </message>
    <message>
      <source>Ask which case the training error alone would pick. The two true matrices differ a little, so case 3 is the only right model, and still the worst choice.</source>
      <translation>Zeptejte se, který případ by vybrala samotná trénovací chyba. Skutečné matice se trochu liší, takže 3. případ je jediný správný model, a přesto nejhorší volba.</translation>
    </message>
    <message>
      <source>At 4σ apart it takes P(ω₁) = 0.9997 to bring x₀ to μ₂.</source>
      <translation>Při vzdálenosti 4σ dojde x₀ do μ₂ až pro P(ω₁) = 0.9997.</translation>
    </message>
    <message>
      <source>At P(ω₁) = 0.8 one hill is four times as high as the other, and the seam climbs the lower one.</source>
      <translation>Při P(ω₁) = 0.8 je jeden kopec čtyřikrát vyšší než druhý a šev stoupá po tom nižším.</translation>
    </message>
    <message>
      <source>At P(ω₁) = 0.9, x₀ has passed μ₂: even μ₂ itself lies in R₁.</source>
      <translation>Při P(ω₁) = 0.9 je x₀ už za μ₂: i samo μ₂ leží v R₁.</translation>
    </message>
    <message>
      <source>At S = 1 the conic has straightened into case 2’s line.</source>
      <translation>Při S = 1 se kuželosečka narovnala v přímku 2. případu.</translation>
    </message>
    <message>
      <source>Averages over the points estimate μ and Σ.</source>
      <translation>Průměry přes vzory jsou odhady μ a Σ.</translation>
    </message>
    <message>
      <source>BIC charges ln N for each parameter. It does not say which model is true, only which one these points can pay for.</source>
      <translation>BIC účtuje za každý parametr ln N. Neříká, který model je pravdivý, jen který si tyto vzory mohou dovolit.</translation>
    </message>
    <message>
      <source>Bayes needs the priors. Neyman–Pearson needs only a limit on false alarms, and minimax guards against the worst priors. Each is Bayes’ rule for some prior. Minimax has equal priors here only because the bells are equally wide.</source>
      <translation>Bayesovo pravidlo potřebuje apriorní pravděpodobnosti. Neymanovu–Pearsonovu stačí mez falešných poplachů a minimax chrání před nejhoršími apriorními pravděpodobnostmi. Každé z nich je Bayesovo pravidlo pro nějaké apriorní pravděpodobnosti. U minimaxu jsou zde stejné jen proto, že zvony jsou stejně široké.</translation>
    </message>
    <message>
      <source>Bayes’ rule needs the true $\mu_i$ and $\Sigma_i$. All we have is $n$ points a class.

$$\hat{\mu} = \frac{1}{n} \sum_k x_k \qquad \hat{\Sigma} = \frac{1}{n} \sum_k (x_k - \hat{\mu})(x_k - \hat{\mu})^T$$

- How far off is the classifier that they give?
- How can we tell, without the truth?
- Which model should we choose?</source>
      <translation>Bayesovo pravidlo potřebuje skutečné $\mu_i$ a $\Sigma_i$. My máme jen $n$ vzorů z každé třídy.

$$\hat{\mu} = \frac{1}{n} \sum_k x_k \qquad \hat{\Sigma} = \frac{1}{n} \sum_k (x_k - \hat{\mu})(x_k - \hat{\mu})^T$$

- Jak moc se mýlí klasifikátor, který z nich vznikne?
- Jak to poznat, když skutečnost neznáme?
- Který model zvolit?</translation>
    </message>
    <message>
      <source>Bayes’ rule puts the threshold where the two curves cross.</source>
      <translation>Bayesovo pravidlo klade práh do průsečíku obou křivek.</translation>
    </message>
    <message>
      <source>Before the first press, ask which way x₀ will move. Many say toward the likelier class.</source>
      <translation>Před prvním stiskem se zeptejte, kam se x₀ posune. Mnozí řeknou, že k pravděpodobnější třídě.</translation>
    </message>
    <message>
      <source>Both bounds lie above the exact error, and Chernoff’s is the tighter.</source>
      <translation>Oba horní odhady leží nad přesnou chybou a Chernoffův je těsnější.</translation>
    </message>
    <message>
      <source>Both classes are round. The tighter one wins inside a circle.</source>
      <translation>Obě třídy jsou kruhové. Užší z nich vítězí uvnitř kružnice.</translation>
    </message>
    <message>
      <source>Both forms of g change sign on the boundary, and are negative in R₂.</source>
      <translation>Oba tvary g mění na hranici znaménko a v R₂ jsou záporné.</translation>
    </message>
    <message>
      <source>Both hills have the same volume. Far from the means the wide one is always the higher, even behind the narrow one.</source>
      <translation>Oba kopce mají stejný objem. Daleko od středních hodnot je vždy vyšší ten široký, dokonce i za úzkým.</translation>
    </message>
    <message>
      <source>Both rules are lines; only the fitting differs. If the classes really are Gaussian, case 2 needs somewhat fewer points for the same error.</source>
      <translation>Obě pravidla jsou přímky; liší se jen způsob učení. Jsou-li třídy opravdu normální, stačí 2. případu ke stejné chybě o něco méně vzorů.</translation>
    </message>
    <message>
      <source>Both rules will classify the new point rightly. Ask whether it should then move either of them. Every point counts in μ and Σ, and a far one counts most. Logistic regression ignores a point of which it is already sure. Press V and drag the point to the wrong side: then both suffer.</source>
      <translation>Nový vzor obě pravidla zařadí správně. Zeptejte se, zda by pak měl některým z nich pohnout. Do μ a Σ se počítá každý vzor, a vzdálený nejvíc. Logistická regrese nedbá vzoru, kterým si už je jistá. Stiskněte V a přetáhněte vzor na špatnou stranu: pak utrpí obě.</translation>
    </message>
    <message>
      <source>But x may be anywhere on this line, so we integrate each density along it.</source>
      <translation>Jenže x může ležet kdekoli na této přímce, a tak podél ní každou hustotu zintegrujeme.</translation>
    </message>
    <message>
      <source>Case 1 as hills</source>
      <translation>1. případ jako kopce</translation>
    </message>
    <message>
      <source>Case 1 fits equal circles, case 2 equal ellipses, and case 3 gives each class its own.</source>
      <translation>1. případ prokládá stejné kružnice, 2. případ stejné elipsy a 3. případ dává každé třídě vlastní.</translation>
    </message>
    <message>
      <source>Case 1: Σᵢ = σ²I</source>
      <translation>1. případ: Σᵢ = σ²I</translation>
    </message>
    <message>
      <source>Case 1’s boundary</source>
      <translation>Hranice v 1. případě</translation>
    </message>
    <message>
      <source>Case 1’s boundary, d = 3</source>
      <translation>Hranice v 1. případě, d = 3</translation>
    </message>
    <message>
      <source>Case 2 again: the boundary slants, and x is nearer to μ₂ but belongs to ω₁.</source>
      <translation>Znovu případ 2: hranice je šikmá a x je blíže k μ₂, ale patří do ω₁.</translation>
    </message>
    <message>
      <source>Case 2 as hills</source>
      <translation>2. případ jako kopce</translation>
    </message>
    <message>
      <source>Case 2 estimates more numbers from the same points, and its true error is larger.</source>
      <translation>2. případ odhaduje z týchž vzorů více čísel a jeho skutečná chyba je větší.</translation>
    </message>
    <message>
      <source>Case 2: Σᵢ = Σ</source>
      <translation>2. případ: Σᵢ = Σ</translation>
    </message>
    <message>
      <source>Case 2’s boundary</source>
      <translation>Hranice ve 2. případě</translation>
    </message>
    <message>
      <source>Case 2’s boundary, d = 3</source>
      <translation>Hranice ve 2. případě, d = 3</translation>
    </message>
    <message>
      <source>Case 3 as hills</source>
      <translation>3. případ jako kopce</translation>
    </message>
    <message>
      <source>Case 3 makes no training mistake, and has the largest true error.</source>
      <translation>3. případ na trénovací množině nechybuje, a má přitom největší skutečnou chybu.</translation>
    </message>
    <message>
      <source>Case 3, d = 3: a cylinder</source>
      <translation>3. případ, d = 3: válec</translation>
    </message>
    <message>
      <source>Case 3, d = 3: a hyperboloid</source>
      <translation>3. případ, d = 3: hyperboloid</translation>
    </message>
    <message>
      <source>Case 3, d = 3: a pair of planes</source>
      <translation>3. případ, d = 3: dvojice rovin</translation>
    </message>
    <message>
      <source>Case 3, d = 3: a paraboloid</source>
      <translation>3. případ, d = 3: paraboloid</translation>
    </message>
    <message>
      <source>Case 3, d = 3: an ellipsoid</source>
      <translation>3. případ, d = 3: elipsoid</translation>
    </message>
    <message>
      <source>Case 3: a circle</source>
      <translation>3. případ: kružnice</translation>
    </message>
    <message>
      <source>Case 3: a hyperbola</source>
      <translation>3. případ: hyperbola</translation>
    </message>
    <message>
      <source>Case 3: a line</source>
      <translation>3. případ: přímka</translation>
    </message>
    <message>
      <source>Case 3: a parabola</source>
      <translation>3. případ: parabola</translation>
    </message>
    <message>
      <source>Case 3: an ellipse</source>
      <translation>3. případ: elipsa</translation>
    </message>
    <message>
      <source>Case 3: any Σᵢ</source>
      <translation>3. případ: libovolné Σᵢ</translation>
    </message>
    <message>
      <source>Case 3: crossing lines</source>
      <translation>3. případ: různoběžky</translation>
    </message>
    <message>
      <source>Case 3: parallel lines</source>
      <translation>3. případ: rovnoběžky</translation>
    </message>
    <message>
      <source>Choosing the case</source>
      <translation>Volba případu</translation>
    </message>
    <message>
      <source>Choosing the most probable class gives the fewest errors. Deeper colour means more certainty.</source>
      <translation>Volba nejpravděpodobnější třídy dává nejméně chyb. Sytější barva znamená větší jistotu.</translation>
    </message>
    <message>
      <source>Counting parameters</source>
      <translation>Počet parametrů</translation>
    </message>
    <message>
      <source>Discriminant functions</source>
      <translation>Diskriminační funkce</translation>
    </message>
    <message>
      <source>Drag a mean to change the slope, and move the prior to shift the curve. Logistic regression keeps this form and drops the Gaussians.</source>
      <translation>Tažením střední hodnoty změníte sklon, apriorní pravděpodobností křivku posunete. Logistická regrese si tento tvar ponechá a normální rozdělení zahodí.</translation>
    </message>
    <message>
      <source>Drag one handle a little, and the line bends.</source>
      <translation>Pohněte trochu jedním úchytem a přímka se prohne.</translation>
    </message>
    <message>
      <source>Drag to turn the hill. Every upright cut through it is a bell curve. A narrower Σ would make it higher, since the volume stays.</source>
      <translation>Tažením kopcem otočíte. Každý svislý řez je Gaussova křivka. Užší Σ by jej zvýšila, protože objem zůstává.</translation>
    </message>
    <message>
      <source>Drop the common denominator p(x): new numbers, the same regions.</source>
      <translation>Vynecháme společný jmenovatel p(x): nová čísla, stejné oblasti.</translation>
    </message>
    <message>
      <source>EM starts with a component at each of two random points.</source>
      <translation>EM začíná s komponentami ve dvou náhodných vzorech.</translation>
    </message>
    <message>
      <source>Each boundary is a piece of a conic. Four Gaussians already make intricate regions.</source>
      <translation>Každá hranice je částí kuželosečky. Už čtyři normální rozdělení tvoří složité oblasti.</translation>
    </message>
    <message>
      <source>Each boundary is a piece of one pair’s conic, and ends where a third class takes over.</source>
      <translation>Každá hranice je částí kuželosečky jedné dvojice tříd a končí tam, kde převládne třetí třída.</translation>
    </message>
    <message>
      <source>Each class is wider in one direction, and wins at both ends of it.</source>
      <translation>Každá třída je širší v jednom směru a vítězí na obou jeho koncích.</translation>
    </message>
    <message>
      <source>Each curve is a mean over many draws. Where it levels off is the model’s bias; its height above that level is the variance of the estimates.</source>
      <translation>Každá křivka je průměrem z mnoha výběrů. Hladina, na níž se ustálí, je vychýlení modelu; výška nad ní je daň za rozptyl odhadů.</translation>
    </message>
    <message>
      <source>Each density is multiplied by its prior.</source>
      <translation>Každá hustota se násobí svou apriorní pravděpodobností.</translation>
    </message>
    <message>
      <source>Each iteration shares the points among the components, and estimates them anew.</source>
      <translation>Každá iterace rozdělí vzory mezi komponenty a ty znovu odhadne.</translation>
    </message>
    <message>
      <source>Each mean is a template of its class. Drag one: every edge stays the perpendicular bisector of two means.</source>
      <translation>Každá střední hodnota je etalonem své třídy. Táhněte jednou z nich: každá hrana zůstává osou úsečky mezi dvěma středními hodnotami.</translation>
    </message>
    <message>
      <source>Each training point is its own nearest neighbour, so only leaving it out is fair. Place the probe to see who votes. At the slider’s far end nearly all points vote, and the error rises again.</source>
      <translation>Každý trénovací vzor je svým vlastním nejbližším sousedem, takže poctivé je jen jeho vynechání. Umístěte testovací vzor a uvidíte, kdo hlasuje. Na konci posuvníku hlasují téměř všechny vzory a chyba opět roste.</translation>
    </message>
    <message>
      <source>Edgar Anderson measured the flowers, and R. A. Fisher used them in 1936. Overlap in a picture need not mean that a problem is hard.</source>
      <translation>Květy změřil Edgar Anderson a R. A. Fisher je použil v roce 1936. Překryv na obrázku ještě neznamená, že je úloha těžká.</translation>
    </message>
    <message>
      <source>Eight points a class give each Σᵢ poorly. Blend it with the pooled Σ.</source>
      <translation>Osm vzorů určuje každou Σᵢ špatně. Smíchejme ji se společnou Σ.</translation>
    </message>
    <message>
      <source>Eight points, two classes and equal priors. Where is the boundary?</source>
      <translation>Osm vzorů, dvě třídy a stejné apriorní pravděpodobnosti. Kde je hranice?</translation>
    </message>
    <message>
      <source>Equal Round Classes</source>
      <translation>Stejné kruhové třídy</translation>
    </message>
    <message>
      <source>Equal ellipses: the quadratic term cancels, and the machine is linear.</source>
      <translation>Stejné elipsy: kvadratický člen se vyruší a stroj je lineární.</translation>
    </message>
    <message>
      <source>Equal ellipsoids, and a plane that slants across the line between the means.</source>
      <translation>Stejné elipsoidy a rovina, která protíná spojnici středních hodnot šikmo.</translation>
    </message>
    <message>
      <source>Equal spheres, and a plane at right angles to the line between the means.</source>
      <translation>Stejné koule a rovina kolmá na spojnici středních hodnot.</translation>
    </message>
    <message>
      <source>Equivalent forms</source>
      <translation>Ekvivalentní tvary</translation>
    </message>
    <message>
      <source>Estimate the means and the covariances, dividing by n.</source>
      <translation>Odhadneme střední hodnoty a kovarianční matice; dělíme n.</translation>
    </message>
    <message>
      <source>Estimates wander</source>
      <translation>Odhady kolísají</translation>
    </message>
    <message>
      <source>Estimating the Gaussians, choosing a model, and judging its errors</source>
      <translation>Odhad normálních rozdělení, volba modelu a posouzení jeho chyb</translation>
    </message>
    <message>
      <source>Even with one feature: the wide class wins on both sides of the narrow one.</source>
      <translation>I s jediným příznakem: široká třída vítězí po obou stranách úzké.</translation>
    </message>
    <message>
      <source>Every threshold on the likelihood ratio is one point of the ROC curve.</source>
      <translation>Každý práh věrohodnostního poměru je jedním bodem křivky ROC.</translation>
    </message>
    <message>
      <source>Fisher’s Iris</source>
      <translation>Fisherovy kosatce</translation>
    </message>
    <message>
      <source>Fisher’s direction</source>
      <translation>Fisherův směr</translation>
    </message>
    <message>
      <source>Five points a class are too few to show that the shapes differ.</source>
      <translation>Pět vzorů z každé třídy nestačí, aby se ukázalo, že se tvary liší.</translation>
    </message>
    <message>
      <source>Five points a class. Case 1 gets one wrong, yet its true error is close to the least possible.</source>
      <translation>Pět vzorů na třídu. 1. případ se u jednoho mýlí, a přesto je jeho skutečná chyba blízko nejmenší možné.</translation>
    </message>
    <message>
      <source>For homework: open a table of your own, hold out a third of its rows, and compare the three cases on them.</source>
      <translation>Za domácí úkol: otevřete vlastní tabulku, odložte třetinu řádků na testování a porovnejte na nich tři případy.</translation>
    </message>
    <message>
      <source>Four Classes</source>
      <translation>Čtyři třídy</translation>
    </message>
    <message>
      <source>Four classes</source>
      <translation>Čtyři třídy</translation>
    </message>
    <message>
      <source>Four points a class, and unequal covariances: the boundary is a parabola.</source>
      <translation>Čtyři vzory v každé třídě a různé kovarianční matice: hranicí je parabola.</translation>
    </message>
    <message>
      <source>From Bayes’ rule to the shape of the boundary
After Duda, Hart and Stork, *Pattern Classification*, chapter 2</source>
      <translation>Od Bayesova pravidla ke tvaru hranice
Podle knihy Duda, Hart a Stork, *Pattern Classification*, kapitola 2</translation>
    </message>
    <message>
      <source>From samples back to μ and Σ</source>
      <translation>Od vzorů zpět k μ a Σ</translation>
    </message>
    <message>
      <source>From the eight points to the parabola.</source>
      <translation>Od osmi vzorů k parabole.</translation>
    </message>
    <message>
      <source>G = 1 sets the covariances to 0, so the ellipses stand upright. Here that costs next to nothing.</source>
      <translation>G = 1 vynuluje kovariance, takže elipsy stojí zpříma. Zde to nestojí téměř nic.</translation>
    </message>
    <message>
      <source>Gaussian Discriminant Functions</source>
      <translation>Diskriminační funkce pro normální rozdělení</translation>
    </message>
    <message>
      <source>Give the class two minutes for the means and the matrices. Dividing by n − 1 gives a slightly different parabola.</source>
      <translation>Dejte posluchačům dvě minuty na střední hodnoty a matice. Dělení n − 1 dá trochu jinou parabolu.</translation>
    </message>
    <message>
      <source>Here the two agree. Only the marginal densities give the least error for every x₁.</source>
      <translation>Zde se oba postupy shodují. Nejmenší chybu pro každé x₁ však dávají jen marginální hustoty.</translation>
    </message>
    <message>
      <source>In R₁ both forms of g are positive.</source>
      <translation>V R₁ jsou oba tvary g kladné.</translation>
    </message>
    <message>
      <source>In space the boundaries are quadrics. These classes differ along x₁ only.</source>
      <translation>V prostoru jsou hranicemi kvadriky. Tyto třídy se liší jen ve směru x₁.</translation>
    </message>
    <message>
      <source>In the plane the models hardly differ in size. With a hundred features, case 3 needs more than a hundred points a class just to invert its matrices.</source>
      <translation>V rovině se modely velikostí téměř neliší. Při sto příznacích potřebuje 3. případ přes sto vzorů z každé třídy jen k tomu, aby matice šly invertovat.</translation>
    </message>
    <message>
      <source>In three dimensions the contours are ellipsoids and the boundary is a quadric surface.</source>
      <translation>Ve třech rozměrech jsou vrstevnicemi elipsoidy a hranicí je kvadrika.</translation>
    </message>
    <message>
      <source>Iris on Fisher’s axes</source>
      <translation>Kosatce na Fisherových osách</translation>
    </message>
    <message>
      <source>Iris on its worst pair</source>
      <translation>Kosatce na nejhorší dvojici příznaků</translation>
    </message>
    <message>
      <source>Iris on one of its best pairs</source>
      <translation>Kosatce na jedné z nejlepších dvojic příznaků</translation>
    </message>
    <message>
      <source>It fits the sigmoid’s w and w₀ directly. On Gaussian classes with a shared Σ it agrees with case 2.</source>
      <translation>Hledá w a w₀ sigmoidy přímo. Na normálně rozdělených třídách se společnou Σ souhlasí s 2. případem.</translation>
    </message>
    <message>
      <source>It lies on the edge between ellipse and hyperbola. The worked example is of this kind.</source>
      <translation>Leží na rozhraní mezi elipsou a hyperbolou. Početní příklad je tohoto druhu.</translation>
    </message>
    <message>
      <source>It meets the line between the means at x₀, at a right angle. The arrow shows w’s direction only.</source>
      <translation>Spojnici středních hodnot protíná v bodě x₀ pod pravým úhlem. Šipka ukazuje jen směr w.</translation>
    </message>
    <message>
      <source>It passes below. ω₁ is the more concentrated class, so it is denser at the midpoint.</source>
      <translation>Prochází níže. Třída ω₁ je soustředěnější, a má proto ve středu spojnice větší hustotu.</translation>
    </message>
    <message>
      <source>Its centre is not μ₁: it is pushed away from the other class.</source>
      <translation>Její střed není μ₁: je odsunut směrem od druhé třídy.</translation>
    </message>
    <message>
      <source>J is largest at w ∝ Σ⁻¹(μ₁ − μ₂).</source>
      <translation>J je největší pro w ∝ Σ⁻¹(μ₁ − μ₂).</translation>
    </message>
    <message>
      <source>Learning curves</source>
      <translation>Křivky učení</translation>
    </message>
    <message>
      <source>Learning from Data</source>
      <translation>Učení z dat</translation>
    </message>
    <message>
      <source>Leave-one-out judges each point by a rule made without it, and comes closer.</source>
      <translation>Vynechání jednoho vzoru hodnotí každý vzor pravidlem vytvořeným bez něj, a je proto blíž.</translation>
    </message>
    <message>
      <source>Let a student turn the line by its handle. The means are farthest apart at the start; J also asks for narrow classes. The best w is that of case 2.</source>
      <translation>Nechte studenta otáčet přímkou za úchyt. Střední hodnoty jsou nejdál od sebe na začátku; J ale žádá i úzké třídy. Nejlepší w je totéž jako ve 2. případě.</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>Logistická regrese</translation>
    </message>
    <message>
      <source>Lower P(ω₁) with the − key: the waist closes to a cone, and then parts into two sheets.</source>
      <translation>Snižujte P(ω₁) klávesou −: pas se sevře v kužel a pak se plocha rozdělí na dva díly.</translation>
    </message>
    <message>
      <source>Mahalanobis distance</source>
      <translation>Mahalanobisova vzdálenost</translation>
    </message>
    <message>
      <source>Mahalanobis distance is now Euclidean: the nearest mean wins. No decision has changed.</source>
      <translation>Mahalanobisova vzdálenost je teď eukleidovská: vyhrává nejbližší střední hodnota. Žádné rozhodnutí se nezměnilo.</translation>
    </message>
    <message>
      <source>Many expect 68 % inside r = 1. In the plane it is only 39 %, and less with every further feature.</source>
      <translation>Mnozí čekají uvnitř r = 1 68 %. V rovině je to jen 39 % a s každým dalším příznakem méně.</translation>
    </message>
    <message>
      <source>Minimax: the two shaded errors are equal, so this threshold errs 16 % of the time whatever the priors.</source>
      <translation>Minimax: obě vybarvené chyby jsou stejné, takže tento práh chybuje v 16 % při jakýchkoli apriorních pravděpodobnostech.</translation>
    </message>
    <message>
      <source>Minimum distance</source>
      <translation>Minimální vzdálenost</translation>
    </message>
    <message>
      <source>Minimum error</source>
      <translation>Minimální chyba</translation>
    </message>
    <message>
      <source>Minimum loss</source>
      <translation>Minimální ztráta</translation>
    </message>
    <message>
      <source>Mixtures</source>
      <translation>Směsi</translation>
    </message>
    <message>
      <source>Move the slider on: near 0.97 the seam passes the lower summit, and x₀ passes the mean.</source>
      <translation>Posuňte jezdec dál: u 0,97 přejde šev přes nižší vrchol a x₀ přes střední hodnotu.</translation>
    </message>
    <message>
      <source>Moving the threshold either way adds a wedge of area. The bounds need no regions, and so work in any dimension.</source>
      <translation>Posun prahu kterýmkoli směrem přidá klín plochy. Horní odhady nepotřebují oblasti, a fungují proto v každé dimenzi.</translation>
    </message>
    <message>
      <source>Naive Bayes</source>
      <translation>Naivní Bayes</translation>
    </message>
    <message>
      <source>Near the boundary the posteriors are almost equal: a toss of a coin.</source>
      <translation>U hranice jsou aposteriorní pravděpodobnosti téměř stejné: jako hod mincí.</translation>
    </message>
    <message>
      <source>Nearest neighbours</source>
      <translation>Nejbližší sousedé</translation>
    </message>
    <message>
      <source>Neither feature separates these classes well, but their difference does.</source>
      <translation>Žádný z příznaků tyto třídy dobře neodděluje, ale jejich rozdíl ano.</translation>
    </message>
    <message>
      <source>New points, a new boundary. The earlier ones stay as ghosts.</source>
      <translation>Nové vzory, nová hranice. Po dřívějších zůstávají stopy.</translation>
    </message>
    <message>
      <source>Neyman–Pearson: the most hits that 5 % of false alarms allow.</source>
      <translation>Neyman–Pearson: nejvíce zásahů při 5 % falešných poplachů.</translation>
    </message>
    <message>
      <source>No linear rule beats a coin here. Move the prior with + and −, and the cross opens into a hyperbola.</source>
      <translation>Žádné lineární pravidlo zde nepřekoná hod mincí. Klávesami + a − změňte apriorní pravděpodobnost a kříž se rozevře v hyperbolu.</translation>
    </message>
    <message>
      <source>No point says which cluster it is from, so EM alternates: share each point among the components (E), then estimate each component from its share (M). The likelihood never falls, but may stop at a poor maximum, so this is the best of several starts. BIC chose two components for ω₁ and one for ω₂.</source>
      <translation>U žádného vzoru nevíme, ze kterého shluku je, a tak EM střídá dva kroky: rozdělí každý vzor mezi komponenty (E) a každou komponentu odhadne z jejího podílu (M). Věrohodnost nikdy neklesá, ale může uváznout ve špatném maximu, proto jde o nejlepší z několika začátků. BIC zvolilo dvě komponenty pro ω₁ a jednu pro ω₂.</translation>
    </message>
    <message>
      <source>One Class Inside Another</source>
      <translation>Třída uvnitř třídy</translation>
    </message>
    <message>
      <source>One Feature</source>
      <translation>Jeden příznak</translation>
    </message>
    <message>
      <source>One Gaussian a class is the wrong model: each mean lies where there are no points, and only case 3 still tells the classes apart.</source>
      <translation>Jedno normální rozdělení na třídu je chybný model: střední hodnoty leží tam, kde žádné vzory nejsou, a třídy rozliší už jen 3. případ.</translation>
    </message>
    <message>
      <source>One far point drags case 2’s solid line, and hardly moves the logistic one.</source>
      <translation>Jediný vzdálený vzor strhne plnou přímku 2. případu a logistickou téměř nepohne.</translation>
    </message>
    <message>
      <source>One mean, and the same ellipse turned by 90°: the diagonals are ties.</source>
      <translation>Jedna střední hodnota a táž elipsa otočená o 90°: na úhlopříčkách je nerozhodně.</translation>
    </message>
    <message>
      <source>One pooled Σ gives equal ellipses.</source>
      <translation>Jedna společná Σ dává stejné elipsy.</translation>
    </message>
    <message>
      <source>One question runs through the lecture: if each class is a Gaussian, where should the boundary lie?</source>
      <translation>Celou přednáškou prochází jediná otázka: má-li každá třída normální rozdělení, kudy má vést hranice?</translation>
    </message>
    <message>
      <source>Only the diagonal of each Σᵢ is estimated: d numbers in place of d(d + 1)/2. The densities are wrong, but the decisions hardly change.</source>
      <translation>Z každé Σᵢ se odhaduje jen diagonála: d čísel místo d(d + 1)/2. Hustoty jsou špatně, ale rozhodnutí se téměř nemění.</translation>
    </message>
    <message>
      <source>Only the first two can be had in practice. Leave-one-out is nearly unbiased but noisy: draw again with D, and it falls on either side of the true error.</source>
      <translation>V praxi lze zjistit jen první dvě. Odhad s vynecháním jednoho vzoru je téměř nestranný, ale kolísá: vylosujte klávesou D nové vzory a padne na obě strany skutečné chyby.</translation>
    </message>
    <message>
      <source>Only the position along the line between the means matters. The other two directions decide nothing.</source>
      <translation>Záleží jen na poloze podél spojnice středních hodnot. Zbylé dva směry nerozhodují.</translation>
    </message>
    <message>
      <source>Only the ratio of the losses counts: with both at 5, the boundary is back at the crossing.</source>
      <translation>Záleží jen na poměru ztrát: jsou-li obě 5, hranice je zpět v průsečíku.</translation>
    </message>
    <message>
      <source>Only with an even larger prior does x₀ leave μ₂ behind.</source>
      <translation>Teprve při ještě větší P(ω₁) se x₀ dostane za μ₂.</translation>
    </message>
    <message>
      <source>Only x₁ was measured. Put the mean of x₂ in the gap, and x falls to ω₁.</source>
      <translation>Změřili jsme jen x₁. Dosadíme-li za x₂ průměr, připadne x třídě ω₁.</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Odlehlé vzory</translation>
    </message>
    <message>
      <source>Overfitting</source>
      <translation>Přeučení</translation>
    </message>
    <message>
      <source>Petals tell three species of iris apart (measured by E. Anderson; published by R. A. Fisher, 1936).</source>
      <translation>Korunní lístky rozliší tři druhy kosatců (měřil E. Anderson, publikoval R. A. Fisher, 1936).</translation>
    </message>
    <message>
      <source>Precise measurements outweigh prior belief. The shift goes with σ², so a quarter of σ gives a sixteenth.</source>
      <translation>Přesná měření převáží apriorní přesvědčení. Posun roste se σ², takže čtvrtinová σ dá šestnáctinu.</translation>
    </message>
    <message>
      <source>Press D for new samples: the estimate changes, and the truth does not. The second lecture starts here.</source>
      <translation>Klávesou D vylosujete nové vzory: odhad se změní, skutečnost ne. Zde začíná druhá přednáška.</translation>
    </message>
    <message>
      <source>Priors as heights</source>
      <translation>Apriorní pravděpodobnosti jako výšky</translation>
    </message>
    <message>
      <source>Priors in case 1, d = 1</source>
      <translation>Apriorní pravděpodobnosti v 1. případě, d = 1</translation>
    </message>
    <message>
      <source>Priors in case 1, d = 2</source>
      <translation>Apriorní pravděpodobnosti v 1. případě, d = 2</translation>
    </message>
    <message>
      <source>Priors in case 1, d = 3</source>
      <translation>Apriorní pravděpodobnosti v 1. případě, d = 3</translation>
    </message>
    <message>
      <source>Priors matter little for small σ²</source>
      <translation>Při malém σ² na P(ωᵢ) záleží málo</translation>
    </message>
    <message>
      <source>Priors shift the boundary, and leave its angle as it is.</source>
      <translation>Apriorní pravděpodobnosti hranici posunou, ale její úhel nezmění.</translation>
    </message>
    <message>
      <source>Priors shift the plane, and leave its slant as it is.</source>
      <translation>Apriorní pravděpodobnosti rovinu posunou, ale její sklon nezmění.</translation>
    </message>
    <message>
      <source>Projected on the line between the means, the classes overlap.</source>
      <translation>Po promítnutí na spojnici středních hodnot se třídy překrývají.</translation>
    </message>
    <message>
      <source>Read each shape off the diagonals: count where ω₁ is tighter, wider or the same. Here it is tighter once, and the same twice.</source>
      <translation>Každý tvar vyčtěte z diagonál: spočítejte, kde je ω₁ užší, širší a stejná. Zde je jednou užší a dvakrát stejná.</translation>
    </message>
    <message>
      <source>Read them as distance, a constant, a penalty for width, and the prior. Ask which can be dropped, and when.</source>
      <translation>Čtěte je jako vzdálenost, konstantu, penalizaci za šířku a apriorní pravděpodobnost. Zeptejte se, které lze vypustit a kdy.</translation>
    </message>
    <message>
      <source>Recall the three cases. Today we know the truth only because we draw the points ourselves; a dashed line always shows it.</source>
      <translation>Připomeňte tři případy. Skutečnost dnes známe jen proto, že vzory sami generujeme; vždy ji ukazuje čárkovaná čára.</translation>
    </message>
    <message>
      <source>Regions in pieces</source>
      <translation>Nesouvislé oblasti</translation>
    </message>
    <message>
      <source>Scale and shift: every number changes, and no region does.</source>
      <translation>Vynásobíme a posuneme: změní se každé číslo, ale žádná oblast.</translation>
    </message>
    <message>
      <source>Seen from above, a Gaussian is a set of ellipses.</source>
      <translation>Shora je normální rozdělení soustavou elips.</translation>
    </message>
    <message>
      <source>Setting g₁(x) = g₂(x) gives a parabola.</source>
      <translation>Z rovnosti g₁(x) = g₂(x) vyjde parabola.</translation>
    </message>
    <message>
      <source>Shrinkage</source>
      <translation>Regularizace</translation>
    </message>
    <message>
      <source>So far the Gaussians were given. From now on we have only points, and every estimate can be wrong.</source>
      <translation>Dosud byla rozdělení zadána. Odteď máme jen body a každý odhad se může mýlit.</translation>
    </message>
    <message>
      <source>Start from the posteriors.</source>
      <translation>Vyjdeme z aposteriorních pravděpodobností.</translation>
    </message>
    <message>
      <source>Start with the machine, not with probability: c scores go in, and the largest wins. Click anywhere to move x, and have the class call the winner first.</source>
      <translation>Začněte strojem, ne pravděpodobností: vstupuje c hodnot a největší vyhrává. Kliknutím přesuňte x a nechte posluchače vítěze nejdřív tipnout.</translation>
    </message>
    <message>
      <source>Stretch space until the ellipsoids are spheres, and this is case 1.</source>
      <translation>Natáhněte prostor tak, aby z elipsoidů byly koule, a máte 1. případ.</translation>
    </message>
    <message>
      <source>Take the estimated Gaussians as true. Their error gathers round the vertex, where they overlap most.</source>
      <translation>Berme odhadnutá rozdělení jako skutečná. Jejich chyba se soustředí kolem vrcholu, kde se nejvíc překrývají.</translation>
    </message>
    <message>
      <source>Take the logarithm: new numbers, the same regions.</source>
      <translation>Zlogaritmujeme: nová čísla, stejné oblasti.</translation>
    </message>
    <message>
      <source>Ten points a class give the solid boundary. The dashed one is the truth.</source>
      <translation>Deset vzorů z každé třídy dává plnou hranici. Čárkovaná je skutečná.</translation>
    </message>
    <message>
      <source>Terms that are the same for all classes decide nothing, and can be dropped.</source>
      <translation>Členy stejné pro všechny třídy o ničem nerozhodují a lze je vynechat.</translation>
    </message>
    <message>
      <source>The Gaussian discriminant</source>
      <translation>Diskriminační funkce pro normální rozdělení</translation>
    </message>
    <message>
      <source>The Worked Example</source>
      <translation>Početní příklad</translation>
    </message>
    <message>
      <source>The axes are the eigenvectors of Σ. The ellipses r = 1, 2, 3 hold 39, 86 and 99 %.</source>
      <translation>Osy jsou vlastní vektory Σ. Elipsy r = 1, 2, 3 obsahují 39, 86 a 99 %.</translation>
    </message>
    <message>
      <source>The best β is close to ½, so the bounds almost agree. Both are nearly four times the error.</source>
      <translation>Nejlepší β je blízko ½, proto se horní odhady téměř shodují. Oba jsou skoro čtyřnásobkem chyby.</translation>
    </message>
    <message>
      <source>The boundary on the floor is the shadow of the seam. The error is the volume of each hill that is buried in the other.</source>
      <translation>Hranice na podlaze je stínem švu. Chyba je objem, který má každý kopec schovaný v tom druhém.</translation>
    </message>
    <message>
      <source>The boundary shifts away from the likelier class, and never turns.</source>
      <translation>Hranice se posouvá od pravděpodobnější třídy, ale nikdy se neotáčí.</translation>
    </message>
    <message>
      <source>The classes are alike along x₃, so every level cuts the same ellipse.</source>
      <translation>Podél x₃ se třídy neliší, takže řezem v každé výšce je táž elipsa.</translation>
    </message>
    <message>
      <source>The classes differ along x₁ only, so x₂ plays no part.</source>
      <translation>Třídy se liší jen ve směru x₁, takže x₂ nehraje roli.</translation>
    </message>
    <message>
      <source>The computed error is only as good as the model. It can err either way; on real tables it is usually far too small. Trust the count.</source>
      <translation>Vypočtená chyba je jen tak dobrá jako model. Může se mýlit oběma směry; na skutečných datech bývá mnohem menší, než má být. Věřte počítání.</translation>
    </message>
    <message>
      <source>The curves cross. With many points only case 3 nears the least possible.</source>
      <translation>Křivky se kříží. Při mnoha vzorech se nejmenší možné chybě blíží jen 3. případ.</translation>
    </message>
    <message>
      <source>The density as a hill</source>
      <translation>Hustota jako kopec</translation>
    </message>
    <message>
      <source>The density is constant on ellipses around μ, where the Mahalanobis distance r is constant.</source>
      <translation>Hustota je konstantní na elipsách kolem μ, kde je konstantní Mahalanobisova vzdálenost r.</translation>
    </message>
    <message>
      <source>The dichotomizer</source>
      <translation>Dichotomizér</translation>
    </message>
    <message>
      <source>The ellipses lean, since the features are correlated. Naive Bayes supposes that they are independent.</source>
      <translation>Elipsy se naklánějí, protože příznaky jsou korelované. Naivní Bayes předpokládá, že jsou nezávislé.</translation>
    </message>
    <message>
      <source>The estimate (solid) is close to the truth (dashed), not equal.</source>
      <translation>Odhad (plně) je skutečnosti (čárkovaně) blízký, ale není jí roven.</translation>
    </message>
    <message>
      <source>The fitted Gaussians predict an error of 18 %, but we count 5 %: the model does not fit.</source>
      <translation>Proložená rozdělení předpovídají chybu 18 %, ale napočítáme 5 %: model neodpovídá datům.</translation>
    </message>
    <message>
      <source>The five pairs with a petal feature are level, at 6 % on new data. Fisher’s axes of all four reach 2 %.</source>
      <translation>Pět dvojic s příznakem korunních lístků je vyrovnaných, se 6 % na nových datech. Fisherovy osy ze všech čtyř mají 2 %.</translation>
    </message>
    <message>
      <source>The four terms at x add up to gᵢ in its full form, constant included.</source>
      <translation>Součet čtyř členů v bodě x je gᵢ v úplném tvaru, včetně konstanty.</translation>
    </message>
    <message>
      <source>The gap of 0.173 is (ln 2)/4, and all of it comes from the determinants.</source>
      <translation>Rozdíl 0,173 je (ln 2)/4 a celý pochází z determinantů.</translation>
    </message>
    <message>
      <source>The higher hill wins. Equal hills meet in a straight seam.</source>
      <translation>Vyhrává vyšší kopec. Stejné kopce se stýkají v přímém švu.</translation>
    </message>
    <message>
      <source>The hills are long, but still equal, so the seam is still straight.</source>
      <translation>Kopce jsou protáhlé, ale stále stejné, takže šev zůstává přímý.</translation>
    </message>
    <message>
      <source>The integral is hard, so we bound it. Chernoff takes the best β, Bhattacharyya β = ½.</source>
      <translation>Integrál je obtížný, a tak jej odhadneme shora. Chernoff volí nejlepší β, Bhattacharyya β = ½.</translation>
    </message>
    <message>
      <source>The least r wins. Beware: its square, r², is also called the Mahalanobis distance.</source>
      <translation>Vítězí nejmenší r. Pozor: Mahalanobisova vzdálenost se říká i druhé mocnině r².</translation>
    </message>
    <message>
      <source>The likelihood rises until EM converges, and the mixture gets no point wrong.</source>
      <translation>Věrohodnost roste, dokud EM nezkonverguje, a směs se nemýlí u žádného vzoru.</translation>
    </message>
    <message>
      <source>The logarithm of p(x|ωᵢ) P(ωᵢ) has four terms. Only the first depends on x.</source>
      <translation>Logaritmus p(x|ωᵢ) P(ωᵢ) má čtyři členy. Na x závisí jen první.</translation>
    </message>
    <message>
      <source>The mean of x₂ is typical of ω₁ alone, so filling it in invents evidence for ω₁. Drag the line, and have the class find where else the two decisions differ.</source>
      <translation>Průměr x₂ je typický jen pro ω₁, takže jeho doplněním si vymýšlíme důkaz pro ω₁. Táhněte přímkou a nechte studenty najít, kde jinde se obě rozhodnutí liší.</translation>
    </message>
    <message>
      <source>The means agree and only the spreads differ, so the boundary closes round the tighter class.</source>
      <translation>Střední hodnoty se shodují a liší se jen rozptyly, takže se hranice uzavře kolem užší třídy.</translation>
    </message>
    <message>
      <source>The means and the scale of “Priors in case 1, d = 2” again, but σ is a quarter as large.</source>
      <translation>Střední hodnoty i měřítko jsou jako u apriorních pravděpodobností pro d = 2, ale σ je čtvrtinové.</translation>
    </message>
    <message>
      <source>The means of c classes span at most c − 1 directions. On these axes the pooled Σ is I, so case 2 simply takes the nearest mean.</source>
      <translation>Střední hodnoty c tříd určují nejvýše c − 1 směrů. Na těchto osách je společná Σ rovna I, takže 2. případ prostě volí nejbližší střední hodnotu.</translation>
    </message>
    <message>
      <source>The narrow hill stands out of the wide one, so the seam runs all round it.</source>
      <translation>Úzký kopec vyčnívá ze širokého, takže šev vede kolem něj dokola.</translation>
    </message>
    <message>
      <source>The normal density, d = 1</source>
      <translation>Hustota normálního rozdělení, d = 1</translation>
    </message>
    <message>
      <source>The normal density, d = 2</source>
      <translation>Hustota normálního rozdělení, d = 2</translation>
    </message>
    <message>
      <source>The parabola seems to pass halfway between the means.</source>
      <translation>Zdá se, že parabola prochází uprostřed mezi středními hodnotami.</translation>
    </message>
    <message>
      <source>The peak stands at μ, and the bell is steepest σ to each side of it.</source>
      <translation>Vrchol leží v μ a nejstrmější je zvon ve vzdálenosti σ na obě strany.</translation>
    </message>
    <message>
      <source>The plane slides along the line between the means, and past μ₂.</source>
      <translation>Rovina se posouvá po spojnici středních hodnot až za μ₂.</translation>
    </message>
    <message>
      <source>The posterior is a sigmoid</source>
      <translation>Aposteriorní pravděpodobnost je sigmoida</translation>
    </message>
    <message>
      <source>The prior enters only through its logarithm, so the slider runs in log-odds.</source>
      <translation>Apriorní pravděpodobnost vstupuje jen přes logaritmus, proto má jezdec logaritmickou stupnici šancí.</translation>
    </message>
    <message>
      <source>The probability of error</source>
      <translation>Pravděpodobnost chyby</translation>
    </message>
    <message>
      <source>The quadratic term no longer cancels. This gᵢ differs from the full form by the constant ½d ln 2π.</source>
      <translation>Kvadratický člen se už nevyruší. Tato gᵢ se od úplného tvaru liší o konstantu ½d ln 2π.</translation>
    </message>
    <message>
      <source>The region Rᵢ is the set of all x at which gᵢ is the largest.</source>
      <translation>Oblast Rᵢ je množina všech x, pro která je gᵢ největší.</translation>
    </message>
    <message>
      <source>The same formula holds in any dimension.</source>
      <translation>Stejný vzorec platí v libovolné dimenzi.</translation>
    </message>
    <message>
      <source>The second form keeps the data apart from the priors: the likelihood ratio is compared with a threshold.</source>
      <translation>Druhý tvar odděluje data od apriorních pravděpodobností: věrohodnostní poměr se porovnává s prahem.</translation>
    </message>
    <message>
      <source>The shaded area is the error. No rule has a smaller one than Bayes’ rule.</source>
      <translation>Vystínovaná plocha je chyba. Žádné pravidlo ji nemá menší než Bayesovo.</translation>
    </message>
    <message>
      <source>The tails of the wider bell always win in the end. Ask whether that is sensible if x is a height.</source>
      <translation>Chvosty širší křivky nakonec vždy vyhrají. Zeptejte se, zda to dává smysl, je-li x tělesná výška.</translation>
    </message>
    <message>
      <source>The training error counts the one ringed point. It flatters: the same points made the rule and judge it.</source>
      <translation>Trénovací chyba počítá jediný zakroužkovaný vzor. Lichotí: tytéž vzory pravidlo vytvořily i hodnotí.</translation>
    </message>
    <message>
      <source>The true error has its minimum on the way.</source>
      <translation>Skutečná chyba má minimum mezi oběma konci.</translation>
    </message>
    <message>
      <source>The true error stays above the least possible: that is the price of estimating.</source>
      <translation>Skutečná chyba zůstává nad nejmenší možnou: to je cena za odhadování.</translation>
    </message>
    <message>
      <source>The two lines agree. What if ω₂ gets one more point, far out on its own side?</source>
      <translation>Obě přímky se shodují. Co když ω₂ dostane další vzor, daleko na své vlastní straně?</translation>
    </message>
    <message>
      <source>The variances agree along x₁ and differ along x₂: x₁² cancels, and x₂² stays.</source>
      <translation>Rozptyly se shodují ve směru x₁ a liší ve směru x₂: x₁² se vyruší a x₂² zůstane.</translation>
    </message>
    <message>
      <source>The variances agree along x₃ only, so the bowl opens along x₃.</source>
      <translation>Rozptyly se shodují jen ve směru x₃, a tak se miska otevírá podél x₃.</translation>
    </message>
    <message>
      <source>The vertex is not the midpoint</source>
      <translation>Vrchol není středem spojnice</translation>
    </message>
    <message>
      <source>The wider class wins on both sides of the narrow one, so its region comes in two pieces.</source>
      <translation>Širší třída vítězí po obou stranách úzké, takže její oblast má dvě části.</translation>
    </message>
    <message>
      <source>The worked example, step by step</source>
      <translation>Početní příklad krok za krokem</translation>
    </message>
    <message>
      <source>The worked example’s error</source>
      <translation>Chyba v početním příkladu</translation>
    </message>
    <message>
      <source>There P(ω₁) = 0.9997 brought x₀ to μ₂. Here it moves x₀ only a sixteenth as far.</source>
      <translation>Tam P(ω₁) = 0.9997 posunula x₀ až do μ₂. Zde jej posune jen o šestnáctinu této vzdálenosti.</translation>
    </message>
    <message>
      <source>These means are 4σ apart.</source>
      <translation>Tyto střední hodnoty jsou od sebe 4σ.</translation>
    </message>
    <message>
      <source>These points were drawn from the dashed Gaussian.</source>
      <translation>Tyto vzory byly vygenerovány z čárkovaného normálního rozdělení.</translation>
    </message>
    <message>
      <source>These weights and thresholds are the whole linear machine.</source>
      <translation>Tyto váhy a prahy tvoří celý lineární stroj.</translation>
    </message>
    <message>
      <source>They are the contours of a hill whose volume is 1.</source>
      <translation>Jsou to vrstevnice kopce o objemu 1.</translation>
    </message>
    <message>
      <source>They scatter round the truth, and most where there are no points.</source>
      <translation>Kolísají kolem skutečné hranice, nejvíc tam, kde nejsou žádné vzory.</translation>
    </message>
    <message>
      <source>Think of ω₁ as an illness that must not be missed. The first index of λ is the truth here; Duda, Hart and Stork write it the other way round.</source>
      <translation>Představte si ω₁ jako nemoc, kterou nesmíme přehlédnout. První index λ je zde skutečná třída; Duda, Hart a Stork používají opačné pořadí.</translation>
    </message>
    <message>
      <source>This is quadratic discriminant analysis. In each of the next scenes, let the class sketch the boundary from the ellipses before you press.</source>
      <translation>To je kvadratická diskriminační analýza. V každé z dalších scén nechte posluchače před stiskem načrtnout hranici podle elips.</translation>
    </message>
    <message>
      <source>This is regularised discriminant analysis. Drag along the chart to set S. Without the truth, leave-one-out must pick it.</source>
      <translation>Jde o regularizovanou diskriminační analýzu. S nastavíte tažením v grafu. Bez znalosti skutečnosti je musí vybrat vynechání jednoho vzoru.</translation>
    </message>
    <message>
      <source>This is the error if these Gaussians were true. From four points a class they surely are not; the second lecture takes that up.</source>
      <translation>Toto je chyba, kdyby tato rozdělení byla skutečná. Ze čtyř vzorů na třídu jistě nejsou; tím se zabývá druhá přednáška.</translation>
    </message>
    <message>
      <source>This is the map of the rest of the lecture. Each case contains the one before it.</source>
      <translation>Toto je mapa zbytku přednášky. Každý případ zahrnuje ten předchozí.</translation>
    </message>
    <message>
      <source>Three Features</source>
      <translation>Tři příznaky</translation>
    </message>
    <message>
      <source>Three cases, the same points</source>
      <translation>Tři případy, stejné vzory</translation>
    </message>
    <message>
      <source>Three clouds of points, in different places but of much the same shape.</source>
      <translation>Tři shluky vzorů na různých místech, ale téměř stejného tvaru.</translation>
    </message>
    <message>
      <source>Three errors</source>
      <translation>Tři chyby</translation>
    </message>
    <message>
      <source>Three pairs tie for first place by leave-one-out. With 200 features there are 19,900 pairs, and one will look good by chance. So the pair is picked again without the points that judge it, which leaves five pairs level.</source>
      <translation>Při vynechání jednoho vzoru se o první místo dělí tři dvojice. Při 200 příznacích je dvojic 19 900 a některá bude vypadat dobře náhodou. Proto se dvojice vybírá znovu bez vzorů, které ji hodnotí, a pět dvojic pak vyjde stejně.</translation>
    </message>
    <message>
      <source>Three questions</source>
      <translation>Tři otázky</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Prahy</translation>
    </message>
    <message>
      <source>Tighter three times. Drag to turn the view.</source>
      <translation>Třikrát užší. Tažením pohled otočíte.</translation>
    </message>
    <message>
      <source>Tighter twice and the same once, and the means differ along that last axis.</source>
      <translation>Dvakrát užší a jednou stejná, přičemž střední hodnoty se liší právě podél této osy.</translation>
    </message>
    <message>
      <source>To the left of the crossing it grows too.</source>
      <translation>Vlevo od průsečíku chyba roste také.</translation>
    </message>
    <message>
      <source>Turn and stretch the plane until the ellipses are circles: case 2 becomes case 1.</source>
      <translation>Otočme a natáhněme rovinu, až budou z elips kružnice: z případu 2 se stane případ 1.</translation>
    </message>
    <message>
      <source>Turn the view until the plane is seen edge on: it is the last picture again.</source>
      <translation>Otočte pohled, až uvidíte rovinu z boku: je to znovu předchozí obrázek.</translation>
    </message>
    <message>
      <source>Turn the view until you look along the seam: it runs with the hills’ length rather than square to the line between them.</source>
      <translation>Otočte pohled tak, abyste se dívali podél švu: vede spíš podél kopců než kolmo na jejich spojnici.</translation>
    </message>
    <message>
      <source>Two axes get 3 flowers wrong, as case 2 does on all four features. The first holds 99 % of the separation.</source>
      <translation>Dvě osy určí špatně 3 květy, stejně jako 2. případ na všech čtyřech příznacích. První nese 99 % oddělení.</translation>
    </message>
    <message>
      <source>Two classes need one function, g = g₁ − g₂. Its sign decides, and its zero level is the boundary.</source>
      <translation>Dvěma třídám stačí jedna funkce g = g₁ − g₂. Rozhoduje její znaménko a hranice leží tam, kde je nulová.</translation>
    </message>
    <message>
      <source>Two equal ellipses.</source>
      <translation>Dvě stejné elipsy.</translation>
    </message>
    <message>
      <source>Two equal round classes.</source>
      <translation>Dvě stejné kruhové třídy.</translation>
    </message>
    <message>
      <source>Two equally round classes, and a straight boundary between them.</source>
      <translation>Dvě stejné kruhové třídy a mezi nimi přímá rozhodovací hranice.</translation>
    </message>
    <message>
      <source>Unequal losses move the threshold to the right, and the error grows.</source>
      <translation>Nestejné ztráty posunou práh doprava a chyba vzroste.</translation>
    </message>
    <message>
      <source>Unlike the weights wᵢ, this w is not divided by σ².</source>
      <translation>Na rozdíl od vah wᵢ se toto w nedělí σ².</translation>
    </message>
    <message>
      <source>Very Unequal Priors</source>
      <translation>Velmi různé apriorní pravděpodobnosti</translation>
    </message>
    <message>
      <source>What is left is a linear machine, with weights wᵢ and thresholds wᵢ₀.</source>
      <translation>Zbývá lineární stroj s vahami wᵢ a prahy wᵢ₀.</translation>
    </message>
    <message>
      <source>What is left is a quadratic equation in x₁, and its two roots are the two lines.</source>
      <translation>Zbude kvadratická rovnice v x₁ a její dva kořeny jsou ony dvě přímky.</translation>
    </message>
    <message>
      <source>What to remember</source>
      <translation>Co si zapamatovat</translation>
    </message>
    <message>
      <source>What we assume about the covariance matrices decides the boundary’s shape.</source>
      <translation>Tvar hranice závisí na tom, co předpokládáme o kovariančních maticích.</translation>
    </message>
    <message>
      <source>Whatever we decide at x, we are wrong with probability 1 − P(ωᵢ|x). So the largest posterior makes the error least at every point.</source>
      <translation>Ať v x rozhodneme jakkoli, mýlíme se s pravděpodobností 1 − P(ωᵢ|x). Největší aposteriorní pravděpodobnost tedy dává nejmenší chybu v každém bodě.</translation>
    </message>
    <message>
      <source>When no Gaussian fits</source>
      <translation>Když normální rozdělení nesedí</translation>
    </message>
    <message>
      <source>Where naive Bayes fails</source>
      <translation>Kde naivní Bayesův klasifikátor selže</translation>
    </message>
    <message>
      <source>Where three regions meet, three discriminants are equal. Drag a mean and watch pieces come and go.</source>
      <translation>Kde se stýkají tři oblasti, rovnají se tři diskriminační funkce. Táhněte střední hodnotou a sledujte, jak části vznikají a mizí.</translation>
    </message>
    <message>
      <source>Whitening</source>
      <translation>Bělení</translation>
    </message>
    <message>
      <source>With a shared variance, g₁ − g₂ is linear, and the posterior is its logistic function.</source>
      <translation>Při společném rozptylu je g₁ − g₂ lineární a aposteriorní pravděpodobnost je jeho logistickou funkcí.</translation>
    </message>
    <message>
      <source>With equal priors it still passes through the midpoint.</source>
      <translation>Při stejných P(ωᵢ) stále prochází středem spojnice.</translation>
    </message>
    <message>
      <source>With equal priors the hills are equally high.</source>
      <translation>Při stejných apriorních pravděpodobnostech jsou kopce stejně vysoké.</translation>
    </message>
    <message>
      <source>With equal priors the logarithm is 0, so x₀ is the midpoint.</source>
      <translation>Při stejných apriorních pravděpodobnostech je logaritmus 0, takže x₀ je střed spojnice.</translation>
    </message>
    <message>
      <source>With equal priors the nearest mean wins. This is template matching, and the regions are Voronoi cells.</source>
      <translation>Při stejných P(ωᵢ) vítězí nejbližší střední hodnota. Jde o porovnávání s etalony a oblasti jsou Voroného buňky.</translation>
    </message>
    <message>
      <source>With equal priors x₀ is halfway between the means.</source>
      <translation>Při stejných P(ωᵢ) leží x₀ uprostřed mezi středními hodnotami.</translation>
    </message>
    <message>
      <source>With few points the simplest model has the least true error, on average over many draws.</source>
      <translation>Při málo vzorech má v průměru přes mnoho výběrů nejmenší skutečnou chybu nejjednodušší model.</translation>
    </message>
    <message>
      <source>With k = 1 the nearest point decides: no training mistake, and a poor true error.</source>
      <translation>Při k = 1 rozhoduje nejbližší vzor: žádná trénovací chyba, ale velká skutečná.</translation>
    </message>
    <message>
      <source>With k = 15 it is almost as good as the Gaussian rule, and assumes no shape.</source>
      <translation>Při k = 15 se téměř vyrovná gaussovskému pravidlu, a přitom nepředpokládá žádný tvar.</translation>
    </message>
    <message>
      <source>With k = 5 the stray points are outvoted: the islands go, and the true error falls.</source>
      <translation>Při k = 5 jsou zbloudilé vzory přehlasovány: ostrůvky zmizí a skutečná chyba klesne.</translation>
    </message>
    <message>
      <source>With one Gaussian a class, 5 % of the points are wrong. Give ω₁ one for each cluster.</source>
      <translation>S jedním normálním rozdělením na třídu je 5 % vzorů chybně. Dejme třídě ω₁ jedno na každý shluk.</translation>
    </message>
    <message>
      <source>With one round covariance and equal priors, the boundary bisects the line between the means.</source>
      <translation>Při jedné kruhové kovarianční matici a stejných apriorních pravděpodobnostech hranice půlí spojnici středních hodnot.</translation>
    </message>
    <message>
      <source>With sixty, no doubt is left.</source>
      <translation>Při šedesáti už není pochyb.</translation>
    </message>
    <message>
      <source>With ten, the evidence still does not pay for more parameters.</source>
      <translation>Ani při deseti vzorech se další parametry nevyplatí.</translation>
    </message>
    <message>
      <source>With twenty, case 3 takes the lead.</source>
      <translation>Při dvaceti se ujímá vedení 3. případ.</translation>
    </message>
    <message>
      <source>With λ₁₂ = 5, missing ω₁ costs five times as much as missing ω₂, so R₁ grows beyond the crossing.</source>
      <translation>Při λ₁₂ = 5 stojí přehlédnutí ω₁ pětkrát víc než přehlédnutí ω₂, a tak R₁ sahá až za průsečík.</translation>
    </message>
    <message>
      <source>Without the correlation, the true error is more than four times as large.</source>
      <translation>Bez korelace je skutečná chyba více než čtyřnásobná.</translation>
    </message>
    <message>
      <source>W₁ − W₂ has eigenvalues of both signs. The far branch lies where there are hardly any data, so do not trust it.</source>
      <translation>W₁ − W₂ má vlastní čísla obou znamének. Vzdálená větev leží tam, kde téměř nejsou data, proto jí nevěřte.</translation>
    </message>
    <message>
      <source>W₁ − W₂ is negative definite. Ask who wins far to the left, behind ω₁.</source>
      <translation>W₁ − W₂ je negativně definitní. Zeptejte se, kdo vyhrává daleko vlevo, za ω₁.</translation>
    </message>
    <message>
      <source>XOR: Two Clusters a Class</source>
      <translation>XOR: dva shluky v každé třídě</translation>
    </message>
    <message>
      <source>r counts standard deviations in the direction of x. Books differ on whether r or r² is “the” distance; both decide alike.</source>
      <translation>r počítá směrodatné odchylky ve směru k x. Knihy se liší v tom, zda je vzdáleností r, nebo r²; obě rozhodují stejně.</translation>
    </message>
    <message>
      <source>x is nearer to μ₂, yet it belongs to ω₁: it lies along ω₁’s long axis.</source>
      <translation>x je blíže k μ₂, a přesto patří do ω₁: leží ve směru její hlavní osy.</translation>
    </message>
    <message>
      <source>xᵀx is not small; it is merely the same for every class. That is why a quadratic expression gives a linear rule.</source>
      <translation>xᵀx není malé; je jen stejné pro všechny třídy. Proto z kvadratického výrazu vznikne lineární pravidlo.</translation>
    </message>
    <message>
      <source>x₀ moves away from the likelier class.</source>
      <translation>x₀ se vzdaluje od pravděpodobnější třídy.</translation>
    </message>
    <message>
      <source>x₂ has the same distribution in both classes, so alone it is useless. It helps by cancelling the noise in x₁, and naive Bayes cannot see that.</source>
      <translation>x₂ má v obou třídách stejné rozdělení, takže sám je k ničemu. Pomáhá tím, že ruší šum v x₁, a to naivní klasifikátor nevidí.</translation>
    </message>
    <message>
      <source>x₂² cancels because both classes have the variance 2 along x₂. The commonest slip is to drop ln|Σᵢ|, as in cases 1 and 2.</source>
      <translation>x₂² se odečte, protože obě třídy mají podél x₂ rozptyl 2. Nejčastější chybou je vypustit ln|Σᵢ| jako v 1. a 2. případě.</translation>
    </message>
    <message>
      <source>Σ⁻¹ turns w, so the boundary is not at right angles to the line between the means.</source>
      <translation>Σ⁻¹ otočí w, takže hranice není kolmá na spojnici středních hodnot.</translation>
    </message>
    <message>
      <source>Σ₁ and Σ₂ differ, so this is case 3.</source>
      <translation>Σ₁ a Σ₂ se liší, jde tedy o 3. případ.</translation>
    </message>
    <message>
      <source>Φ holds the eigenvectors of Σ, and Λ its eigenvalues. Ask what the angle will be before you press. Y goes back and forth.</source>
      <translation>Φ obsahuje vlastní vektory Σ a Λ její vlastní čísla. Před stiskem se zeptejte, jaký bude úhel. Klávesa Y přepíná tam a zpět.</translation>
    </message>
    <message>
      <source>λₖᵢ is the loss of deciding ωᵢ when the truth is ωₖ; Duda, Hart and Stork call it λᵢₖ. Choose the least expected loss.</source>
      <translation>λₖᵢ je ztráta za rozhodnutí pro ωᵢ, když platí ωₖ; Duda, Hart a Stork ji značí λᵢₖ. Volíme nejmenší střední ztrátu.</translation>
    </message>
    <message>
      <source>μ places the bell and σ sets its width.</source>
      <translation>μ určuje polohu zvonu a σ jeho šířku.</translation>
    </message>
    <message>
      <source>ω₁ has two clusters. Its mean falls between them, where it has no points.</source>
      <translation>ω₁ má dva shluky. Její střední hodnota padne mezi ně, kde žádné vzory nemá.</translation>
    </message>
    <message>
      <source>ω₁ is tighter in every direction, so it wins inside a closed surface.</source>
      <translation>ω₁ je užší ve všech směrech, takže vítězí uvnitř uzavřené plochy.</translation>
    </message>
    <message>
      <source>ω₁ is tighter in every direction, so its region is closed.</source>
      <translation>ω₁ je užší ve všech směrech, takže její oblast je omezená.</translation>
    </message>
    <message>
      <source>ω₁ is tighter in two directions and wider in the third.</source>
      <translation>ω₁ je ve dvou směrech užší a ve třetím širší.</translation>
    </message>
    <message>
      <source>ω₂ has the most mass on the line, and wins. Filling in the mean chose ω₁.</source>
      <translation>ω₂ má na přímce nejvíc hmoty a vyhrává. Po dosazení průměru vyšla ω₁.</translation>
    </message>
  </context>
</TS>
