<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>%1%2 %</source>
        <translation>%1%2 %</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>scharf</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Input limits</source>
        <translation>Eingabegrenzen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Total degree</source>
        <translation>Gesamtgrad</translation>
    </message>
    <message>
        <source>Certified error</source>
        <translation>Zertifizierter Fehler</translation>
    </message>
    <message>
        <source>Stable neurons</source>
        <translation>Stabile Neuronen</translation>
    </message>
    <message>
        <source>in layer %1</source>
        <translation>in Schicht %1</translation>
    </message>
    <message>
        <source>Neurons that changed most</source>
        <translation>Am stärksten veränderte Neuronen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>Degree A</source>
        <translation>Grad A</translation>
    </message>
    <message>
        <source>Degree B</source>
        <translation>Grad B</translation>
    </message>
    <message>
        <source>its floor Σ &lt;i&gt;C&lt;/i&gt;/δ</source>
        <translation>Untergrenze Σ &lt;i&gt;C&lt;/i&gt;/δ</translation>
    </message>
    <message>
        <source>first %1 samples</source>
        <translation>erste %1 Stichproben</translation>
    </message>
    <message>
        <source>iteration %1, not the best</source>
        <translation>Iteration %1, nicht die beste</translation>
    </message>
    <message>
        <source>survey without errors</source>
        <translation>Erkundung ohne Fehler</translation>
    </message>
    <message>
        <source>iteration %1, no guarantee</source>
        <translation>Iteration %1, keine Garantie</translation>
    </message>
    <message>
        <source>total Σ &lt;i&gt;C&lt;/i&gt;/ε</source>
        <translation>gesamt Σ &lt;i&gt;C&lt;/i&gt;/ε</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>angezeigt</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>This whole file is translated by a language model, and not reviewed by a native speaker.</translatorcomment>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>%1 off the scale</source>
        <translation>%1 außerhalb der Skala</translation>
    </message>
    <message>
        <source>Layer, with its neurons sorted</source>
        <translation>Schicht, Neuronen sortiert</translation>
    </message>
    <message>
        <source>Potential ranges</source>
        <translation>Potentialbereiche</translation>
    </message>
    <message>
        <source>Width &lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;</source>
        <translation>Breite &lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;</translation>
    </message>
    <message>
        <source>%1 zeros left out</source>
        <translation>Nullen ausgelassen: %1</translation>
    </message>
    <message>
        <source>Lipschitz constants</source>
        <translation>Lipschitz-Konstanten</translation>
    </message>
    <message>
        <source>Constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>Konstante &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Error allocation</source>
        <translation>Fehlerzuteilung</translation>
    </message>
    <message>
        <source>Error ε</source>
        <translation>Fehler ε</translation>
    </message>
    <message>
        <source>%1 stable left out</source>
        <translation>stabile ausgelassen: %1</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergenz</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>best: %1 in iteration %2</source>
        <translation>Bestwert: %1 in Iteration %2</translation>
    </message>
    <message>
        <source>certified run</source>
        <translation>zertifizierter Lauf</translation>
    </message>
    <message>
        <source>Cost against coverage</source>
        <translation>Kosten nach Abdeckung</translation>
    </message>
    <message>
        <source>Coverage in %</source>
        <translation>Abdeckung in %</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2.</source>
        <translation>%1: Der Name muss eine dieser Endungen haben: %2.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>The figure&apos;s text leaves no room for its data. Choose a larger size or a smaller font.</source>
        <translation>Der Text der Abbildung lässt keinen Platz für die Daten. Wählen Sie ein größeres Format oder eine kleinere Schrift.</translation>
    </message>
    <message>
        <source>Potential &lt;i&gt;z&lt;/i&gt;</source>
        <translation>Potential &lt;i&gt;z&lt;/i&gt;</translation>
    </message>
    <message>
        <source>activation σ</source>
        <translation>Aktivierung σ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>polynomial &lt;i&gt;p&lt;/i&gt; of degree %1</source>
        <translation>Polynom &lt;i&gt;p&lt;/i&gt; vom Grad %1</translation>
    </message>
    <message>
        <source>Error of the fit</source>
        <translation>Fehler der Näherung</translation>
    </message>
    <message>
        <source>proven ≤ %1</source>
        <translation>bewiesen ≤ %1</translation>
    </message>
    <message>
        <source>&lt;i&gt;p&lt;/i&gt; − σ</source>
        <translation>&lt;i&gt;p&lt;/i&gt; − σ</translation>
    </message>
    <message>
        <source>allocated ε = %1</source>
        <translation>zugeteiltes ε = %1</translation>
    </message>
    <message>
        <source>alternation points</source>
        <translation>Alternantenpunkte</translation>
    </message>
    <message>
        <source>expected one-column, two-columns, slide, or WxH with a unit (mm, cm, in or pt) such as 85x60mm, not &apos;%1&apos;.</source>
        <translation>Erwartet wird one-column, two-columns, slide oder BxH mit Einheit (mm, cm, in oder pt), etwa 85x60mm, nicht „%1“.</translation>
    </message>
    <message>
        <source>each side must be %1 to %2 mm, unlike &apos;%3&apos;.</source>
        <translation>Jede Seite muss %1 bis %2 mm lang sein, anders als bei „%3“.</translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>Grad %1</translation>
    </message>
    <message>
        <source>%1 (not certified)</source>
        <translation>%1 (nicht zertifiziert)</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 samples)</source>
        <translation>%1 (%2 von %3 Stichproben)</translation>
    </message>
    <message>
        <source>Minimax polynomials</source>
        <translation>Minimax-Polynome</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Markers: alternation points</source>
        <translation>Marken: Alternantenpunkte</translation>
    </message>
    <message>
        <source>Minimax error</source>
        <translation>Minimax-Fehler</translation>
    </message>
    <message>
        <source>Chord slope &lt;i&gt;u&lt;/i&gt; / (&lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;)</source>
        <translation>Sehnensteigung &lt;i&gt;u&lt;/i&gt; / (&lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;)</translation>
    </message>
    <message>
        <source>estimate &lt;i&gt;C&lt;/i&gt;/%1</source>
        <translation>Schätzung &lt;i&gt;C&lt;/i&gt;/%1</translation>
    </message>
    <message>
        <source>layer %1, neuron %2</source>
        <translation>Schicht %1, Neuron %2</translation>
    </message>
    <message>
        <source>✔ Certified</source>
        <translation>✔ Zertifiziert</translation>
    </message>
    <message>
        <source>◐ Provisional</source>
        <translation>◐ Vorläufig</translation>
    </message>
    <message>
        <source>○ Out of date</source>
        <translation>○ Veraltet</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>nicht zertifiziert</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (unfertig)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Depth per layer</source>
        <translation>Tiefe je Schicht</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Stages of layer %1</source>
        <translation>Stufen der Schicht %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Stage, each with its input from −1 to 1</source>
        <translation>Stufe, jeweils mit Eingabe von −1 bis 1</translation>
    </message>
    <message>
        <source>Error in layer %1</source>
        <translation>Fehler in Schicht %1</translation>
    </message>
    <message>
        <source>Potential |&lt;i&gt;z&lt;/i&gt;|</source>
        <translation>Potential |&lt;i&gt;z&lt;/i&gt;|</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Abgetastet</translation>
    </message>
    <message>
        <source>Proven: %1</source>
        <translation>Bewiesen: %1</translation>
    </message>
    <message>
        <source>Budget ε: %1</source>
        <translation>Budget ε: %1</translation>
    </message>
    <message>
        <source>neuron %1, the widest</source>
        <translation>Neuron %1, das breiteste</translation>
    </message>
    <message>
        <source>Output tolerance δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>Ausgabetoleranz δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Held-out potentials</source>
        <translation>Potentiale der Testdaten</translation>
    </message>
    <message>
        <source>Extremes of &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</source>
        <translation>Extreme von &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>Polynomial of layer %1</source>
        <translation>Polynom der Schicht %1</translation>
    </message>
    <message>
        <source>no proven bound</source>
        <translation>keine bewiesene Schranke</translation>
    </message>
    <message>
        <source>the first %1 of these %2 boxes</source>
        <translation>die ersten %1 dieser %2 Quader</translation>
    </message>
    <message>
        <source>this box</source>
        <translation>diesen Quader</translation>
    </message>
    <message>
        <source>these %1 boxes</source>
        <translation>diese %1 Quader</translation>
    </message>
    <message>
        <source>%1: overflows in layer %2</source>
        <translation>%1: Überlauf in Schicht %2</translation>
    </message>
    <message>
        <source>then overflow</source>
        <translation>danach Überlauf</translation>
    </message>
    <message>
        <source>Output deviation</source>
        <translation>Ausgabestreuung</translation>
    </message>
    <message>
        <source>safe region 0 &amp;lt; &lt;i&gt;x&lt;/i&gt; ≤ &lt;i&gt;k&lt;/i&gt;μ</source>
        <translation>sicherer Bereich 0 &amp;lt; &lt;i&gt;x&lt;/i&gt; ≤ &lt;i&gt;k&lt;/i&gt;μ</translation>
    </message>
    <message>
        <source>PolyNorm&apos;s quadratic</source>
        <translation>Die Parabel von PolyNorm</translation>
    </message>
    <message>
        <source>Variance through depth</source>
        <translation>Varianz über die Tiefe</translation>
    </message>
    <message>
        <source>&lt;i&gt;r&lt;/i&gt; = %1; degree %2; &lt;i&gt;k&lt;/i&gt; = %3</source>
        <translation>&lt;i&gt;r&lt;/i&gt; = %1; Grad %2; &lt;i&gt;k&lt;/i&gt; = %3</translation>
    </message>
    <message>
        <source>Layers passed</source>
        <translation>Durchlaufene Schichten</translation>
    </message>
    <message>
        <source>Variance of the unusual sample</source>
        <translation>Varianz des Ausreißers</translation>
    </message>
    <message>
        <source>shared statistics</source>
        <translation>gemeinsame Statistik</translation>
    </message>
    <message>
        <source>per sample, exact</source>
        <translation>je Stichprobe, exakt</translation>
    </message>
    <message>
        <source>per sample, PolyNorm</source>
        <translation>je Stichprobe, PolyNorm</translation>
    </message>
    <message>
        <source>&lt;i&gt;x&lt;/i&gt; = μ&lt;i&gt;v&lt;/i&gt;, at &lt;i&gt;v&lt;/i&gt; times the mean variance</source>
        <translation>&lt;i&gt;x&lt;/i&gt; = μ&lt;i&gt;v&lt;/i&gt;, beim &lt;i&gt;v&lt;/i&gt;-Fachen der mittleren Varianz</translation>
    </message>
    <message>
        <source>ULD-Net (%1): exact as trained, accuracy measured, no bound proven</source>
        <translation>ULD-Net (%1): exakt wie trainiert, Genauigkeit gemessen, keine Schranke bewiesen</translation>
    </message>
    <message>
        <source>LiGAR: error ≤ δ&lt;sub&gt;y&lt;/sub&gt; (at each point) proven on %1 training samples only</source>
        <translation>LiGAR: Fehler ≤ δ&lt;sub&gt;y&lt;/sub&gt; (am Punkt) nur für %1 Trainingsstichproben bewiesen</translation>
    </message>
    <message>
        <source>%1 before conversion</source>
        <translation>%1 vor der Umwandlung</translation>
    </message>
    <message>
        <source>%1 (the default shape) before conversion</source>
        <translation>%1 (die Standardform) vor der Umwandlung</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>the ReLU network diverged</source>
        <translation>das ReLU-Netz ist divergiert</translation>
    </message>
    <message>
        <source>no design could be certified</source>
        <translation>kein Entwurf ließ sich zertifizieren</translation>
    </message>
    <message>
        <source>none certified for δ&lt;sub&gt;y&lt;/sub&gt; = %1</source>
        <translation>keiner zertifiziert für δ&lt;sub&gt;y&lt;/sub&gt; = %1</translation>
    </message>
    <message>
        <source>up to %1 of %2 test samples escape</source>
        <translation>bis zu %1 von %2 Teststichproben verlassen ein Intervall</translation>
    </message>
    <message>
        <source>Accuracy against depth</source>
        <translation>Genauigkeit über der Tiefe</translation>
    </message>
    <message>
        <source>Lattigo levels, without the linear layers</source>
        <translation>Lattigo-Level, ohne die linearen Schichten</translation>
    </message>
    <message>
        <source>Test accuracy (%)</source>
        <translation>Testgenauigkeit (%)</translation>
    </message>
    <message>
        <source>Train a model to compare it with LiGAR.</source>
        <translation>Trainieren Sie ein Modell, um es mit LiGAR zu vergleichen.</translation>
    </message>
    <message>
        <source>%1 has no labels, and training needs a class for each sample.</source>
        <translation>%1 hat keine Labels, doch das Training braucht für jede Stichprobe eine Klasse.</translation>
    </message>
    <message>
        <source>%1 has too few samples to set a fifth aside for testing.</source>
        <translation>%1 hat zu wenige Stichproben, um ein Fünftel zum Testen zurückzulegen.</translation>
    </message>
    <message>
        <source>No samples are open.</source>
        <translation>Es sind keine Stichproben geöffnet.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Correct (%)</source>
        <translation>Richtig (%)</translation>
    </message>
    <message>
        <source>Learnt activations</source>
        <translation>Gelernte Aktivierungen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Variance &lt;i&gt;v&lt;/i&gt; per layer</source>
        <translation>Varianz &lt;i&gt;v&lt;/i&gt; je Schicht</translation>
    </message>
    <message>
        <source>Norm layer</source>
        <translation>Normierungsschicht</translation>
    </message>
    <message>
        <source>Safe: &lt;i&gt;v&lt;/i&gt; ≤ %1</source>
        <translation>Sicher: &lt;i&gt;v&lt;/i&gt; ≤ %1</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>fitted range</source>
        <translation>Bereich der Näherung</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>reference points</source>
        <translation>Referenzpunkte</translation>
    </message>
    <message>
        <source>beyond the range</source>
        <translation>außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Why encryption needs polynomials</source>
        <translation>Warum Verschlüsselung Polynome braucht</translation>
    </message>
    <message>
        <source>Homomorphic encryption such as CKKS lets a server add and multiply numbers that it cannot read. ReLU needs a comparison, so a polynomial must stand in for it. On this neuron&apos;s range, the best one of degree %1 errs by at most %2. A higher degree errs less, but takes more multiplications, which are slow.</source>
        <translation>Mit homomorpher Verschlüsselung wie CKKS addiert und multipliziert ein Server Zahlen, die er nicht lesen kann. ReLU braucht einen Vergleich, also muss ein Polynom sie ersetzen. Auf dem Bereich dieses Neurons weicht das beste vom Grad %1 um höchstens %2 ab. Ein höherer Grad ist genauer, braucht aber mehr Multiplikationen, und die sind langsam.</translation>
    </message>
    <message>
        <source>Double the degree, and see the error roughly halve.</source>
        <translation>Verdoppeln Sie den Grad: Der Fehler halbiert sich ungefähr.</translation>
    </message>
    <message>
        <source>Remez, one exchange at a time</source>
        <translation>Remez, Austausch für Austausch</translation>
    </message>
    <message>
        <source>Remez picks %1 reference points, two more than the degree. It solves for the polynomial whose error has the same size at all of them, with alternating signs. Then it exchanges the points for the peaks of that error, and solves again. Once no peak is higher than the points, no polynomial of this degree does better.</source>
        <translation>Remez wählt %1 Referenzpunkte, zwei mehr als der Grad. Es bestimmt das Polynom, dessen Fehler an allen gleich groß ist, mit wechselndem Vorzeichen. Dann tauscht es die Punkte gegen die Spitzen dieses Fehlers aus und rechnet erneut. Sobald keine Spitze die Punkte überragt, ist kein Polynom dieses Grades besser.</translation>
    </message>
    <message>
        <source>Press ↓, or ▸ under the plots, and watch the peaks level out.</source>
        <translation>Drücken Sie ↓ oder ▸ unter den Diagrammen: Die Spitzen gleichen sich an.</translation>
    </message>
    <message>
        <source>Why ranges grow with depth</source>
        <translation>Warum Bereiche mit der Tiefe wachsen</translation>
    </message>
    <message>
        <source>Who gets the error budget</source>
        <translation>Wer das Fehlerbudget bekommt</translation>
    </message>
    <message>
        <source>The refinement cycle</source>
        <translation>Der Verfeinerungszyklus</translation>
    </message>
    <message>
        <source>The ranges depend on the errors, and the errors are allocated from the ranges. The paper&apos;s method first assumes that every neuron errs by δ&lt;sub&gt;ε&lt;/sub&gt;, which is safe but wasteful. Each iteration moves that assumption towards the errors really allocated, and bounds everything again. Iteration %1 has an estimated total degree of %2, and the best has %3.</source>
        <translation>Die Bereiche hängen von den Fehlern ab, und die Fehler werden anhand der Bereiche verteilt. Die Methode des Artikels nimmt zuerst für jedes Neuron den Fehler δ&lt;sub&gt;ε&lt;/sub&gt; an; das ist sicher, aber verschwenderisch. Jede Iteration rückt diese Annahme näher an die wirklich verteilten Fehler und berechnet alle Schranken neu. Iteration %1 hat den geschätzten Gesamtgrad %2, die beste %3.</translation>
    </message>
    <message>
        <source>Press ↓, or ▸ under the plots, and watch the ranges shrink.</source>
        <translation>Drücken Sie ↓ oder ▸ unter den Diagrammen: Die Bereiche schrumpfen.</translation>
    </message>
    <message>
        <source>ULD-Net: polynomial from the start</source>
        <translation>ULD-Net: von Anfang an polynomiell</translation>
    </message>
    <message>
        <source>%1 and %2 are of the same kind: open at most one network, one file of samples and one of labels</source>
        <translation>%1 und %2 sind von derselben Art: Öffnen Sie höchstens ein Netz, eine Datei mit Stichproben und eine mit Labels</translation>
    </message>
    <message>
        <source>%1 holds labels: open it with or after a file of samples</source>
        <translation>%1 enthält Labels: Öffnen Sie die Datei mit oder nach einer Datei mit Stichproben</translation>
    </message>
    <message>
        <source>A box stands in for samples and labels: give one or the other</source>
        <translation>Ein Quader ersetzt Stichproben und Labels: Geben Sie nur eines von beiden an</translation>
    </message>
    <message>
        <source>%1 is a network, but a test set is samples and their labels</source>
        <translation>%1 ist ein Netz, doch Testdaten bestehen aus Stichproben und ihren Labels</translation>
    </message>
    <message>
        <source>%1 is a study, which names its own inputs: open it by itself</source>
        <translation>%1 ist eine Studie, die ihre Eingaben selbst nennt: Öffnen Sie sie allein</translation>
    </message>
    <message>
        <source>Input 1</source>
        <translation>Eingabe 1</translation>
    </message>
    <message>
        <source>Input 2</source>
        <translation>Eingabe 2</translation>
    </message>
    <message>
        <source>measured at %1 × %1 points</source>
        <translation>gemessen an %1 × %1 Punkten</translation>
    </message>
    <message>
        <source>decision boundary</source>
        <translation>Entscheidungsgrenze</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Polynomial error</source>
        <translation>Fehler der Polynome</translation>
    </message>
    <message>
        <source>above δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>über δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>escapes</source>
        <translation>verlässt Intervall</translation>
    </message>
    <message>
        <source>certified inputs</source>
        <translation>zertifizierte Eingaben</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>diese Stichprobe</translation>
    </message>
    <message>
        <source>these %1 samples</source>
        <translation>diese %1 Stichproben</translation>
    </message>
    <message>
        <source>the first sample</source>
        <translation>die erste Stichprobe</translation>
    </message>
    <message>
        <source>the first %1 of these %2 samples</source>
        <translation>die ersten %1 dieser %2 Stichproben</translation>
    </message>
    <message>
        <source>every input within &lt;b&gt;%1&lt;/b&gt; of %2</source>
        <translation>jede Eingabe im Radius &lt;b&gt;%1&lt;/b&gt; um %2</translation>
    </message>
    <message>
        <source>every input in %1</source>
        <translation>%1, also jede Eingabe darin</translation>
    </message>
    <message>
        <source>%1, clipped to [%2, %3]</source>
        <translation>%1, begrenzt auf [%2; %3]</translation>
    </message>
    <message>
        <source>error ≤ %1</source>
        <translation>Fehler ≤ %1</translation>
    </message>
    <message>
        <source>The bounds overflow from layer %1 on, for %2 of the samples (no. %3).</source>
        <translation>Die Schranken laufen ab Schicht %1 über, bei %2 der Stichproben (Nr. %3).</translation>
    </message>
    <message>
        <source>No iteration gave a guarantee.</source>
        <translation>Keine Iteration ergab eine Garantie.</translation>
    </message>
    <message>
        <source>The polynomial of layer %1 has no proven error.</source>
        <translation>Für das Polynom der Schicht %1 ist kein Fehler bewiesen.</translation>
    </message>
    <message>
        <source>The potential of neuron %1 in layer %2 could not be proven to stay in its interval.</source>
        <translation>Es ließ sich nicht beweisen, dass das Potential von Neuron %1 in Schicht %2 in seinem Intervall bleibt.</translation>
    </message>
    <message>
        <source>No design was found for δ&lt;sub&gt;y&lt;/sub&gt; = %1.</source>
        <translation>Für δ&lt;sub&gt;y&lt;/sub&gt; = %1 wurde kein Entwurf gefunden.</translation>
    </message>
    <message>
        <source>Even the most exact polynomials err by more than δ&lt;sub&gt;ε&lt;/sub&gt; = %1.</source>
        <translation>Selbst die genauesten Polynome weichen um mehr als δ&lt;sub&gt;ε&lt;/sub&gt; = %1 ab.</translation>
    </message>
    <message>
        <source>The margin is too small. An input that escapes gives garbage, not a small error.</source>
        <translation>Der Sicherheitsfaktor ist zu klein. Außerhalb eines Intervalls entsteht Unsinn, kein kleiner Fehler.</translation>
    </message>
    <message>
        <source>Some held-out samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Einige Teststichproben überschreiten δ&lt;sub&gt;y&lt;/sub&gt;.</translation>
    </message>
    <message>
        <source>a smaller δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>ein kleineres δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a larger δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>ein größeres δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a smaller δ&lt;sub&gt;ε&lt;/sub&gt;</source>
        <translation>ein kleineres δ&lt;sub&gt;ε&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a larger δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>ein größeres δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a smaller margin</source>
        <translation>einen kleineren Sicherheitsfaktor</translation>
    </message>
    <message>
        <source>a larger margin</source>
        <translation>einen größeren Sicherheitsfaktor</translation>
    </message>
    <message>
        <source>a lower coverage</source>
        <translation>eine geringere Abdeckung</translation>
    </message>
    <message>
        <source>a smaller noise reserve</source>
        <translation>eine kleinere Rauschreserve</translation>
    </message>
    <message>
        <source>more samples</source>
        <translation>mehr Stichproben</translation>
    </message>
    <message>
        <source>The smallest δ&lt;sub&gt;y&lt;/sub&gt; that can be met is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Das kleinste erreichbare δ&lt;sub&gt;y&lt;/sub&gt; ist &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Raise δ&lt;sub&gt;ε&lt;/sub&gt; to &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Erhöhen Sie δ&lt;sub&gt;ε&lt;/sub&gt; auf &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The least depth is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Die kleinste Tiefe ist &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A margin of about %1 would have held these samples.</source>
        <translation>Ein Sicherheitsfaktor von etwa %1 hätte für diese Stichproben genügt.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Versuchen Sie %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more on the Samples page</source>
        <translation>%1 und %2 weitere auf der Seite „Stichproben“</translation>
    </message>
    <message>
        <source>The network is too large for linear bounds throughout, so cheaper ones were used. They are sound, but looser.</source>
        <translation>Das Netz ist zu groß für durchgehend lineare Schranken, daher wurden günstigere verwendet. Sie sind korrekt, aber gröber.</translation>
    </message>
    <message>
        <source>--mean, --std and --normalised-units need a network: open it with them</source>
        <translation>--mean, --std und --normalised-units brauchen ein Netz: Öffnen Sie es zusammen mit ihnen</translation>
    </message>
    <message>
        <source>%1
Last changed: %2
Pins: %3</source>
        <translation>%1
Zuletzt geändert: %2
Angeheftete Läufe: %3</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>The explorer ended before this work was saved:

%1</source>
        <translation>Der Explorer wurde beendet, bevor diese Arbeit gespeichert war:

%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>The range of layer %1, ±%2, is too wide for a polynomial with a proven error.</source>
        <translation>Der Bereich von Schicht %1, ±%2, ist zu breit für ein Polynom mit bewiesenem Fehler.</translation>
    </message>
    <message>
        <source>An input that escapes gives garbage, not a small error. No margin would have held these, since they move neurons that the samples hardly do.</source>
        <translation>Außerhalb eines Intervalls entsteht Unsinn, kein kleiner Fehler. Kein Sicherheitsfaktor hätte hier genügt, denn diese Eingaben bewegen Neuronen, die sich bei den Stichproben kaum ändern.</translation>
    </message>
    <message>
        <source>a smaller box</source>
        <translation>einen kleineren Quader</translation>
    </message>
    <message>
        <source>One sample cannot show the ranges that other inputs need.</source>
        <translation>Eine Stichprobe kann nicht zeigen, welche Bereiche andere Eingaben brauchen.</translation>
    </message>
    <message>
        <source>Other inputs are likely to escape, which gives garbage, not a small error.</source>
        <translation>Andere Eingaben verlassen wahrscheinlich ein Intervall. Das ergibt Unsinn, keinen kleinen Fehler.</translation>
    </message>
    <message>
        <source>a range for each layer</source>
        <translation>einen Bereich je Schicht</translation>
    </message>
    <message>
        <source>certifying every input</source>
        <translation>ein Zertifikat für jede Eingabe</translation>
    </message>
    <message>
        <source>a design on samples</source>
        <translation>einen Entwurf auf Stichproben</translation>
    </message>
    <message>
        <source>The box is too wide for layer %1, whose potentials are only proven within ±%2.</source>
        <translation>Der Quader ist zu weit für Schicht %1, deren Potentiale nur innerhalb von ±%2 bewiesen sind.</translation>
    </message>
    <message>
        <source>Scaled potential &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</source>
        <translation>Skaliertes Potential &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</translation>
    </message>
    <message>
        <source>degree %1, the last refitted</source>
        <translation>Grad %1, die letzte neu angepasst</translation>
    </message>
    <message>
        <source>every input within the samples&apos; extremes</source>
        <translation>jede Eingabe zwischen den Extremwerten der Stichproben</translation>
    </message>
    <message>
        <source>every input within the network&apos;s limits</source>
        <translation>jede Eingabe innerhalb der Grenzen des Netzes</translation>
    </message>
    <message>
        <source>every input from %1 to %2</source>
        <translation>jede Eingabe von %1 bis %2</translation>
    </message>
    <message>
        <source>Certified for every input</source>
        <translation>Zertifiziert für jede Eingabe</translation>
    </message>
    <message>
        <source>Certified for the samples&apos; range</source>
        <translation>Zertifiziert für den Bereich der Stichproben</translation>
    </message>
    <message>
        <source>Certified for one box</source>
        <translation>Zertifiziert für einen Quader</translation>
    </message>
    <message>
        <source>Certified for %1 boxes</source>
        <translation>Zertifiziert für %1 Quader</translation>
    </message>
    <message>
        <source>Certified for one sample</source>
        <translation>Zertifiziert für eine Stichprobe</translation>
    </message>
    <message>
        <source>Certified for %1 samples</source>
        <translation>Zertifiziert für %1 Stichproben</translation>
    </message>
    <message>
        <source>Certified for %1</source>
        <translation>Zertifiziert für %1</translation>
    </message>
    <message>
        <source>whole box</source>
        <translation>ganzer Quader</translation>
    </message>
    <message>
        <source>Nothing is proven, for any input.</source>
        <translation>Nichts ist bewiesen, für keine Eingabe.</translation>
    </message>
    <message>
        <source>The errors carry a sample out of its interval.</source>
        <translation>Die Fehler tragen eine Stichprobe aus ihrem Intervall.</translation>
    </message>
    <message>
        <source>The least error that was measured is %1, above δ&lt;sub&gt;y&lt;/sub&gt; = %2.</source>
        <translation>Der kleinste gemessene Fehler ist %1 und liegt über δ&lt;sub&gt;y&lt;/sub&gt; = %2.</translation>
    </message>
    <message>
        <source>A proof looks out of reach. With %1 neurons and %2 million connections each sample is slow to bound, and the worst cases of all neurons add up to far more levels than real errors need.</source>
        <translation>Ein Beweis scheint außer Reichweite. Bei %1 Neuronen und %2 Millionen Verbindungen dauert jede Stichprobe lange, und die schlimmsten Fälle aller Neuronen verlangen zusammen weit mehr Level als die wirklichen Fehler.</translation>
    </message>
    <message>
        <source>a measured design</source>
        <translation>einen gemessenen Entwurf</translation>
    </message>
    <message>
        <source>A measured design runs the polynomials on the samples and keeps the shallowest that stay within half of δy. It is quick and takes few levels, but proves nothing.</source>
        <translation>Ein gemessener Entwurf wertet die Polynome auf den Stichproben aus und behält die flachsten, die innerhalb der Hälfte von δy bleiben. Das geht schnell und braucht wenige Level, beweist aber nichts.</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>channel %1, row %2, column %3</source>
        <translation>Kanal %1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>channel %1, position %2</source>
        <translation>Kanal %1, Position %2</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>a comparison in round %1 for %2 of %3</source>
        <translation>ein Vergleich in Runde %1 für %2 von %3</translation>
    </message>
    <message>
        <source>◇ Measured</source>
        <translation>◇ Gemessen</translation>
    </message>
    <message>
        <source>Raise the ratio &lt;i&gt;r&lt;/i&gt; until PolyNorm explodes too. Then open Train ULD-Net.</source>
        <translation>Erhöhen Sie das Verhältnis &lt;i&gt;r&lt;/i&gt;, bis auch PolyNorm explodiert. Öffnen Sie dann „ULD-Net trainieren“.</translation>
    </message>
    <message>
        <source>1 level</source>
        <translation>1 Level</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 Level</translation>
    </message>
    <message>
        <source>Current run</source>
        <translation>Aktueller Lauf</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>By neuron</source>
        <translation>Je Neuron</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Je Schicht</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>Stichprobendatei</translation>
    </message>
    <message>
        <source>Error is</source>
        <translation>Fehler ist</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Sicherheitsfaktor</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>Höchster Grad</translation>
    </message>
    <message>
        <source>Noise reserve</source>
        <translation>Rauschreserve</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Tiefengrenze</translation>
    </message>
    <message>
        <source>%1 % of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>The whole range</source>
        <translation>Der ganze Bereich</translation>
    </message>
    <message>
        <source>Every input</source>
        <translation>Jede Eingabe</translation>
    </message>
    <message>
        <source>%1 would take at most %2.</source>
        <translation>%1 bräuchte höchstens %2.</translation>
    </message>
    <message>
        <source>%1 would take at most %2, which is %3 less.</source>
        <translation>%1 bräuchte höchstens %2, also %3 weniger.</translation>
    </message>
    <message>
        <source>%1 would err by at most &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1: Der Fehler wäre höchstens &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>all %1 samples</source>
        <translation>allen %1 Stichproben</translation>
    </message>
    <message>
        <source>ranges by layer</source>
        <translation>Bereichen je Schicht</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>Sicherheitsfaktor %1</translation>
    </message>
    <message>
        <source>With %1 no sample was seen to escape, in %2.</source>
        <translation>Mit %1 wurde kein Ausbruch einer Stichprobe beobachtet; das braucht %2.</translation>
    </message>
    <message>
        <source>Ten times the δ&lt;sub&gt;y&lt;/sub&gt; saves %1.</source>
        <translation>Das zehnfache δ&lt;sub&gt;y&lt;/sub&gt; spart %1.</translation>
    </message>
    <message>
        <source>Covering the samples alone, at δ&lt;sub&gt;x&lt;/sub&gt; = 0, saves %1.</source>
        <translation>Nur die Stichproben selbst abzudecken, mit δ&lt;sub&gt;x&lt;/sub&gt; = 0, spart %1.</translation>
    </message>
    <message>
        <source>Covering only %1 % of the samples saves %2.</source>
        <translation>Nur %1 % der Stichproben abzudecken spart %2.</translation>
    </message>
    <message>
        <source>Ten times the δ&lt;sub&gt;ε&lt;/sub&gt; saves %1.</source>
        <translation>Das zehnfache δ&lt;sub&gt;ε&lt;/sub&gt; spart %1.</translation>
    </message>
    <message>
        <source>Average pooling takes none.</source>
        <translation>Average-Pooling braucht keine.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>No layer stands out. One fewer would save about %1.</source>
        <translation>Keine Schicht sticht heraus. Eine weniger spart etwa %1.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>estimate: the costliest covered sample</source>
        <translation>Schätzung: die teuerste abgedeckte Stichprobe</translation>
    </message>
    <message>
        <source>Input radius δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>Eingaberadius δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>the whole box</source>
        <translation>den ganzen Quader</translation>
    </message>
    <message>
        <source>no design for %1</source>
        <translation>kein Entwurf für %1</translation>
    </message>
    <message>
        <source>Cost against δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>Kosten über δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Cost against δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>Kosten über δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>samples, measured</source>
        <translation>Stichproben, gemessen</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>present</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Näherung</translation>
    </message>
    <message>
        <source>&lt;i&gt;p&lt;/i&gt; in %1 levels</source>
        <translation>&lt;i&gt;p&lt;/i&gt; mit %1 Leveln</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>abgetastet</translation>
    </message>
    <message>
        <source>The allocation rule</source>
        <translation>Die Zuteilungsregel</translation>
    </message>
    <message>
        <source>ε against &lt;i&gt;L&lt;/i&gt;</source>
        <translation>ε über &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>&lt;i&gt;L&lt;/i&gt; over the range&apos;s cost &lt;i&gt;C&lt;/i&gt;</source>
        <translation>&lt;i&gt;L&lt;/i&gt; durch die Kosten &lt;i&gt;C&lt;/i&gt; des Bereichs</translation>
    </message>
    <message>
        <source>Lipschitz constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>Lipschitz-Konstante &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>other layers</source>
        <translation>andere Schichten</translation>
    </message>
    <message>
        <source>wider ranges lie higher</source>
        <translation>breitere Bereiche liegen höher</translation>
    </message>
    <message>
        <source>from %1 or less to %2, logarithmic</source>
        <translation>von %1 oder weniger bis %2, logarithmisch</translation>
    </message>
    <message>
        <source>grey is 0</source>
        <translation>Grau ist 0</translation>
    </message>
    <message>
        <source>Channels %1 to %2 of %3, row by row</source>
        <translation>Kanäle %1 bis %2 von %3, zeilenweise</translation>
    </message>
    <message>
        <source>Layers that it drives</source>
        <translation>Schichten, die sie verteuert</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>Stichprobe %1</translation>
    </message>
    <message>
        <source>median sample</source>
        <translation>mittlere Stichprobe</translation>
    </message>
    <message>
        <source>budget for all</source>
        <translation>Budget für alle</translation>
    </message>
    <message>
        <source>most above the median in layer %1</source>
        <translation>am weitesten über dem Median in Schicht %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>no design</source>
        <translation>kein Entwurf</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 gemessen</translation>
    </message>
    <message>
        <source>%1: a first search found no design.</source>
        <translation>%1: Eine erste Suche fand keinen Entwurf.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 of %2 levels&lt;/b&gt;</source>
        <translation>&lt;b&gt;%1 von %2 Leveln&lt;/b&gt;</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>The MaxPool takes %1.</source>
        <translation>Der MaxPool braucht %1.</translation>
    </message>
    <message>
        <source>The %1 MaxPools take %2.</source>
        <translation>Die %1 MaxPools brauchen %2.</translation>
    </message>
    <message>
        <source>%1, with an error up to %2</source>
        <translation>%1, mit einem Fehler bis %2</translation>
    </message>
    <message>
        <source>A box holds no samples to learn from. Choose other data.</source>
        <translation>Ein Quader enthält keine Stichproben zum Lernen. Wählen Sie andere Daten.</translation>
    </message>
    <message>
        <source>The original takes %1 on this box.</source>
        <translation>Das Original braucht auf diesem Quader %1.</translation>
    </message>
    <message>
        <source>The original has no design on this box.</source>
        <translation>Das Original hat auf diesem Quader keinen Entwurf.</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, on %3 samples.</source>
        <translation>Epoche %1 von %2, mit %3 Stichproben.</translation>
    </message>
    <message>
        <source>The latest design took %1.</source>
        <translation>Der letzte Entwurf brauchte %1.</translation>
    </message>
    <message>
        <source>No design was found for the tuned network.</source>
        <translation>Für das nachtrainierte Netz wurde kein Entwurf gefunden.</translation>
    </message>
    <message>
        <source>every input in the box</source>
        <translation>jede Eingabe im Quader</translation>
    </message>
    <message>
        <source>For %1, its polynomials keep every output within &lt;b&gt;%2&lt;/b&gt; of the &lt;b&gt;tuned&lt;/b&gt; network’s.</source>
        <translation>Für %1 weicht mit den Polynomen keine Ausgabe um mehr als &lt;b&gt;%2&lt;/b&gt; von der des &lt;b&gt;nachtrainierten&lt;/b&gt; Netzes ab.</translation>
    </message>
    <message>
        <source>&lt;b&gt;It is a new network&lt;/b&gt;: nothing is proven about its distance from the original.</source>
        <translation>&lt;b&gt;Es ist ein neues Netz&lt;/b&gt;: Über seinen Abstand zum Original ist nichts bewiesen.</translation>
    </message>
    <message>
        <source>It gets %1 % of %2 test samples right, and the original %3 %.</source>
        <translation>Es liegt bei %1 % von %2 Teststichproben richtig, das Original bei %3 %.</translation>
    </message>
    <message>
        <source>They choose the same class for %1 %.</source>
        <translation>Bei %1 % wählen beide dieselbe Klasse.</translation>
    </message>
    <message>
        <source>✔ Tuned and certified</source>
        <translation>✔ Nachtrainiert und zertifiziert</translation>
    </message>
    <message>
        <source>✘ Levels not reached</source>
        <translation>✘ Level nicht erreicht</translation>
    </message>
    <message>
        <source>Test samples outside the box, which have no guarantee: %1.</source>
        <translation>Teststichproben außerhalb des Quaders, ohne Garantie: %1.</translation>
    </message>
    <message>
        <source>It does much worse than the original. Give it more levels, epochs or samples.</source>
        <translation>Es ist viel schlechter als das Original. Geben Sie ihm mehr Level, Epochen oder Stichproben.</translation>
    </message>
    <message>
        <source>✘ Diverged</source>
        <translation>✘ Divergiert</translation>
    </message>
    <message>
        <source>Try a smaller learning rate, under More.</source>
        <translation>Versuchen Sie unter „Mehr“ eine kleinere Lernrate.</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>Wird nachtrainiert …</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Vorbereitung…</translation>
    </message>
    <message>
        <source>Reading the data, and finding what the original takes.</source>
        <translation>Die Daten werden gelesen und die Kosten des Originals bestimmt.</translation>
    </message>
    <message>
        <source>Not tuned yet</source>
        <translation>Noch nicht nachtrainiert</translation>
    </message>
    <message>
        <source>Tuning trains the open network on until its design for the whole box fits the levels. Choose them, and press Tune.</source>
        <translation>Das geöffnete Netz lernt weiter, bis sein Entwurf für den ganzen Quader in die Level passt. Wählen Sie diese und drücken Sie „Nachtrainieren“.</translation>
    </message>
    <message>
        <source>Tuning needs a network, and samples or a box.</source>
        <translation>Zum Nachtrainieren braucht es ein Netz und Stichproben oder einen Quader.</translation>
    </message>
    <message>
        <source>The tuned network is now the open one.</source>
        <translation>Das nachtrainierte Netz ist jetzt geöffnet.</translation>
    </message>
    <message>
        <source>The network or the settings have changed. This tuning of %1 stays until you press Tune.</source>
        <translation>Das Netz oder die Einstellungen haben sich geändert. Dieses Ergebnis für %1 bleibt, bis Sie „Nachtrainieren“ drücken.</translation>
    </message>
    <message>
        <source>Tuning aims at %1 for the whole box, in a new network.</source>
        <translation>Nachtrainieren zielt auf %1 für den ganzen Quader, in einem neuen Netz.</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Nachtrainieren</translation>
    </message>
    <message>
        <source>Trained polynomial, on these %1 samples alone: no bound proven</source>
        <translation>Polynomiell trainiert, nur auf diesen %1 Stichproben: keine Schranke bewiesen</translation>
    </message>
    <message>
        <source>every input</source>
        <translation>jede Eingabe</translation>
    </message>
    <message>
        <source>Converted: proven within %1 of the original, for %2</source>
        <translation>Umgewandelt: bewiesen höchstens %1 vom Original, für %2</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>umgewandelt</translation>
    </message>
    <message>
        <source>Tuned: proven within %1 of the new network, for %2</source>
        <translation>Nachtrainiert: bewiesen höchstens %1 vom neuen Netz, für %2</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>nachtrainiert</translation>
    </message>
    <message>
        <source>Converted: proven within %1 of the original, on %2 samples only</source>
        <translation>Umgewandelt: bewiesen höchstens %1 vom Original, nur auf %2 Stichproben</translation>
    </message>
    <message>
        <source>the original has no design for the box</source>
        <translation>das Original hat keinen Entwurf für den Quader</translation>
    </message>
    <message>
        <source>OpenFHE levels, without the linear layers</source>
        <translation>OpenFHE-Level, ohne die linearen Schichten</translation>
    </message>
    <message>
        <source>Ranges over the box</source>
        <translation>Bereiche über dem Quader</translation>
    </message>
    <message>
        <source>Fits the levels</source>
        <translation>Passt in die Level</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Testgenauigkeit</translation>
    </message>
    <message>
        <source>Distance from the original</source>
        <translation>Abstand zum Original</translation>
    </message>
    <message>
        <source>Share of the outputs’ spread</source>
        <translation>Anteil an der Streuung der Ausgaben</translation>
    </message>
    <message>
        <source>Agreement with the original</source>
        <translation>Übereinstimmung mit dem Original</translation>
    </message>
    <message>
        <source>Same class (%)</source>
        <translation>Gleiche Klasse (%)</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Nachtrainiert</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>On %1 test samples, their outputs differ by %2 (root mean square), and by up to %3.</source>
        <translation>Auf %1 Teststichproben unterscheiden sich ihre Ausgaben um %2 (quadratisches Mittel) und um bis zu %3.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>The client&apos;s sample</source>
        <translation>Stichprobe des Clients</translation>
    </message>
    <message>
        <source>What the server sees</source>
        <translation>Was der Server sieht</translation>
    </message>
    <message>
        <source>Decrypted outputs</source>
        <translation>Entschlüsselte Ausgaben</translation>
    </message>
    <message>
        <source>decrypted</source>
        <translation>entschlüsselt</translation>
    </message>
    <message>
        <source>Levels left</source>
        <translation>Verbleibende Level</translation>
    </message>
    <message>
        <source>Layers done</source>
        <translation>Berechnete Schichten</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>a bootstrap restores them</source>
        <translation>ein Bootstrap stellt sie wieder her</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>Layer (0 is the keys, the last the outputs)</source>
        <translation>Schicht (0: Schlüssel, letzte: Ausgaben)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>polynomials</source>
        <translation>Polynome</translation>
    </message>
    <message>
        <source>bootstraps</source>
        <translation>Bootstraps</translation>
    </message>
    <message>
        <source>Estimated memory</source>
        <translation>Geschätzter Speicher</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>ciphertexts</source>
        <translation>Chiffrate</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Lower δ&lt;sub&gt;ε&lt;/sub&gt;, and watch the triangles sink towards the circles.</source>
        <translation>Senken Sie δ&lt;sub&gt;ε&lt;/sub&gt; und sehen Sie die Dreiecke zu den Kreisen sinken.</translation>
    </message>
    <message>
        <source>No output may move by more than δ&lt;sub&gt;y&lt;/sub&gt; = %1, and all neurons share that budget. A neuron&apos;s Lipschitz constant &lt;i&gt;L&lt;/i&gt; bounds how strongly its error moves an output, so a large &lt;i&gt;L&lt;/i&gt; gets a small error ε (left). The points scatter because a range that costs more to fit earns more error too. Divide &lt;i&gt;L&lt;/i&gt; by that cost &lt;i&gt;C&lt;/i&gt;, and they line up (right). Here ε runs from %2 to %3.</source>
        <translation>Keine Ausgabe darf sich um mehr als δ&lt;sub&gt;y&lt;/sub&gt; = %1 ändern, und alle Neuronen teilen sich dieses Budget. Die Lipschitz-Konstante &lt;i&gt;L&lt;/i&gt; eines Neurons begrenzt, wie stark sein Fehler eine Ausgabe verschiebt, also erhält ein großes &lt;i&gt;L&lt;/i&gt; einen kleinen Fehler ε (links). Die Punkte streuen, weil auch ein Bereich, dessen Anpassung mehr kostet, mehr Fehler erhält. Teilt man &lt;i&gt;L&lt;/i&gt; durch diese Kosten &lt;i&gt;C&lt;/i&gt;, so reihen sie sich auf (rechts). Hier reicht ε von %2 bis %3.</translation>
    </message>
    <message>
        <source>Raise δ&lt;sub&gt;y&lt;/sub&gt; tenfold, and see every ε follow.</source>
        <translation>Verzehnfachen Sie δ&lt;sub&gt;y&lt;/sub&gt; und sehen Sie jedes ε folgen.</translation>
    </message>
    <message>
        <source>Levels and composites</source>
        <translation>Level und Komposita</translation>
    </message>
    <message>
        <source>Lower δ&lt;sub&gt;y&lt;/sub&gt; tenfold. It costs only a few levels a layer.</source>
        <translation>Senken Sie δ&lt;sub&gt;y&lt;/sub&gt; auf ein Zehntel. Das kostet nur wenige Level je Schicht.</translation>
    </message>
    <message>
        <source>An input that escapes</source>
        <translation>Eine Eingabe, die ausbricht</translation>
    </message>
    <message>
        <source>So far the proof covers only inputs within δ&lt;sub&gt;x&lt;/sub&gt; of the samples, here %1 green squares. Another input may push a neuron out of the interval that its polynomial fits. It &lt;i&gt;escapes&lt;/i&gt;: the output is garbage, and under encryption the server cannot notice. Of %3 test points, %2 escape, although the certificate is true.</source>
        <translation>Bisher deckt der Beweis nur Eingaben im Abstand δ&lt;sub&gt;x&lt;/sub&gt; von den Stichproben ab, hier %1 grüne Quadrate. Eine andere Eingabe kann ein Neuron aus dem Intervall drängen, auf dem sein Polynom passt. Sie &lt;i&gt;bricht aus&lt;/i&gt;: Die Ausgabe ist unbrauchbar, und unter Verschlüsselung kann der Server das nicht bemerken. Von %3 Testpunkten brechen %2 aus, obwohl das Zertifikat stimmt.</translation>
    </message>
    <message>
        <source>Raise the margin, and watch the escapes retreat. It proves nothing more.</source>
        <translation>Erhöhen Sie den Sicherheitsfaktor und sehen Sie die Ausbrüche zurückweichen. Bewiesen ist damit nicht mehr.</translation>
    </message>
    <message>
        <source>A certificate for every input</source>
        <translation>Ein Zertifikat für jede Eingabe</translation>
    </message>
    <message>
        <source>Click the point at δ&lt;sub&gt;x&lt;/sub&gt; = 0, and compare the verdicts.</source>
        <translation>Klicken Sie auf den Punkt bei δ&lt;sub&gt;x&lt;/sub&gt; = 0 und vergleichen Sie die Urteile.</translation>
    </message>
    <message>
        <source>Tuning makes the network cheap</source>
        <translation>Nachtrainieren macht das Netz günstig</translation>
    </message>
    <message>
        <source>The network was never trained to be encrypted. Tuning swaps its ReLUs for smooth GELUs, and trains on with a penalty until every range is narrow enough for a short polynomial. For every input, the original takes %1 levels at %2% accuracy, and the tuned network %3 at %4%. It is a new network, and the certificate is about that one.</source>
        <translation>Das Netz wurde nie für die Verschlüsselung trainiert. Das Nachtrainieren ersetzt seine ReLUs durch glatte GELUs und trainiert mit einem Strafterm weiter, bis jeder Bereich schmal genug für ein kurzes Polynom ist. Für jede Eingabe braucht das Original %1 Level bei %2 % Genauigkeit und das nachtrainierte Netz %3 bei %4 %. Es ist ein neues Netz, und das Zertifikat gilt für dieses.</translation>
    </message>
    <message>
        <source>Ask for fewer levels, press Tune, and see what accuracy it costs.</source>
        <translation>Verlangen Sie weniger Level, starten Sie das Nachtrainieren und sehen Sie, was es an Genauigkeit kostet.</translation>
    </message>
    <message>
        <source>The encrypted run</source>
        <translation>Der verschlüsselte Lauf</translation>
    </message>
    <message>
        <source>This larger network was tuned to %1 levels for every image. So few need no &lt;i&gt;bootstrap&lt;/i&gt;, the slow step that refills a ciphertext&apos;s levels. The client encrypts an image, the server computes on numbers that look like noise, and only the client can read the answer. That should take about %2 and %3. The polynomials&apos; error is proven; the encryption&apos;s own noise is measured.</source>
        <translation>Dieses größere Netz wurde auf %1 Level für jedes Bild nachtrainiert. So wenige brauchen kein &lt;i&gt;Bootstrapping&lt;/i&gt;, den langsamen Schritt, der die Level eines Chiffrats auffüllt. Der Client verschlüsselt ein Bild, der Server rechnet mit Zahlen, die wie Rauschen aussehen, und nur der Client kann die Antwort lesen. Das sollte etwa %2 und %3 brauchen. Der Fehler der Polynome ist bewiesen; das Rauschen der Verschlüsselung wird gemessen.</translation>
    </message>
    <message>
        <source>ULD-Net is the other road. It approximates nothing, but trains a network whose activations are polynomials of low degree. Those blow up large values, so each sample is normalised by its own variance. That needs 1/√&lt;i&gt;x&lt;/i&gt;, which PolyNorm replaces by a quadratic &lt;i&gt;g&lt;/i&gt; that is safe in a limited region. The network is far shallower under encryption, but no error bound is proven for it.</source>
        <translation>ULD-Net ist der andere Weg. Es nähert nichts an, sondern trainiert ein Netz, dessen Aktivierungen Polynome niedrigen Grades sind. Diese blähen große Werte auf, also wird jede Stichprobe mit ihrer eigenen Varianz normiert. Dazu braucht es 1/√&lt;i&gt;x&lt;/i&gt;, das PolyNorm durch ein quadratisches &lt;i&gt;g&lt;/i&gt; ersetzt, das in einem begrenzten Bereich sicher ist. Das Netz ist unter Verschlüsselung viel flacher, aber keine Fehlerschranke ist dafür bewiesen.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>The axis “%1” cannot run from %2 to %3.</source>
        <translation>Die Achse „%1“ kann nicht von %2 bis %3 reichen.</translation>
    </message>
    <message>
        <source>%1 It is logarithmic, so its limits are above 0.</source>
        <translation>%1 Sie ist logarithmisch, also liegen ihre Grenzen über 0.</translation>
    </message>
    <message>
        <source>Some values lie beyond the axes.</source>
        <translation>Einige Werte liegen außerhalb der Achsen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>All else is as in (a).</source>
        <translation>Alles Weitere wie in (a).</translation>
    </message>
    <message>
        <source>LaTeX, two columns wide</source>
        <translation>LaTeX, zwei Spalten breit</translation>
    </message>
    <message>
        <source>LaTeX, one column wide</source>
        <translation>LaTeX, eine Spalte breit</translation>
    </message>
    <message>
        <source>Zeros are left out: %1.</source>
        <translation>Nullen sind ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1, in the order of the series</source>
        <translation>%1, in der Reihenfolge der Reihen</translation>
    </message>
    <message>
        <source>Boxes span the quartiles of a layer&apos;s neurons, and whiskers reach the extremes.</source>
        <translation>Die Kästen umfassen die Quartile der Neuronen einer Schicht, und die Antennen reichen bis zu den Extremen.</translation>
    </message>
    <message>
        <source>Each curve runs through a layer&apos;s neurons in ascending order.</source>
        <translation>Jede Kurve läuft aufsteigend durch die Neuronen einer Schicht.</translation>
    </message>
    <message>
        <source>Stable neurons need no polynomial and are left out: %1.</source>
        <translation>Stabile Neuronen brauchen kein Polynom und sind ausgelassen: %1.</translation>
    </message>
    <message>
        <source>one sample</source>
        <translation>eine Stichprobe</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Stichproben</translation>
    </message>
    <message>
        <source>Exceptions: %1.</source>
        <translation>Ausnahmen: %1.</translation>
    </message>
    <message>
        <source>All series: %1.</source>
        <translation>Alle Reihen: %1.</translation>
    </message>
    <message>
        <source>one pass at δ&lt;sub&gt;ε&lt;/sub&gt; = %1</source>
        <translation>ein Durchgang bei δ&lt;sub&gt;ε&lt;/sub&gt; = %1</translation>
    </message>
    <message>
        <source>They fit ReLU from %1 to %2. Below are their errors, with markers at the alternation points.</source>
        <translation>Sie nähern ReLU von %1 bis %2 an. Darunter stehen ihre Fehler, mit Markierungen an den Alternantenpunkten.</translation>
    </message>
    <message>
        <source>Markers are proven bounds on ranges of width %1, and lines the estimate &lt;i&gt;C&lt;/i&gt;/&lt;i&gt;d&lt;/i&gt; for degree &lt;i&gt;d&lt;/i&gt;.</source>
        <translation>Die Markierungen sind bewiesene Schranken auf Bereichen der Breite %1 und die Linien die Schätzung &lt;i&gt;C&lt;/i&gt;/&lt;i&gt;d&lt;/i&gt; für den Grad &lt;i&gt;d&lt;/i&gt;.</translation>
    </message>
    <message>
        <source>A polynomial must fit every value that its neuron can receive. Even around one image that is a range, since each input may stray by δ&lt;sub&gt;x&lt;/sub&gt; and each earlier activation may err. If all err by δ&lt;sub&gt;ε&lt;/sub&gt; (triangles), the widest range grows from %1 in the first layer to %2 in the last. The refined series (circles) allows only the errors that LiGAR really hands out, which are tiny or none, so it ends at %3. Step 5 shows how it gets there, and step 7 why the verdict warns.</source>
        <translation>Ein Polynom muss zu jedem Wert passen, den sein Neuron erhalten kann. Schon um ein einziges Bild ist das ein Bereich, denn jede Eingabe darf um δ&lt;sub&gt;x&lt;/sub&gt; abweichen und jede frühere Aktivierung darf irren. Irren alle um δ&lt;sub&gt;ε&lt;/sub&gt; (Dreiecke), so wächst der breiteste Bereich von %1 in der ersten Schicht auf %2 in der letzten. Die verfeinerte Reihe (Kreise) erlaubt nur die Fehler, die LiGAR wirklich vergibt. Sie sind winzig oder null, also endet sie bei %3. Schritt 5 zeigt den Weg dorthin und Schritt 7, warum das Urteil warnt.</translation>
    </message>
    <message>
        <source>As one polynomial, the hardest neuron would need a degree near %1. Nobody builds that. Encryption pays for &lt;i&gt;levels&lt;/i&gt;, the multiplications in a row, and each level doubles the degree within reach. A &lt;i&gt;composite&lt;/i&gt; feeds small polynomials into each other, and together they make a sharp step at 0. Layer %2 chains %3 stages in %4 levels, and the whole network takes %5.</source>
        <translation>Als ein einziges Polynom bräuchte das schwierigste Neuron einen Grad um %1. Das baut niemand. Die Verschlüsselung zahlt für &lt;i&gt;Level&lt;/i&gt;, die Multiplikationen in Folge, und jedes Level verdoppelt den erreichbaren Grad. Ein &lt;i&gt;Kompositum&lt;/i&gt; setzt kleine Polynome ineinander ein, und zusammen bilden sie einen scharfen Sprung bei 0. Schicht %2 verkettet %3 Stufen in %4 Leveln, und das ganze Netz braucht %5.</translation>
    </message>
    <message>
        <source>A larger δ&lt;sub&gt;x&lt;/sub&gt; covers more inputs, and costs levels because the ranges widen. But pixels lie between 0 and 1, so the curve has an end: the whole box. Its certificate covers every image that there is, and none can escape. That takes %1 levels. One box is bounded more carefully than many samples, so it can even cost less than a large δ&lt;sub&gt;x&lt;/sub&gt;.</source>
        <translation>Ein größeres δ&lt;sub&gt;x&lt;/sub&gt; deckt mehr Eingaben ab und kostet Level, weil die Bereiche breiter werden. Aber Pixel liegen zwischen 0 und 1, also hat die Kurve ein Ende: den ganzen Quader. Sein Zertifikat deckt jedes Bild ab, das es gibt, und keines kann ausbrechen. Das braucht %1 Level. Ein einzelner Quader wird sorgfältiger abgeschätzt als viele Stichproben und kann daher sogar weniger kosten als ein großes δ&lt;sub&gt;x&lt;/sub&gt;.</translation>
    </message>
    <message>
        <source>Range / allowed</source>
        <translation>Bereich / erlaubt</translation>
    </message>
    <message>
        <source>Press Run Encrypted, and compare the decrypted outputs with the tuned network&apos;s.</source>
        <translation>Drücken Sie „Verschlüsselt ausführen“ und vergleichen Sie die entschlüsselten Ausgaben mit denen des nachtrainierten Netzes.</translation>
    </message>
    <message>
        <source>✘ Much worse than the original</source>
        <translation>✘ Viel schlechter als das Original</translation>
    </message>
    <message>
        <source>Classes with too few samples to judge: %1.</source>
        <translation>Klassen mit zu wenigen Stichproben für ein Urteil: %1.</translation>
    </message>
    <message>
        <source>No design fits the depth limit of %1.</source>
        <translation>Kein Entwurf hält die Tiefengrenze von %1 ein.</translation>
    </message>
    <message>
        <source>network, in plaintext</source>
        <translation>Netz, im Klartext</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Lipschitz</source>
        <translation>Lipschitz</translation>
    </message>
    <message>
        <source>Least ε</source>
        <translation>Kleinstes ε</translation>
    </message>
    <message>
        <source>Largest ε</source>
        <translation>Größtes ε</translation>
    </message>
    <message>
        <source>Degree
estimate</source>
        <translation>Grad
geschätzt</translation>
    </message>
    <message>
        <source>Error
random</source>
        <translation>Fehler
zufällig</translation>
    </message>
    <message>
        <source>Error
worst found</source>
        <translation>Fehler
schlimmster Fund</translation>
    </message>
    <message>
        <source>Accuracy
original</source>
        <translation>Genauigkeit
Original</translation>
    </message>
    <message>
        <source>Accuracy
random</source>
        <translation>Genauigkeit
zufällig</translation>
    </message>
    <message>
        <source>Accuracy
worst found</source>
        <translation>Genauigkeit
schlimmster Fund</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>nicht zertifiziert</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Stable neurons</source>
        <translation>Stabile Neuronen</translation>
    </message>
    <message>
        <source>Measured error and accuracy of the abstracted network</source>
        <translation>Gemessener Fehler und Genauigkeit des abstrahierten Netzes</translation>
    </message>
    <message>
        <source>Certified budget per layer</source>
        <translation>Zertifiziertes Budget je Schicht</translation>
    </message>
    <message>
        <source>Certified budget per neuron</source>
        <translation>Zertifiziertes Budget je Neuron</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Total
degree</source>
        <translation>Gesamt-
grad</translation>
    </message>
    <message>
        <source>Certified
error</source>
        <translation>Zertifizierter
Fehler</translation>
    </message>
    <message>
        <source>Cost of each run</source>
        <translation>Kosten jedes Laufs</translation>
    </message>
    <message>
        <source>no design</source>
        <translation>kein Entwurf</translation>
    </message>
</context>
<context>
    <name>ligar::AdviceList</name>
    <message>
        <source>What to change</source>
        <translation>Was sich ändern lässt</translation>
    </message>
</context>
<context>
    <name>ligar::BudgetVerdict</name>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>The faded plots belong to earlier parameters.</source>
        <translation>Die blassen Diagramme gehören zu früheren Parametern.</translation>
    </message>
    <message>
        <source>✘ Not certified</source>
        <translation>✘ Nicht zertifiziert</translation>
    </message>
    <message>
        <source>⚠ %1, but only as a budget</source>
        <translation>⚠ %1, aber nur als Budget</translation>
    </message>
    <message>
        <source>No polynomials meet it.</source>
        <translation>Keine Polynome halten es ein.</translation>
    </message>
    <message>
        <source>⚠ %1 only</source>
        <translation>⚠ %1, sonst nicht</translation>
    </message>
    <message>
        <source>With the polynomials, %1 of %2 test samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Mit den Polynomen überschreiten %1 von %2 Teststichproben δ&lt;sub&gt;y&lt;/sub&gt;.</translation>
    </message>
    <message>
        <source>total degree %1</source>
        <translation>Gesamtgrad %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (unfertig)</translation>
    </message>
    <message>
        <source>Open a network or an example from the File menu, or drop files.</source>
        <translation>Öffnen Sie im Menü „Datei“ ein Netz oder ein Beispiel, oder ziehen Sie Dateien hierher.</translation>
    </message>
    <message>
        <source>Open or drop samples for this network, or give a box in File ▸ Input Options.</source>
        <translation>Öffnen Sie Stichproben für dieses Netz, ziehen Sie sie hierher oder geben Sie unter Datei ▸ Eingabeoptionen einen Quader an.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>The run ended early. Move a slider or press Restart.</source>
        <translation>Der Lauf endete vorzeitig. Bewegen Sie einen Regler oder wählen Sie „Neustart“.</translation>
    </message>
    <message>
        <source>The plots show a first look at the bounds. Nothing is guaranteed yet.</source>
        <translation>Die Diagramme zeigen einen ersten Blick auf die Schranken. Noch ist nichts garantiert.</translation>
    </message>
    <message>
        <source>The allocation is from the first %1 of %2 samples, and guarantees nothing. The total degree for those is about &lt;b&gt;%3&lt;/b&gt;; all may need far more.</source>
        <translation>Die Zuteilung beruht auf den ersten %1 von %2 Stichproben und garantiert nichts. Für diese ist der Gesamtgrad etwa &lt;b&gt;%3&lt;/b&gt;; alle können weit mehr brauchen.</translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;except the costliest %2&lt;/b&gt; (no. %3)</source>
        <translation>%1, &lt;b&gt;ausgenommen die teuersten: %2&lt;/b&gt; (Nr. %3)</translation>
    </message>
    <message>
        <source>If each activation errs by at most its ε, no output moves by more than &lt;b&gt;%1&lt;/b&gt;, for %2.</source>
        <translation>Weicht jede Aktivierung um höchstens ihr ε ab, ändert sich keine Ausgabe um mehr als &lt;b&gt;%1&lt;/b&gt;, für %2.</translation>
    </message>
    <message>
        <source>Stable neurons: %1 of %2</source>
        <translation>Stabile Neuronen: %1 von %2</translation>
    </message>
    <message>
        <source>Worst error found: %1, certified: %2</source>
        <translation>Größter Fehler gefunden: %1, zertifiziert: %2</translation>
    </message>
    <message>
        <source>δ&lt;sub&gt;ε&lt;/sub&gt; caps the error of %1 of the neurons. Raise it for a cheaper budget.</source>
        <translation>δ&lt;sub&gt;ε&lt;/sub&gt; begrenzt den Fehler bei %1 der Neuronen. Ein höherer Wert macht das Budget günstiger.</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>wird berechnet…</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht berechnet</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>nicht zertifiziert</translation>
    </message>
    <message>
        <source>Paper&apos;s method, none left out: %1</source>
        <translation>Methode des Artikels, ohne Auslassung: %1</translation>
    </message>
    <message>
        <source>Paper&apos;s method: %1</source>
        <translation>Methode des Artikels: %1</translation>
    </message>
    <message>
        <source>A few samples carry nearly all the cost. Try a coverage of %1 %.</source>
        <translation>Wenige Stichproben verursachen fast alle Kosten. Versuchen Sie %1 % Abdeckung.</translation>
    </message>
    <message>
        <source>Within the depth limit they err by up to &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Innerhalb der Tiefengrenze weichen sie um bis zu &lt;b&gt;%1&lt;/b&gt; ab.</translation>
    </message>
    <message>
        <source>With the polynomials, %1 of the %2 samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Mit den Polynomen überschreiten %1 der %2 Stichproben δ&lt;sub&gt;y&lt;/sub&gt;.</translation>
    </message>
    <message>
        <source>The polynomials have no certificate. Only the budget has one:</source>
        <translation>Die Polynome haben kein Zertifikat. Nur das Budget hat eines:</translation>
    </message>
</context>
<context>
    <name>ligar::ChangesPane</name>
    <message>
        <source>F&amp;rom A</source>
        <translation>V&amp;on A</translation>
    </message>
    <message>
        <source>The run to start from</source>
        <translation>Der Ausgangslauf</translation>
    </message>
    <message>
        <source>&amp;to B</source>
        <translation>&amp;zu B</translation>
    </message>
    <message>
        <source>The run to compare it with</source>
        <translation>Der Vergleichslauf</translation>
    </message>
    <message>
        <source>Parameters that differ, and results</source>
        <translation>Abweichende Parameter und Ergebnisse</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Neurons whose estimated degree changed most</source>
        <translation>Neuronen mit der größten Änderung des geschätzten Grades</translation>
    </message>
    <message>
        <source>Neurons are compared only on the open network and samples.</source>
        <translation>Neuronen werden nur für das geöffnete Netz und seine Stichproben verglichen.</translation>
    </message>
    <message>
        <source>Both have the same parameters. Move a slider, or choose another run.</source>
        <translation>Beide haben dieselben Parameter. Bewegen Sie einen Regler oder wählen Sie einen anderen Lauf.</translation>
    </message>
    <message>
        <source>Results show once both runs are certified.</source>
        <translation>Ergebnisse erscheinen, sobald beide Läufe zertifiziert sind.</translation>
    </message>
</context>
<context>
    <name>ligar::DesignControls</name>
    <message>
        <source>Margin</source>
        <translation>Sicherheitsfaktor</translation>
    </message>
    <message>
        <source>Widens each interval by this factor, for inputs that no sample covers</source>
        <translation>Weitet jedes Intervall um diesen Faktor, für Eingaben, die keine Stichprobe abdeckt</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>The library whose levels and multiplications are counted</source>
        <translation>Die Bibliothek, deren Level und Multiplikationen gezählt werden</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>Höchster Grad</translation>
    </message>
    <message>
        <source>The highest degree that one stage may have</source>
        <translation>Der höchste Grad, den eine Stufe haben darf</translation>
    </message>
    <message>
        <source>Noise reserve</source>
        <translation>Rauschreserve</translation>
    </message>
    <message>
        <source>The part of each neuron&apos;s ε that is kept for encryption noise</source>
        <translation>Der Teil des ε jedes Neurons, der dem Rauschen der Verschlüsselung vorbehalten bleibt</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Tiefengrenze</translation>
    </message>
    <message>
        <source>Asks for the least error within this total depth, instead of meeting δy</source>
        <translation>Sucht den kleinsten Fehler innerhalb dieser Gesamttiefe, statt δy einzuhalten</translation>
    </message>
    <message>
        <source>Levels per bootstrap</source>
        <translation>Level je Bootstrap</translation>
    </message>
    <message>
        <source>The levels that can be spent between two bootstraps</source>
        <translation>Die Level, die zwischen zwei Bootstraps verfügbar sind</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The noise reserve stays %1. Type a number from 0 up, such as 1e-6.</source>
        <translation>Die Rauschreserve bleibt %1. Geben Sie eine Zahl ab 0 ein, etwa 1e-6.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>One range for a whole layer takes more levels, and lets fewer inputs escape. Automatic shares it where the samples are too few.</source>
        <translation>Ein Bereich für eine ganze Schicht kostet mehr Level, und weniger Eingaben verlassen ihn. „Auto“ wählt ihn, wo die Stichproben zu wenige sind.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Classic is z·(1 + s(z))/2. Best also allows single polynomials and refitted last stages, which take fewer levels.</source>
        <translation>Klassisch ist z·(1 + s(z))/2. „Beste“ erlaubt auch einzelne Polynome und neu angepasste letzte Stufen, die weniger Level brauchen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>By neuron</source>
        <translation>Je Neuron</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Je Schicht</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Error is</source>
        <translation>Fehler ist</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
</context>
<context>
    <name>ligar::DesignExports</name>
    <message>
        <source>Export:</source>
        <translation>Exportieren:</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>The polynomial network as a model in double precision</source>
        <translation>Das Polynomnetz als Modell in doppelter Genauigkeit</translation>
    </message>
    <message>
        <source>A C++ header with each layer&apos;s activation</source>
        <translation>Ein C++-Header mit der Aktivierung jeder Schicht</translation>
    </message>
    <message>
        <source>A Go file with each layer&apos;s activation</source>
        <translation>Eine Go-Datei mit der Aktivierung jeder Schicht</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportieren: %1</translation>
    </message>
    <message>
        <source>This design fails on unseen inputs</source>
        <translation>Dieser Entwurf versagt bei ungesehenen Eingaben</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>The coefficients and scales. “ligar verify” proves a certified design again.</source>
        <translation>Die Koeffizienten und Skalen. „ligar verify“ beweist einen zertifizierten Entwurf erneut.</translation>
    </message>
    <message>
        <source>Of %1 held-out samples, %2 leave a polynomial&apos;s interval and %3 err by more than δy. No certificate covers such inputs, and under encryption nobody can notice them.</source>
        <translation>Von %1 Teststichproben verlassen %2 das Intervall eines Polynoms, und %3 weichen um mehr als δy ab. Kein Zertifikat gilt für solche Eingaben, und unter Verschlüsselung kann niemand sie bemerken.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Go modules for a client and a server, which run the whole network encrypted</source>
        <translation>Go-Module für Client und Server, die das ganze Netz verschlüsselt ausführen</translation>
    </message>
    <message>
        <source>This design covers only its samples</source>
        <translation>Dieser Entwurf deckt nur seine Stichproben ab</translation>
    </message>
    <message>
        <source>The client cannot tell whether an input is in range. One that is not gives a wrong result. Choose Every input to export a program that checks.</source>
        <translation>Der Client kann nicht erkennen, ob eine Eingabe im zulässigen Bereich liegt. Liegt sie außerhalb, ist das Ergebnis falsch. Zertifizieren Sie jede Eingabe, um ein Programm zu exportieren, das dies prüft.</translation>
    </message>
</context>
<context>
    <name>ligar::DesignVerdict</name>
    <message>
        <source>✘ Not certified</source>
        <translation>✘ Nicht zertifiziert</translation>
    </message>
    <message>
        <source>No design yet</source>
        <translation>Noch kein Entwurf</translation>
    </message>
    <message>
        <source>The faded plots belong to earlier parameters.</source>
        <translation>Die blassen Diagramme gehören zu früheren Parametern.</translation>
    </message>
    <message>
        <source>Open a network and samples to design their polynomials.</source>
        <translation>Öffnen Sie ein Netz und Stichproben, um Polynome zu entwerfen.</translation>
    </message>
    <message>
        <source>Designing and proving the polynomials…</source>
        <translation>Die Polynome werden entworfen und bewiesen …</translation>
    </message>
    <message>
        <source>Running the polynomial network on the held-out samples…</source>
        <translation>Das Polynomnetz läuft auf den Testdaten …</translation>
    </message>
    <message>
        <source>Stopped. Press Restart, or change a parameter.</source>
        <translation>Angehalten. Wählen Sie „Neustart“ oder ändern Sie einen Parameter.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;except the costliest %2&lt;/b&gt;</source>
        <translation>%1 &lt;b&gt;außer den teuersten %2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Within the depth limit, no output of the polynomial network errs by more than &lt;b&gt;%1&lt;/b&gt;, for %2.</source>
        <translation>Innerhalb der Tiefengrenze weicht keine Ausgabe des Polynomnetzes um mehr als &lt;b&gt;%1&lt;/b&gt; ab, für %2.</translation>
    </message>
    <message>
        <source>No output of the polynomial network errs by more than &lt;b&gt;%1&lt;/b&gt; (δ&lt;sub&gt;y&lt;/sub&gt; = %2), for %3.</source>
        <translation>Keine Ausgabe des Polynomnetzes weicht um mehr als &lt;b&gt;%1&lt;/b&gt; ab (δ&lt;sub&gt;y&lt;/sub&gt; = %2), für %3.</translation>
    </message>
    <message>
        <source>That allows for noise of %1 in each activation.</source>
        <translation>Das schließt ein Rauschen von %1 je Aktivierung ein.</translation>
    </message>
    <message>
        <source>Other inputs have no guarantee. To measure how they fare, use File ▸ Open Test Data.</source>
        <translation>Für andere Eingaben gibt es keine Garantie. Messen Sie sie mit Datei ▸ Testdaten öffnen.</translation>
    </message>
    <message>
        <source>Measured on %1 held-out samples: &lt;b&gt;%2&lt;/b&gt; escape an interval and &lt;b&gt;%3&lt;/b&gt; exceed δ&lt;sub&gt;y&lt;/sub&gt;. With %4 % confidence each, those rates are at most %5 % and %6 %.</source>
        <translation>Gemessen an %1 Teststichproben: &lt;b&gt;%2&lt;/b&gt; verlassen ein Intervall, &lt;b&gt;%3&lt;/b&gt; überschreiten δ&lt;sub&gt;y&lt;/sub&gt;. Mit je %4 % Konfidenz sind diese Raten höchstens %5 % und %6 %.</translation>
    </message>
    <message>
        <source>Accuracy: %1 % before, %2 % after.</source>
        <translation>Genauigkeit: vorher %1 %, nachher %2 %.</translation>
    </message>
    <message>
        <source>This design needs at least %1 levels per bootstrap.</source>
        <translation>Dieser Entwurf braucht mindestens %1 Level je Bootstrap.</translation>
    </message>
    <message>
        <source>⚠ %1 only</source>
        <translation>⚠ %1, sonst nicht</translation>
    </message>
    <message>
        <source>Looking for a better design with tighter bounds…</source>
        <translation>Mit engeren Schranken wird ein besserer Entwurf gesucht…</translation>
    </message>
    <message>
        <source>The worst error found is %1.</source>
        <translation>Der größte gefundene Fehler ist %1.</translation>
    </message>
    <message>
        <source>On %1 test samples the largest error is %2.</source>
        <translation>Auf %1 Teststichproben ist der größte Fehler %2.</translation>
    </message>
    <message>
        <source>below %1 %</source>
        <translation>unter %1 %</translation>
    </message>
    <message>
        <source>about %1 %</source>
        <translation>etwa %1 %</translation>
    </message>
    <message>
        <source>Estimated escape rate: &lt;b&gt;%1&lt;/b&gt;, as %2 of the %3 samples escape a design on the rest.</source>
        <translation>Geschätzte Ausbruchsrate: &lt;b&gt;%1&lt;/b&gt;, denn %2 der %3 Stichproben verlassen die Intervalle eines Entwurfs auf den übrigen.</translation>
    </message>
    <message>
        <source>Layers with one shared range: %1.</source>
        <translation>Schichten mit einem gemeinsamen Bereich: %1.</translation>
    </message>
    <message>
        <source>⚠ Measured, and not proven</source>
        <translation>⚠ Gemessen, nicht bewiesen</translation>
    </message>
    <message>
        <source>◇ Measured, and not proven</source>
        <translation>◇ Gemessen, nicht bewiesen</translation>
    </message>
    <message>
        <source>✘ No measured design</source>
        <translation>✘ Kein gemessener Entwurf</translation>
    </message>
    <message>
        <source>Running polynomials on the samples…</source>
        <translation>Polynome laufen auf den Stichproben …</translation>
    </message>
    <message>
        <source>%1 and one corner of each one&apos;s region</source>
        <translation>%1 und je eine Ecke ihrer Umgebung</translation>
    </message>
    <message>
        <source>On %1, the largest error of an output is &lt;b&gt;%2&lt;/b&gt; (δ&lt;sub&gt;y&lt;/sub&gt; = %3).</source>
        <translation>Gemessen wurden %1. Der größte Fehler einer Ausgabe ist &lt;b&gt;%2&lt;/b&gt; (δ&lt;sub&gt;y&lt;/sub&gt; = %3).</translation>
    </message>
    <message>
        <source>To test it on unseen inputs, use File ▸ Open Test Data.</source>
        <translation>Prüfen Sie ihn mit Datei ▸ Testdaten öffnen an ungesehenen Eingaben.</translation>
    </message>
    <message>
        <source>Finding the levels…</source>
        <translation>Level werden bestimmt…</translation>
    </message>
    <message>
        <source>%1, measured and not proven</source>
        <translation>%1, gemessen und nicht bewiesen</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (unfertig)</translation>
    </message>
    <message>
        <source>Levels with the linear layers: &lt;b&gt;%1&lt;/b&gt;. Multiplications: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Level mit den linearen Schichten: &lt;b&gt;%1&lt;/b&gt;. Multiplikationen: &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Bootstraps if one is due every %1 levels: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Bootstraps, wenn alle %1 Level eines fällig ist: &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>On the %1 samples the largest error is %2.</source>
        <translation>Auf den %1 Stichproben ist der größte Fehler %2.</translation>
    </message>
    <message>
        <source>◐ %1; test data not yet checked</source>
        <translation>◐ %1; Testdaten noch nicht geprüft</translation>
    </message>
    <message>
        <source>Measured on %1 samples that the network may have been trained on: &lt;b&gt;%2&lt;/b&gt; escape an interval and &lt;b&gt;%3&lt;/b&gt; exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Gemessen an %1 Stichproben, mit denen das Netz trainiert worden sein kann: &lt;b&gt;%2&lt;/b&gt; verlassen ein Intervall, und &lt;b&gt;%3&lt;/b&gt; überschreiten δ&lt;sub&gt;y&lt;/sub&gt;.</translation>
    </message>
</context>
<context>
    <name>ligar::Document</name>
    <message>
        <source>Change of Parameters</source>
        <translation>Parameteränderung</translation>
    </message>
    <message>
        <source>Change of Sweep</source>
        <translation>Änderung der Wertereihe</translation>
    </message>
    <message>
        <source>Pin Run</source>
        <translation>Lauf anheften</translation>
    </message>
    <message>
        <source>Rename Pin</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Remove Pin</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>Merge Pins</source>
        <translation>Angeheftete Läufe zusammenführen</translation>
    </message>
    <message>
        <source>Change of Exports</source>
        <translation>Änderung der Exporte</translation>
    </message>
</context>
<context>
    <name>ligar::EditsForm</name>
    <message>
        <source>Lower panel</source>
        <translation>Unteres Feld</translation>
    </message>
    <message>
        <source>The limit “%1” is no number.</source>
        <translation>Die Grenze „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1: lower limit</source>
        <translation>%1: untere Grenze</translation>
    </message>
    <message>
        <source>%1: upper limit</source>
        <translation>%1: obere Grenze</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>Keine Legende</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>The new name holds in every figure. An empty one leaves the legend.</source>
        <translation>Der neue Name gilt in jeder Abbildung. Mit einem leeren fehlt die Reihe in der Legende.</translation>
    </message>
    <message>
        <source>x axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>y axis</source>
        <translation>y-Achse</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptPage</name>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>What does it take to run encrypted?</source>
        <translation>Was kostet ein verschlüsselter Lauf?</translation>
    </message>
    <message>
        <source>Run Encrypted</source>
        <translation>Verschlüsselt ausführen</translation>
    </message>
    <message>
        <source>Makes keys, encrypts this sample, computes and decrypts</source>
        <translation>Erzeugt Schlüssel, verschlüsselt diese Stichprobe, rechnet und entschlüsselt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Ends the run at once</source>
        <translation>Beendet den Lauf sofort</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Stichprobe:</translation>
    </message>
    <message>
        <source>The one to encrypt</source>
        <translation>Diese wird verschlüsselt</translation>
    </message>
    <message>
        <source>Progress of the encrypted run</source>
        <translation>Fortschritt des verschlüsselten Laufs</translation>
    </message>
    <message>
        <source>Making the keys…</source>
        <translation>Schlüssel werden erzeugt …</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>Wird verschlüsselt …</translation>
    </message>
    <message>
        <source>Decrypting…</source>
        <translation>Wird entschlüsselt …</translation>
    </message>
    <message>
        <source>The outputs&apos; weights…</source>
        <translation>Gewichte der Ausgaben …</translation>
    </message>
    <message>
        <source>Layer %1: weights…</source>
        <translation>Schicht %1: Gewichte …</translation>
    </message>
    <message>
        <source>Layer %1: bootstrap…</source>
        <translation>Schicht %1: Bootstrap …</translation>
    </message>
    <message>
        <source>Layer %1: polynomial…</source>
        <translation>Schicht %1: Polynom …</translation>
    </message>
    <message>
        <source>Not yet encrypted</source>
        <translation>Noch nicht verschlüsselt</translation>
    </message>
    <message>
        <source>Press Run Encrypted</source>
        <translation>Drücken Sie „Verschlüsselt ausführen“</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>No design to run</source>
        <translation>Kein ausführbarer Entwurf</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptionJob</name>
    <message>
        <source>Encrypted runs need the program ligar-ckks, which is written in Go. Install Go 1.24 or later, or go online so that it can be fetched, and then run “./run build”.</source>
        <translation>Verschlüsselte Läufe brauchen das Go-Programm ligar-ckks. Installieren Sie Go 1.24 oder neuer, oder gehen Sie online, damit es geladen werden kann, und führen Sie dann „./run build“ aus.</translation>
    </message>
    <message>
        <source>Sample %1 lies outside the certified box, so it was not encrypted.</source>
        <translation>Stichprobe %1 liegt außerhalb des zertifizierten Quaders und wurde nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Sample %1 would leave a polynomial&apos;s interval and give garbage, so it was not encrypted. A design for every input has no such samples.</source>
        <translation>Stichprobe %1 würde das Intervall eines Polynoms verlassen und Unsinn ergeben; sie wurde nicht verschlüsselt. Bei einem Entwurf für jede Eingabe kommt das nicht vor.</translation>
    </message>
    <message>
        <source>The run would need about %1 of memory, and %2 are free.</source>
        <translation>Der Lauf bräuchte etwa %1 Speicher, frei sind %2.</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptionVerdict</name>
    <message>
        <source>This design cannot run encrypted.</source>
        <translation>Dieser Entwurf lässt sich nicht verschlüsselt ausführen.</translation>
    </message>
    <message>
        <source>Planning the encrypted run…</source>
        <translation>Der verschlüsselte Lauf wird geplant …</translation>
    </message>
    <message>
        <source>✘ CKKS cannot carry this design</source>
        <translation>✘ CKKS trägt diesen Entwurf nicht</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;big&gt;&lt;b&gt;≈ %1 · %2&lt;/b&gt;&lt;/big&gt;&lt;/big&gt;</source>
        <translation>&lt;big&gt;&lt;big&gt;&lt;b&gt;≈ %1 · %2&lt;/b&gt;&lt;/big&gt;&lt;/big&gt;</translation>
    </message>
    <message>
        <source>Encrypted, a sample takes about &lt;b&gt;%1&lt;/b&gt; and &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Verschlüsselt braucht eine Stichprobe etwa &lt;b&gt;%1&lt;/b&gt; und &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The noise is estimated at &lt;b&gt;%1&lt;/b&gt;, within the %2 that the polynomials leave of δ&lt;sub&gt;y&lt;/sub&gt;. No proof covers it.</source>
        <translation>Das Rauschen wird auf &lt;b&gt;%1&lt;/b&gt; geschätzt und passt in die %2, die die Polynome von δ&lt;sub&gt;y&lt;/sub&gt; übrig lassen. Kein Beweis deckt es ab.</translation>
    </message>
    <message>
        <source>Estimated for one sample on this machine, with the keys.</source>
        <translation>Geschätzt für eine Stichprobe auf diesem Rechner, mit den Schlüsseln.</translation>
    </message>
    <message>
        <source>Estimated for one sample on a typical machine, with the keys.</source>
        <translation>Geschätzt für eine Stichprobe auf einem üblichen Rechner, mit den Schlüsseln.</translation>
    </message>
    <message>
        <source>128-bit CKKS in a ring of 2&lt;sup&gt;%1&lt;/sup&gt;. Levels with the linear layers: &lt;b&gt;%2&lt;/b&gt;. Bootstraps: &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>CKKS mit 128 Bit in einem Ring von 2&lt;sup&gt;%1&lt;/sup&gt;. Level mit den linearen Schichten: &lt;b&gt;%2&lt;/b&gt;. Bootstraps: &lt;b&gt;%3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That is above δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Das liegt über δ&lt;sub&gt;y&lt;/sub&gt;.</translation>
    </message>
    <message>
        <source>The noise is estimated at %1. With the rounding of the results, that exceeds the %2 that the polynomials leave of δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>Das Rauschen wird auf %1 geschätzt. Mit der Rundung der Ergebnisse übersteigt das die %2, die die Polynome von δ&lt;sub&gt;y&lt;/sub&gt; übrig lassen.</translation>
    </message>
    <message>
        <source>CKKS cannot carry these polynomials: its estimated noise does not fit within δ&lt;sub&gt;y&lt;/sub&gt;. Raise δ&lt;sub&gt;y&lt;/sub&gt;, cover fewer inputs, or tune the network.</source>
        <translation>CKKS trägt diese Polynome nicht: Sein geschätztes Rauschen passt nicht in δ&lt;sub&gt;y&lt;/sub&gt;. Erhöhen Sie δ&lt;sub&gt;y&lt;/sub&gt;, decken Sie weniger Eingaben ab, oder trainieren Sie das Netz nach.</translation>
    </message>
    <message>
        <source>Sample %1 took &lt;b&gt;%2&lt;/b&gt; and %3. Measured: its noise is &lt;b&gt;%4&lt;/b&gt;, and its outputs are within &lt;b&gt;%5&lt;/b&gt; of the open network&apos;s.</source>
        <translation>Stichprobe %1 brauchte &lt;b&gt;%2&lt;/b&gt; und %3. Gemessen: Ihr Rauschen beträgt &lt;b&gt;%4&lt;/b&gt;, und ihre Ausgaben weichen höchstens &lt;b&gt;%5&lt;/b&gt; von denen des geöffneten Netzes ab.</translation>
    </message>
</context>
<context>
    <name>ligar::ExchangeBar</name>
    <message>
        <source>Exchanges</source>
        <translation>Austausche</translation>
    </message>
    <message>
        <source>Show how Remez finds the fit, one exchange at a time</source>
        <translation>Zeigen, wie Remez die Näherung findet, Austausch für Austausch</translation>
    </message>
    <message>
        <source>Previous exchange</source>
        <translation>Voriger Austausch</translation>
    </message>
    <message>
        <source>Next exchange</source>
        <translation>Nächster Austausch</translation>
    </message>
    <message>
        <source>exchange %1 of %2</source>
        <translation>Austausch %1 von %2</translation>
    </message>
</context>
<context>
    <name>ligar::ExportDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Show the &amp;title</source>
        <translation>&amp;Titel anzeigen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Sans, or in LaTeX the document&apos;s</source>
        <translation>Serifenlos, in LaTeX die des Dokuments</translation>
    </message>
    <message>
        <source>Sans</source>
        <translation>Serifenlos</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>Mit Serifen</translation>
    </message>
    <message>
        <source>F&amp;ont</source>
        <translation>S&amp;chrift</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Size of the text</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Copy C&amp;aption</source>
        <translation>&amp;Unterschrift kopieren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Both (a) and (b), as a &amp;pair</source>
        <translation>(a) und (b) als &amp;Paar</translation>
    </message>
    <message>
        <source>In the window&apos;s &amp;language, not in English</source>
        <translation>In der Sprache des Fensters statt auf &amp;Englisch</translation>
    </message>
</context>
<context>
    <name>ligar::FigurePage</name>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Minimax polynomials</source>
        <translation>Minimax-Polynome</translation>
    </message>
    <message>
        <source>Ranges and Lipschitz constants</source>
        <translation>Bereiche und Lipschitz-Konstanten</translation>
    </message>
    <message>
        <source>Error allocation</source>
        <translation>Fehlerzuteilung</translation>
    </message>
</context>
<context>
    <name>ligar::FiguresFitPane</name>
    <message>
        <source>Chord &amp;slope</source>
        <translation>Sehnen&amp;steigung</translation>
    </message>
    <message>
        <source>u / (u − l): the share of the range that lies above 0</source>
        <translation>u / (u − l): der Anteil des Bereichs über 0</translation>
    </message>
    <message>
        <source>Range &amp;width</source>
        <translation>Bereichs&amp;breite</translation>
    </message>
    <message>
        <source>u − l: the errors grow in proportion to it</source>
        <translation>u − l: Die Fehler wachsen proportional dazu</translation>
    </message>
    <message>
        <source>&amp;Degrees</source>
        <translation>&amp;Grade</translation>
    </message>
    <message>
        <source>The degrees to fit, such as 1; 5; 20</source>
        <translation>Die Grade der Polynome, etwa 1; 5; 20</translation>
    </message>
    <message>
        <source>Give up to %1 whole degrees from 1 to %2.</source>
        <translation>Geben Sie bis zu %1 ganze Grade von 1 bis %2 an.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
</context>
<context>
    <name>ligar::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Be&amp;enden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Study, or a Network, Samples and Labels</source>
        <translation>Studie oder Netz, Stichproben und Labels öffnen</translation>
    </message>
    <message>
        <source>Studies, networks, samples and labels (*.ligar *.onnx %1)</source>
        <translation>Studien, Netze, Stichproben und Labels (*.ligar *.onnx %1)</translation>
    </message>
    <message>
        <source>Open S&amp;tudy…</source>
        <translation>S&amp;tudie öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open Test &amp;Data…</source>
        <translation>Test&amp;daten öffnen…</translation>
    </message>
    <message>
        <source>Open Held-Out Samples and Their Labels</source>
        <translation>Zurückgehaltene Stichproben und ihre Labels öffnen</translation>
    </message>
    <message>
        <source>Samples and labels (%1)</source>
        <translation>Stichproben und Labels (%1)</translation>
    </message>
    <message>
        <source>&amp;Close Test Data “%1”</source>
        <translation>Testdaten „%1“ s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Close Test Data</source>
        <translation>Testdaten s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Save Study</source>
        <translation>Studie &amp;speichern</translation>
    </message>
    <message>
        <source>Save Study &amp;As…</source>
        <translation>Studie speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer</source>
        <translation>%1 ist keine Datei auf diesem Rechner</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>Nothing on This Page</source>
        <translation>Nichts auf dieser Seite</translation>
    </message>
    <message>
        <source>Open Image &amp;Folder…</source>
        <translation>&amp;Bildordner öffnen…</translation>
    </message>
    <message>
        <source>Open a Folder of Images</source>
        <translation>Ordner mit Bildern öffnen</translation>
    </message>
    <message>
        <source>&amp;Input Options…</source>
        <translation>E&amp;ingabeoptionen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Budget per &amp;Layer…</source>
        <translation>Budget je &amp;Schicht…</translation>
    </message>
    <message>
        <source>Budget per &amp;Neuron…</source>
        <translation>Budget je &amp;Neuron…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation>&amp;Neue Studie</translation>
    </message>
    <message>
        <source>In the &amp;Window&apos;s Language</source>
        <translation>In der Sprache des &amp;Fensters</translation>
    </message>
</context>
<context>
    <name>ligar::FitPane</name>
    <message>
        <source>As n&amp;eeded</source>
        <translation>Nach Beda&amp;rf</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Schicht</translation>
    </message>
    <message>
        <source>&amp;Neuron</source>
        <translation>&amp;Neuron</translation>
    </message>
    <message>
        <source>&amp;Degree</source>
        <translation>&amp;Grad</translation>
    </message>
    <message>
        <source>The degree of the polynomial &lt;i&gt;p&lt;/i&gt; that stands in for the activation σ</source>
        <translation>Der Grad des Polynoms &lt;i&gt;p&lt;/i&gt;, das die Aktivierung σ ersetzt</translation>
    </message>
    <message>
        <source>Error of the fit</source>
        <translation>Fehler der Näherung</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Näherung läuft…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A stable neuron has no error.</source>
        <translation>Ein stabiles Neuron hat keinen Fehler.</translation>
    </message>
    <message>
        <source>illustration, misses ε</source>
        <translation>Illustration, verfehlt ε</translation>
    </message>
    <message>
        <source>This neuron&apos;s range overflowed, so there is nothing to fit.</source>
        <translation>Der Bereich dieses Neurons ist übergelaufen; es gibt nichts anzunähern.</translation>
    </message>
    <message>
        <source>This neuron is linear on its range and needs no polynomial.</source>
        <translation>Dieses Neuron ist auf seinem Bereich linear und braucht kein Polynom.</translation>
    </message>
    <message>
        <source>This neuron has no allocated error in this iteration.</source>
        <translation>Diesem Neuron ist in dieser Iteration kein Fehler zugeteilt.</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1.</source>
        <translation>Die Schätzung C/ε verlangt Grad %1.</translation>
    </message>
    <message>
        <source>%1 Degree %2 is proven to stay within the allocated ε.</source>
        <translation>%1 Grad %2 bleibt nachweislich innerhalb des zugeteilten ε.</translation>
    </message>
    <message>
        <source>%1 Degree %2 is not enough to prove the allocated ε.</source>
        <translation>%1 Grad %2 genügt nicht, um das zugeteilte ε zu beweisen.</translation>
    </message>
    <message>
        <source>The bound for smooth activations asks for degree %1.</source>
        <translation>Die Schranke für glatte Aktivierungen verlangt Grad %1.</translation>
    </message>
    <message>
        <source>Beyond the range</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Draw the polynomial outside the range that it was fitted on</source>
        <translation>Das Polynom außerhalb des Bereichs zeichnen, für den es bestimmt wurde</translation>
    </message>
    <message>
        <source>The error is ±%1 at the reference points, and the largest found is %2.</source>
        <translation>An den Referenzpunkten ist der Fehler ±%1, der größte gefundene ist %2.</translation>
    </message>
    <message>
        <source>Nothing is proven outside the range.</source>
        <translation>Außerhalb des Bereichs ist nichts bewiesen.</translation>
    </message>
    <message>
        <source>Show a polynomial that meets the neuron&apos;s ε, composite if need be. Untick it for one Remez fit of any degree.</source>
        <translation>Zeigt ein Polynom, das das ε des Neurons einhält, wenn nötig ein zusammengesetztes. Ohne Haken erscheint eine einzelne Remez-Näherung beliebigen Grades.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Näherung</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1. This composite meets ε in %2 levels.</source>
        <translation>Die Schätzung C/ε verlangt Grad %1. Dieses zusammengesetzte Polynom hält ε mit %2 Leveln ein.</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1. Even the most exact composite, of %2 levels, misses ε.</source>
        <translation>Die Schätzung C/ε verlangt Grad %1. Selbst das genaueste zusammengesetzte Polynom, mit %2 Leveln, verfehlt ε.</translation>
    </message>
</context>
<context>
    <name>ligar::ImprovePage</name>
    <message>
        <source>Principles</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>An illustration</source>
        <translation>Eine Veranschaulichung</translation>
    </message>
    <message>
        <source>These plots show how ULD-Net’s norm works. They are not of the open network.</source>
        <translation>Diese Diagramme zeigen, wie die Norm von ULD-Net arbeitet. Sie betreffen nicht das geöffnete Netz.</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Which network would be cheaper?</source>
        <translation>Welches Netz wäre billiger?</translation>
    </message>
</context>
<context>
    <name>ligar::InputOptionsDialog</name>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalierung</translation>
    </message>
    <message>
        <source>bytes by 1/255, all else as written</source>
        <translation>Bytes mit 1/255, alles andere unverändert</translation>
    </message>
    <message>
        <source>Multiplies the values in the file of samples</source>
        <translation>Multipliziert die Werte in der Stichprobendatei</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>&amp;Mittelwert</translation>
    </message>
    <message>
        <source>one value, or one a channel or input</source>
        <translation>ein Wert oder einer je Kanal oder Eingabe</translation>
    </message>
    <message>
        <source>Subtracted from the scaled values, for a model that leaves this to its caller</source>
        <translation>Wird von den skalierten Werten abgezogen, wenn das Modell dies dem Aufrufer überlässt</translation>
    </message>
    <message>
        <source>Standard &amp;deviation</source>
        <translation>Standard&amp;abweichung</translation>
    </message>
    <message>
        <source>Divides them after that. δx stays in the samples&apos; units.</source>
        <translation>Danach wird durch sie geteilt. δx bleibt in den Einheiten der Stichproben.</translation>
    </message>
    <message>
        <source>&amp;Label column</source>
        <translation>&amp;Label-Spalte</translation>
    </message>
    <message>
        <source>first, last, none or a name</source>
        <translation>first, last, none oder ein Name</translation>
    </message>
    <message>
        <source>The column of a table that holds the classes</source>
        <translation>Die Tabellenspalte mit den Klassen</translation>
    </message>
    <message>
        <source>&amp;Box in place of samples</source>
        <translation>&amp;Quader statt Stichproben</translation>
    </message>
    <message>
        <source>such as 0:1, or 0:1, -2.5:2.5 for each input</source>
        <translation>etwa 0:1, oder 0:1, -2.5:2.5 je Eingabe</translation>
    </message>
    <message>
        <source>Certifies every input within these limits. It closes the samples.</source>
        <translation>Zertifiziert jede Eingabe innerhalb dieser Grenzen. Die Stichproben werden geschlossen.</translation>
    </message>
    <message>
        <source>Input Options</source>
        <translation>Eingabeoptionen</translation>
    </message>
    <message>
        <source>The scale must be a number above 0, such as 1/255.</source>
        <translation>Die Skalierung muss eine Zahl über 0 sein, etwa 1/255.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Separate numbers by spaces.</source>
        <translation>„%1“ ist keine Zahl. Trennen Sie Zahlen durch Leerzeichen.</translation>
    </message>
    <message>
        <source>&amp;Channels last</source>
        <translation>&amp;Kanäle zuletzt</translation>
    </message>
    <message>
        <source>Flat images hold all channels of one pixel after another</source>
        <translation>Flache Bilder enthalten Pixel für Pixel jeweils alle Kanäle</translation>
    </message>
    <message>
        <source>&amp;Normalised units</source>
        <translation>&amp;Normierte Einheiten</translation>
    </message>
    <message>
        <source>The inputs are in a .nnet file&apos;s normalised units</source>
        <translation>Die Eingaben liegen in den normierten Einheiten einer .nnet-Datei vor</translation>
    </message>
</context>
<context>
    <name>ligar::IterationBar</name>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
    <message>
        <source>Iteration shown</source>
        <translation>Angezeigte Iteration</translation>
    </message>
    <message>
        <source>Each iteration is one pass over the samples, and its allocation.</source>
        <translation>Jede Iteration ist ein Durchgang über die Stichproben samt Zuteilung.</translation>
    </message>
    <message>
        <source>Previous iteration</source>
        <translation>Vorige Iteration</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next iteration</source>
        <translation>Nächste Iteration</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play the iterations</source>
        <translation>Die Iterationen abspielen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Show the best iteration</source>
        <translation>Die beste Iteration zeigen</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
</context>
<context>
    <name>ligar::LayersPage</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Range widths of layer %1</source>
        <translation>Bereichsbreiten der Schicht %1</translation>
    </message>
    <message>
        <source>Errors ε of layer %1</source>
        <translation>Fehler ε der Schicht %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
</context>
<context>
    <name>ligar::LessonPanel</name>
    <message>
        <source>Guided lesson</source>
        <translation>Geführte Lektion</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>Schritt der Lektion</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&lt;b&gt;Try:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Versuch:&lt;/b&gt; %1</translation>
    </message>
</context>
<context>
    <name>ligar::LogSlider</name>
    <message>
        <source>⚠ “%1” is not a number from 0 up.</source>
        <translation>⚠ „%1“ ist keine Zahl ab 0.</translation>
    </message>
    <message>
        <source>⚠ “%1” is not a number above 0.</source>
        <translation>⚠ „%1“ ist keine Zahl über 0.</translation>
    </message>
</context>
<context>
    <name>ligar::MainWindow</name>
    <message>
        <source>LiGAR Explorer</source>
        <translation>LiGAR Explorer</translation>
    </message>
    <message>
        <source>%1 – LiGAR Explorer</source>
        <translation>%1 – LiGAR Explorer</translation>
    </message>
    <message>
        <source>ligar: there is no display to open the explorer on.
`ligar --help` lists the commands, which need none.</source>
        <translation>ligar: Es gibt keine Anzeige, auf der sich der Explorer öffnen ließe.
`ligar --help` nennt die Befehle, die keine brauchen.</translation>
    </message>
</context>
<context>
    <name>ligar::MessageBar</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ligar::MethodControls</name>
    <message>
        <source>Type low:high, such as 0:1, or nothing.</source>
        <translation>Geben Sie unten:oben ein, etwa 0:1, oder nichts.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Scharf</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Both, side by side</source>
        <translation>Beide nebeneinander</translation>
    </message>
    <message>
        <source>Paper is Algorithm 1 as published. Tight proves the same for less.</source>
        <translation>„Artikel“ ist Algorithmus 1 wie veröffentlicht. „Scharf“ beweist dasselbe günstiger.</translation>
    </message>
    <message>
        <source>off; 0:1 for pixels</source>
        <translation>aus; 0:1 für Pixel</translation>
    </message>
    <message>
        <source>Limits that no input value leaves, as low:high.</source>
        <translation>Grenzen, die kein Eingabewert verlässt, als unten:oben.</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Methode</translation>
    </message>
    <message>
        <source>&amp;Coverage</source>
        <translation>Abde&amp;ckung</translation>
    </message>
    <message>
        <source>C&amp;lip inputs</source>
        <translation>E&amp;ingabegrenzen</translation>
    </message>
    <message>
        <source> % (Paper covers all)</source>
        <translation> % (Artikel: alle)</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The paper&apos;s method covers every sample. Choose Tight to leave some out.</source>
        <translation>Die Methode des Artikels deckt jede Stichprobe ab. Wählen Sie „Scharf“, um einige auszulassen.</translation>
    </message>
    <message>
        <source>The share of samples to certify. The costliest are left out.</source>
        <translation>Der Anteil der zu zertifizierenden Stichproben. Die teuersten werden ausgelassen.</translation>
    </message>
    <message>
        <source>Samples used</source>
        <translation>Verwendete Stichproben</translation>
    </message>
    <message>
        <source>Fewer samples are quicker, but the guarantee covers only them.</source>
        <translation>Weniger Stichproben gehen schneller, doch die Garantie gilt nur für sie.</translation>
    </message>
    <message>
        <source>&amp;Use the first</source>
        <translation>Nu&amp;r die ersten</translation>
    </message>
</context>
<context>
    <name>ligar::NetworkMap</name>
    <message>
        <source>The network&apos;s layers and their levels</source>
        <translation>Die Schichten des Netzes und ihre Level</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Layers %1 to %2, one for each round of comparisons</source>
        <translation>Schichten %1 bis %2, eine je Vergleichsrunde</translation>
    </message>
</context>
<context>
    <name>ligar::NetworkPage</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Where does the cost lie?</source>
        <translation>Wo entstehen die Kosten?</translation>
    </message>
</context>
<context>
    <name>ligar::NeuronModel</name>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>The activation layer, from 1</source>
        <translation>Die Aktivierungsschicht, ab 1</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>The neuron within its layer, from 1</source>
        <translation>Das Neuron in seiner Schicht, ab 1</translation>
    </message>
    <message>
        <source>l: the lower end of the range of the neuron&apos;s potential</source>
        <translation>l: das untere Ende des Potentialbereichs des Neurons</translation>
    </message>
    <message>
        <source>u: the upper end of the range of the neuron&apos;s potential</source>
        <translation>u: das obere Ende des Potentialbereichs des Neurons</translation>
    </message>
    <message>
        <source>L, the Lipschitz constant: the most that an output moves per unit of this neuron&apos;s error</source>
        <translation>L, die Lipschitz-Konstante: wie weit sich eine Ausgabe je Fehlereinheit dieses Neurons höchstens ändert</translation>
    </message>
    <message>
        <source>ε: the error that this neuron may make. A stable neuron needs none.</source>
        <translation>ε: der Fehler, den dieses Neuron machen darf. Ein stabiles Neuron braucht keinen.</translation>
    </message>
    <message>
        <source>C/ε: the paper&apos;s estimate of the degree that this neuron needs</source>
        <translation>C/ε: der Grad, den dieses Neuron nach der Schätzung des Artikels braucht</translation>
    </message>
    <message>
        <source>d∞ = 0.1401·√(−lu)/ε: the degree that a ReLU truly needs as ε tends to 0</source>
        <translation>d∞ = 0,1401·√(−lu)/ε: der Grad, den eine ReLU für ε gegen 0 wirklich braucht</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>For a smooth activation, a degree that is proven to suffice; otherwise the estimate C/ε</source>
        <translation>Bei einer glatten Aktivierung ein Grad, der bewiesenermaßen genügt; sonst die Schätzung C/ε</translation>
    </message>
</context>
<context>
    <name>ligar::NeuronPage</name>
    <message>
        <source>Neurons</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Range from &lt;i&gt;l&lt;/i&gt;</source>
        <translation>Bereich von &lt;i&gt;l&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Range to &lt;i&gt;u&lt;/i&gt;</source>
        <translation>Bereich bis &lt;i&gt;u&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Lipschitz constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>Lipschitz-Konstante &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Allocated error ε</source>
        <translation>Zugeteilter Fehler ε</translation>
    </message>
    <message>
        <source>Estimated degree &lt;i&gt;C&lt;/i&gt;/ε</source>
        <translation>Geschätzter Grad &lt;i&gt;C&lt;/i&gt;/ε</translation>
    </message>
    <message>
        <source>Asymptote &lt;i&gt;d&lt;/i&gt;&lt;sub&gt;∞&lt;/sub&gt;</source>
        <translation>Asymptote &lt;i&gt;d&lt;/i&gt;&lt;sub&gt;∞&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Sufficient degree</source>
        <translation>Hinreichender Grad</translation>
    </message>
</context>
<context>
    <name>ligar::OverviewPage</name>
    <message>
        <source>δ&lt;sub&gt;x&lt;/sub&gt; = %1, δ&lt;sub&gt;y&lt;/sub&gt; = %2</source>
        <translation>δ&lt;sub&gt;x&lt;/sub&gt; = %1; δ&lt;sub&gt;y&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>scharf</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>one pass at δ&lt;sub&gt;ε&lt;/sub&gt; = %1</source>
        <translation>ein Durchgang bei δ&lt;sub&gt;ε&lt;/sub&gt; = %1</translation>
    </message>
    <message>
        <source>refined</source>
        <translation>verfeinert</translation>
    </message>
    <message>
        <source>being refined</source>
        <translation>wird verfeinert</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>This iteration allocates no errors</source>
        <translation>Diese Iteration teilt keine Fehler zu</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>Was kostet es?</translation>
    </message>
</context>
<context>
    <name>ligar::PaperPage</name>
    <message>
        <source>Paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Figures and tables for a paper</source>
        <translation>Abbildungen und Tabellen für eine Veröffentlichung</translation>
    </message>
</context>
<context>
    <name>ligar::PinList</name>
    <message>
        <source>&amp;Pin Run</source>
        <translation>An&amp;heften</translation>
    </message>
    <message>
        <source>Current and pinned runs; the ticked ones are drawn</source>
        <translation>Aktueller Lauf und angeheftete Läufe; die angehakten werden gezeichnet</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Total degree</source>
        <translation>Gesamtgrad</translation>
    </message>
    <message>
        <source>Certified error</source>
        <translation>Zertifizierter Fehler</translation>
    </message>
    <message>
        <source>Tick the runs to draw. Double-click a pin to rename it.</source>
        <translation>Haken Sie die zu zeichnenden Läufe an. Ein Doppelklick benennt einen angehefteten um.</translation>
    </message>
    <message>
        <source>Keep the current run, once it is certified, to compare others with it</source>
        <translation>Den aktuellen Lauf nach der Zertifizierung für Vergleiche festhalten</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Give the pin another name</source>
        <translation>Dem angehefteten Lauf einen anderen Namen geben</translation>
    </message>
    <message>
        <source>Re&amp;store</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Remove the pin; Undo brings it back</source>
        <translation>Den angehefteten Lauf entfernen; „Rückgängig“ holt ihn zurück</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Of the original network, on the test data or else on the samples</source>
        <translation>Des ursprünglichen Netzes, auf den Testdaten oder sonst auf den Stichproben</translation>
    </message>
    <message>
        <source>Go back to the pin’s network and parameters</source>
        <translation>Zurück zu Netz und Parametern des angehefteten Laufs</translation>
    </message>
</context>
<context>
    <name>ligar::PlanePage</name>
    <message>
        <source>Extent of the map</source>
        <translation>Ausdehnung der Karte</translation>
    </message>
    <message>
        <source>How many times as wide as the samples the map is</source>
        <translation>Um welchen Faktor die Karte breiter ist als die Stichproben</translation>
    </message>
    <message>
        <source>Only the green inputs are certified. Zoom in with the wheel to see their squares.</source>
        <translation>Nur die grünen Eingaben sind zertifiziert. Zoomen Sie mit dem Mausrad, um ihre Quadrate zu sehen.</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>There is no certified design</source>
        <translation>Es gibt keinen zertifizierten Entwurf</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>A map for networks with two inputs, such as the example “spirals”</source>
        <translation>Eine Karte für Netze mit zwei Eingaben, etwa das Beispiel „spirals“</translation>
    </message>
</context>
<context>
    <name>ligar::PlotWidget</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy Image</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>&amp;Daten kopieren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>Ansicht &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Export this plot</source>
        <translation>Dieses Diagramm exportieren</translation>
    </message>
    <message>
        <source>Export this plot. A right click on it offers more.</source>
        <translation>Dieses Diagramm exportieren. Ein Rechtsklick darauf bietet mehr.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>ligar::PolynomialsPage</name>
    <message>
        <source>Polynomials</source>
        <translation>Polynome</translation>
    </message>
    <message>
        <source>Which polynomials stand in for the activations?</source>
        <translation>Welche Polynome ersetzen die Aktivierungen?</translation>
    </message>
</context>
<context>
    <name>ligar::PresentationMode</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>Präsentations&amp;modus</translation>
    </message>
</context>
<context>
    <name>ligar::ProgressStrip</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>One pass at δε, for the plots</source>
        <translation>Ein Durchgang bei δε, für die Diagramme</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>Paper&apos;s method, iteration %1</source>
        <translation>Methode des Artikels, Iteration %1</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neus&amp;tart</translation>
    </message>
    <message>
        <source>Progress of this pass</source>
        <translation>Fortschritt dieses Durchgangs</translation>
    </message>
    <message>
        <source>End the run and keep its best certified iteration</source>
        <translation>Den Lauf beenden und seine beste zertifizierte Iteration behalten</translation>
    </message>
    <message>
        <source>Run again with the same parameters</source>
        <translation>Mit denselben Parametern erneut rechnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Waiting for a network and samples</source>
        <translation>Warten auf Netz und Stichproben</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>%1 · %2/%3 samples</source>
        <translation>%1 · %2/%3 Stichproben</translation>
    </message>
    <message>
        <source>Converged in iteration %1</source>
        <translation>In Iteration %1 konvergiert</translation>
    </message>
    <message>
        <source>Ended in iteration %1 without converging</source>
        <translation>In Iteration %1 ohne Konvergenz beendet</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Finding the polynomials…</source>
        <translation>Polynome werden gesucht…</translation>
    </message>
    <message>
        <source>Testing the polynomials…</source>
        <translation>Polynome werden getestet…</translation>
    </message>
    <message>
        <source>Trying alternatives…</source>
        <translation>Alternativen werden geprüft…</translation>
    </message>
    <message>
        <source>Running encrypted…</source>
        <translation>Läuft verschlüsselt …</translation>
    </message>
</context>
<context>
    <name>ligar::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen. %1</translation>
    </message>
</context>
<context>
    <name>ligar::RunPage</name>
    <message>
        <source>How layers are drawn</source>
        <translation>Darstellung der Schichten</translation>
    </message>
    <message>
        <source>Draw each layer as its sorted neurons, or as a box of their quartiles</source>
        <translation>Jede Schicht als ihre sortierten Neuronen oder als Boxplot ihrer Quartile zeichnen</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxplots</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
</context>
<context>
    <name>ligar::RunProgress</name>
    <message>
        <source>the current run</source>
        <translation>der aktuelle Lauf</translation>
    </message>
    <message>
        <source>Progress of the run being computed</source>
        <translation>Fortschritt des laufenden Rechenlaufs</translation>
    </message>
    <message>
        <source>Finished runs are kept</source>
        <translation>Fertige Läufe bleiben erhalten</translation>
    </message>
    <message>
        <source>Open a network and samples to compute runs.</source>
        <translation>Öffnen Sie ein Netz und Stichproben, um Läufe zu berechnen.</translation>
    </message>
    <message>
        <source>All runs are computed.</source>
        <translation>Alle Läufe sind berechnet.</translation>
    </message>
    <message>
        <source>⚠ Failed: %1. Still missing: %2</source>
        <translation>⚠ Fehlgeschlagen: %1. Es fehlt noch: %2</translation>
    </message>
    <message>
        <source>Stopped. Still missing: %1</source>
        <translation>Angehalten. Es fehlt noch: %1</translation>
    </message>
    <message>
        <source>Computing. Still missing: %1</source>
        <translation>Berechnung läuft. Es fehlt noch: %1</translation>
    </message>
    <message>
        <source>Waiting for the current run. Still missing: %1</source>
        <translation>Warten auf den aktuellen Lauf. Es fehlt noch: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>the whole box</source>
        <translation>den ganzen Quader</translation>
    </message>
</context>
<context>
    <name>ligar::SampleModel</name>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>✘ Left out</source>
        <translation>✘ Ausgelassen</translation>
    </message>
    <message>
        <source>✔ Covered</source>
        <translation>✔ Abgedeckt</translation>
    </message>
    <message>
        <source>Not certified</source>
        <translation>Nicht zertifiziert</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Degree needed</source>
        <translation>Nötiger Grad</translation>
    </message>
</context>
<context>
    <name>ligar::SamplePreview</name>
    <message>
        <source>The values are whole numbers up to %1, like unscaled pixels. If the network takes 0 to 1, set the scale to 1/255 in File ▸ Input Options.</source>
        <translation>Die Werte sind ganze Zahlen bis %1, wie unskalierte Pixel. Erwartet das Netz 0 bis 1, setzen Sie die Skalierung unter Datei ▸ Eingabeoptionen auf 1/255.</translation>
    </message>
    <message>
        <source>The accuracy is %1 %, and guessing gives %2 %. Check the scale, the normalisation and the labels in File ▸ Input Options.</source>
        <translation>Die Genauigkeit beträgt %1 %, und Raten ergibt %2 %. Prüfen Sie Skalierung, Normalisierung und Labels unter Datei ▸ Eingabeoptionen.</translation>
    </message>
    <message>
        <source>The labels reach %1, but the network has %2 classes, counted from 0.</source>
        <translation>Die Labels reichen bis %1, doch das Netz hat %2 Klassen, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Stichproben: %1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>Quader: %1</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <translation>Form: %1</translation>
    </message>
    <message>
        <source>Values: %1 to %2</source>
        <translation>Werte: %1 bis %2</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>Keine Labels</translation>
    </message>
    <message>
        <source>Labels: %1 to %2, %3 in use</source>
        <translation>Labels: %1 bis %2, %3 verwendet</translation>
    </message>
    <message>
        <source>No samples are open</source>
        <translation>Keine Stichproben geöffnet</translation>
    </message>
    <message>
        <source>If the images are stored pixel by pixel, choose “Channels last” there.</source>
        <translation>Falls die Bilder Pixel für Pixel gespeichert sind, wählen Sie dort „Kanäle zuletzt“.</translation>
    </message>
    <message>
        <source>If the values are in the file&apos;s normalised units, say so in File ▸ Input Options.</source>
        <translation>Falls die Werte in den normierten Einheiten der Datei vorliegen, geben Sie das unter Datei ▸ Eingabeoptionen an.</translation>
    </message>
    <message>
        <source>The network clamps these inputs to the limits in its file: %1. Results hold for the clamped values.</source>
        <translation>Das Netz begrenzt diese Eingaben auf die Grenzen in seiner Datei: %1. Die Ergebnisse gelten für die begrenzten Werte.</translation>
    </message>
</context>
<context>
    <name>ligar::SamplesPage</name>
    <message>
        <source>Samples by cost</source>
        <translation>Stichproben nach Kosten</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>Only the method Tight ranks samples</source>
        <translation>Nur die Methode „Scharf“ ordnet Stichproben</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>For every input, the samples serve only as a test</source>
        <translation>Für jede Eingabe dienen die Stichproben nur als Test</translation>
    </message>
    <message>
        <source>&lt;b&gt;Who pays.&lt;/b&gt; Click a sample to see the layers that it drives, or a point of the coverage to leave the costliest out.</source>
        <translation>&lt;b&gt;Wer zahlt.&lt;/b&gt; Ein Klick auf eine Stichprobe zeigt die Schichten, die sie verteuert; einer auf die Abdeckung lässt die teuersten aus.</translation>
    </message>
</context>
<context>
    <name>ligar::ScopeChoice</name>
    <message>
        <source>These samples, within δx</source>
        <translation>Diese Stichproben, bis auf δx</translation>
    </message>
    <message>
        <source>Other inputs get no guarantee.</source>
        <translation>Für andere Eingaben gibt es keine Garantie.</translation>
    </message>
    <message>
        <source>Certify</source>
        <translation>Zertifizieren</translation>
    </message>
    <message>
        <source>Every input in the range</source>
        <translation>Jede Eingabe im Bereich</translation>
    </message>
    <message>
        <source>The guarantee then holds for %1. The samples stay open, as a test.</source>
        <translation>Die Garantie gilt dann für %1. Die Stichproben bleiben als Test geöffnet.</translation>
    </message>
    <message>
        <source>Every input in the samples&apos; range</source>
        <translation>Jede Eingabe im Stichprobenbereich</translation>
    </message>
    <message>
        <source>Every input from %1 to %2</source>
        <translation>Jede Eingabe von %1 bis %2</translation>
    </message>
</context>
<context>
    <name>ligar::SettingsPanel</name>
    <message>
        <source>Example “%1”</source>
        <translation>Beispiel „%1“</translation>
    </message>
    <message>
        <source>Full Fashion-MNIST</source>
        <translation>Ganzes Fashion-MNIST</translation>
    </message>
    <message>
        <source>Full Fashion-MNIST: install %1</source>
        <translation>Ganzes Fashion-MNIST: %1 installieren</translation>
    </message>
    <message>
        <source>The open samples</source>
        <translation>Die geöffneten Stichproben</translation>
    </message>
    <message>
        <source>Your files…</source>
        <translation>Eigene Dateien…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>The samples to learn from, and those that test the model</source>
        <translation>Die Stichproben zum Lernen und die zum Testen des Modells</translation>
    </message>
</context>
<context>
    <name>ligar::SidePanel</name>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;x&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Input radius</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;x&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Eingaberadius</translation>
    </message>
    <message>
        <source>How far each input value may stray from a sample.</source>
        <translation>Größte Abweichung jedes Eingabewerts.</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;ε&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Activation error limit</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;ε&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Fehlergrenze</translation>
    </message>
    <message>
        <source>No activation may err by more. The refinement starts here.</source>
        <translation>Gilt je Aktivierung; Start der Verfeinerung.</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;y&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Output tolerance</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;y&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Ausgabetoleranz</translation>
    </message>
    <message>
        <source>No output may move by more.</source>
        <translation>Keine Ausgabe darf weiter abweichen.</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep this certified run, to compare others with it</source>
        <translation>Diesen zertifizierten Lauf für Vergleiche festhalten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save the certified budget, or a plot of this page</source>
        <translation>Das zertifizierte Budget oder ein Diagramm dieser Seite speichern</translation>
    </message>
    <message>
        <source>The number of samples, the method, the coverage and the clip limits</source>
        <translation>Die Zahl der Stichproben, die Methode, die Abdeckung und die Eingabegrenzen</translation>
    </message>
    <message>
        <source>No network is open</source>
        <translation>Kein Netz ist geöffnet</translation>
    </message>
    <message>
        <source>No samples are open</source>
        <translation>Keine Stichproben geöffnet</translation>
    </message>
    <message>
        <source>· %1&amp;nbsp;neurons</source>
        <translation>· %1&amp;nbsp;Neuronen</translation>
    </message>
    <message>
        <source>· Count:&amp;nbsp;%1</source>
        <translation>· Anzahl:&amp;nbsp;%1</translation>
    </message>
    <message>
        <source>· Count:&amp;nbsp;%1, labelled</source>
        <translation>· Anzahl:&amp;nbsp;%1, mit Labels</translation>
    </message>
    <message>
        <source>· Boxes:&amp;nbsp;%1</source>
        <translation>· Quader:&amp;nbsp;%1</translation>
    </message>
</context>
<context>
    <name>ligar::StagesPage</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>This layer needs no polynomial</source>
        <translation>Diese Schicht braucht kein Polynom</translation>
    </message>
    <message>
        <source>No test data are open</source>
        <translation>Keine Testdaten geöffnet</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
</context>
<context>
    <name>ligar::StudyDialogs</name>
    <message>
        <source>Save Study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>The study is not saved. %1</source>
        <translation>Die Studie wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the parameters, results and pins as a study?</source>
        <translation>Parameter, Ergebnisse und angeheftete Läufe als Studie speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>The study %1 needs this file, which is missing:

%2</source>
        <translation>Die Studie %1 braucht diese Datei, die fehlt:

%2</translation>
    </message>
    <message>
        <source>The study %1 was made from another version of this input:

%2

Its results do not hold for this one. Recomputing keeps the parameters and the pins&apos; names.</source>
        <translation>Die Studie %1 entstand mit einer anderen Fassung dieser Eingabe:

%2

Ihre Ergebnisse gelten für diese nicht. Beim Neuberechnen bleiben die Parameter und die Namen der angehefteten Läufe erhalten.</translation>
    </message>
    <message>
        <source>Missing Input</source>
        <translation>Fehlende Eingabe</translation>
    </message>
    <message>
        <source>Changed Input</source>
        <translation>Geänderte Eingabe</translation>
    </message>
    <message>
        <source>&amp;Locate…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Recompute</source>
        <translation>&amp;Neu berechnen</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>LiGAR studies (*.ligar)</source>
        <translation>LiGAR-Studien (*.ligar)</translation>
    </message>
    <message>
        <source>Changed Study</source>
        <translation>Geänderte Studie</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Overwriting it loses those changes.</source>
        <translation>%1 wurde auf dem Datenträger geändert, seit dieses Fenster die Datei geöffnet oder gespeichert hat. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Merge Pins</source>
        <translation>Läufe &amp;zusammenführen</translation>
    </message>
    <message>
        <source>Merging saves the pins of both, with this window&apos;s parameters.</source>
        <translation>Zusammenführen speichert die angehefteten Läufe beider, mit den Parametern dieses Fensters.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>(untitled)</source>
        <translation>(unbenannt)</translation>
    </message>
    <message>
        <source>A study needs a network and samples. Open some, or restore a pin.</source>
        <translation>Eine Studie braucht ein Netz und Stichproben. Öffnen Sie welche, oder stellen Sie einen angehefteten Lauf wieder her.</translation>
    </message>
</context>
<context>
    <name>ligar::SweepControls</name>
    <message>
        <source>δx, input radius</source>
        <translation>δx, Eingaberadius</translation>
    </message>
    <message>
        <source>δε, error limit</source>
        <translation>δε, Fehlergrenze</translation>
    </message>
    <message>
        <source>δy, output tolerance</source>
        <translation>δy, Ausgabetoleranz</translation>
    </message>
    <message>
        <source>“%1” is not a number. Separate values with spaces or semicolons.</source>
        <translation>„%1“ ist keine Zahl. Trennen Sie Werte mit Leerzeichen oder Semikolons.</translation>
    </message>
    <message>
        <source>“%1” is negative.</source>
        <translation>„%1“ ist negativ.</translation>
    </message>
    <message>
        <source>Only δx can be 0.</source>
        <translation>Nur δx darf 0 sein.</translation>
    </message>
    <message>
        <source>A sweep has at most %1 values.</source>
        <translation>Eine Wertereihe hat höchstens %1 Werte.</translation>
    </message>
    <message>
        <source>A sweep needs at least one value.</source>
        <translation>Eine Wertereihe braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>Swept parameter</source>
        <translation>Variierter Parameter</translation>
    </message>
    <message>
        <source>The parameter that varies. The others keep the values at the left.</source>
        <translation>Der Parameter, der variiert. Die anderen behalten die Werte von links.</translation>
    </message>
    <message>
        <source>Values of the sweep</source>
        <translation>Werte der Wertereihe</translation>
    </message>
    <message>
        <source>Up to %1 values between spaces or semicolons, such as 1e-3; 1e-2</source>
        <translation>Bis zu %1 Werte, getrennt durch Leerzeichen oder Semikolons, etwa 1e-3; 1e-2</translation>
    </message>
    <message>
        <source>Paper’s Values</source>
        <translation>Werte des Artikels</translation>
    </message>
    <message>
        <source>Go back to the values of the paper’s figures</source>
        <translation>Zu den Werten der Abbildungen im Artikel zurückkehren</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>Paper’s Method</source>
        <translation>Methode des Artikels</translation>
    </message>
    <message>
        <source>Sets the method to Paper, which is slower</source>
        <translation>Stellt die Methode auf „Artikel“, die langsamer ist</translation>
    </message>
    <message>
        <source>Tight’s results differ from the paper’s.</source>
        <translation>Diese Methode liefert andere Ergebnisse als der Artikel.</translation>
    </message>
    <message>
        <source>Levels: %1 · Total degree: %2</source>
        <translation>Level: %1 · Gesamtgrad: %2</translation>
    </message>
</context>
<context>
    <name>ligar::TablePage</name>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Budget per Layer</source>
        <translation>Budget je Schicht</translation>
    </message>
    <message>
        <source>Budget per Neuron</source>
        <translation>Budget je Neuron</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Save this table as CSV, JSON or LaTeX</source>
        <translation>Diese Tabelle als CSV, JSON oder LaTeX speichern</translation>
    </message>
    <message>
        <source>The levels are those of each run&apos;s design, and the other two are of its budget.</source>
        <translation>Die Level gehören zum Entwurf jedes Laufs, die beiden anderen Werte zu seinem Budget.</translation>
    </message>
    <message>
        <source>A stable neuron never changes its sign, so it needs no polynomial.</source>
        <translation>Ein stabiles Neuron wechselt nie sein Vorzeichen und braucht daher kein Polynom.</translation>
    </message>
    <message>
        <source>The certified budget of the current run, layer by layer.</source>
        <translation>Das zertifizierte Budget des aktuellen Laufs, Schicht für Schicht.</translation>
    </message>
    <message>
        <source>The certified budget of the current run. A click on a row selects its neuron.</source>
        <translation>Das zertifizierte Budget des aktuellen Laufs. Ein Klick auf eine Zeile wählt ihr Neuron.</translation>
    </message>
    <message>
        <source>Every activation errs by its full ε, with random signs and with the worst signs that a search finds. These are measurements, not bounds.</source>
        <translation>Jede Aktivierung weicht um ihr volles ε ab, mit zufälligen Vorzeichen und mit den ungünstigsten, die eine Suche findet. Dies sind Messungen, keine Schranken.</translation>
    </message>
    <message>
        <source>%1 No test set is open.</source>
        <translation>%1 Es sind keine Testdaten geöffnet.</translation>
    </message>
    <message>
        <source>%1 A run that could not be certified has no numbers.</source>
        <translation>%1 Ein Lauf, der nicht zertifiziert werden konnte, hat keine Zahlen.</translation>
    </message>
</context>
<context>
    <name>ligar::TableWidget</name>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>Als CSV &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
</context>
<context>
    <name>ligar::TrainingFilesDialog</name>
    <message>
        <source>Training samples</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>Trainingslabels</translation>
    </message>
    <message>
        <source>those in the file of samples</source>
        <translation>die in der Datei der Stichproben</translation>
    </message>
    <message>
        <source>Test samples</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>a fifth of the training samples</source>
        <translation>ein Fünftel der Trainingsdaten</translation>
    </message>
    <message>
        <source>Test labels</source>
        <translation>Testlabels</translation>
    </message>
    <message>
        <source>Training Data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>first, last, none or a name</source>
        <translation>first, last, none oder ein Name</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
</context>
<context>
    <name>ligar::TrainingVerdict</name>
    <message>
        <source>Preparing…</source>
        <translation>Vorbereitung…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Training…</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>✘ Diverged</source>
        <translation>✘ Divergiert</translation>
    </message>
    <message>
        <source>◇ Trained and measured</source>
        <translation>◇ Trainiert und gemessen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Reading the data and building the model.</source>
        <translation>Die Daten werden gelesen und das Modell wird aufgebaut.</translation>
    </message>
    <message>
        <source>Choose data and a model, and press Train.</source>
        <translation>Wählen Sie Daten und ein Modell und drücken Sie „Trainieren“.</translation>
    </message>
    <message>
        <source>The settings have changed: Resume applies them to this model, and Train starts a new one.</source>
        <translation>Die Einstellungen sind geändert: „Fortsetzen“ wendet sie auf dieses Modell an, „Trainieren“ beginnt ein neues.</translation>
    </message>
    <message>
        <source>The settings have changed. This model stays until you press Train.</source>
        <translation>Die Einstellungen sind geändert. Dieses Modell bleibt, bis Sie „Trainieren“ drücken.</translation>
    </message>
    <message>
        <source>For comparison, LiGAR is converting a ReLU network on the same data…</source>
        <translation>Zum Vergleich wandelt LiGAR ein ReLU-Netz auf denselben Daten um…</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, on %3 samples.</source>
        <translation>Epoche %1 von %2, mit %3 Stichproben.</translation>
    </message>
    <message>
        <source>The latest test accuracy is %1 %.</source>
        <translation>Die letzte Testgenauigkeit beträgt %1 %.</translation>
    </message>
    <message>
        <source>%1 gets &lt;b&gt;%2 %&lt;/b&gt; of %3 test samples right and needs &lt;b&gt;%4 Lattigo levels&lt;/b&gt; beside its linear layers; no error bound is proven for it.</source>
        <translation>%1 erkennt &lt;b&gt;%2 %&lt;/b&gt; von %3 Teststichproben richtig und braucht neben den linearen Schichten &lt;b&gt;%4 Lattigo-Level&lt;/b&gt;; eine Fehlerschranke ist dafür nicht bewiesen.</translation>
    </message>
    <message>
        <source>%1 gets &lt;b&gt;%2 %&lt;/b&gt; of %3 test samples right; it is not polynomial, and no error bound is proven for it.</source>
        <translation>%1 erkennt &lt;b&gt;%2 %&lt;/b&gt; von %3 Teststichproben richtig; es ist nicht polynomiell, und eine Fehlerschranke ist dafür nicht bewiesen.</translation>
    </message>
    <message>
        <source>Training diverged in epoch %1.</source>
        <translation>Das Training ist in Epoche %1 divergiert.</translation>
    </message>
    <message>
        <source>In layer &lt;b&gt;%1&lt;/b&gt;, &lt;i&gt;v&lt;/i&gt; reached &lt;b&gt;%2&lt;/b&gt;; up to %3 is safe.</source>
        <translation>In Schicht &lt;b&gt;%1&lt;/b&gt; erreichte &lt;i&gt;v&lt;/i&gt; den Wert &lt;b&gt;%2&lt;/b&gt;; sicher ist es bis %3.</translation>
    </message>
    <message>
        <source>Resume goes on from the last good checkpoint. Unless you change a setting first, it takes a tenth of the learning rate.</source>
        <translation>„Fortsetzen“ beginnt beim letzten guten Checkpoint. Wenn Sie vorher nichts ändern, nimmt es ein Zehntel der Lernrate.</translation>
    </message>
</context>
<context>
    <name>ligar::TuneControls</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>The most that the design for the whole box may take</source>
        <translation>So viele darf der Entwurf für den ganzen Quader höchstens brauchen</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>What the hidden activations become. Smooth ones need far fewer levels.</source>
        <translation>Was aus den verborgenen Aktivierungen wird. Glatte brauchen weit weniger Level.</translation>
    </message>
    <message>
        <source>GELU for kinks</source>
        <translation>GELU statt Knick</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Without labels, the original gives the answers</source>
        <translation>Ohne Labels gibt das Original die Antworten vor</translation>
    </message>
    <message>
        <source>What the data have</source>
        <translation>Je nach Daten</translation>
    </message>
    <message>
        <source>The labels</source>
        <translation>Den Labels</translation>
    </message>
    <message>
        <source>The original’s classes</source>
        <translation>Den Klassen des Originals</translation>
    </message>
    <message>
        <source>The original’s outputs</source>
        <translation>Den Ausgaben des Originals</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training samples</source>
        <translation>Durchläufe über die Trainingsdaten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The peak of the one-cycle schedule</source>
        <translation>Der Höchstwert des One-Cycle-Verlaufs</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>The samples in one step</source>
        <translation>Die Stichproben in einem Schritt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Fixes the order of the samples</source>
        <translation>Legt die Reihenfolge der Stichproben fest</translation>
    </message>
</context>
<context>
    <name>ligar::TunePane</name>
    <message>
        <source>Tune This Network</source>
        <translation>Dieses Netz nachtrainieren</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Nachtrainieren</translation>
    </message>
    <message>
        <source>Trains a copy of the open network</source>
        <translation>Trainiert eine Kopie des geöffneten Netzes</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stops, and keeps what has been learnt</source>
        <translation>Hält an und behält das Gelernte</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Goes on from where it stopped</source>
        <translation>Fährt dort fort, wo es angehalten wurde</translation>
    </message>
    <message>
        <source>Save Model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Writes the finished model as ONNX</source>
        <translation>Schreibt das fertige Modell als ONNX</translation>
    </message>
    <message>
        <source>Open Tuned Network</source>
        <translation>Neues Netz öffnen</translation>
    </message>
    <message>
        <source>Makes it the open network, with the original pinned beside it</source>
        <translation>Öffnet es und heftet das Original daneben an</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Press Tune</source>
        <translation>Drücken Sie „Nachtrainieren“</translation>
    </message>
    <message>
        <source>Follows when training has finished</source>
        <translation>Folgt nach dem Training</translation>
    </message>
    <message>
        <source>The test samples have no labels</source>
        <translation>Die Teststichproben haben keine Labels</translation>
    </message>
</context>
<context>
    <name>ligar::UldButtons</name>
    <message>
        <source>LiGAR checkpoints (*.checkpoint)</source>
        <translation>LiGAR-Checkpoints (*.checkpoint)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>The model on the Improve page is not saved. Discard it?</source>
        <translation>Das Modell auf der Seite „Verbessern“ ist nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Trains a new model with these settings, in place of the present one</source>
        <translation>Trainiert mit diesen Einstellungen ein neues Modell, das das jetzige ersetzt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stops, and keeps what has been learnt</source>
        <translation>Hält an und behält das Gelernte</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Goes on with this model. The epochs, learning rate, penalties and dropout may change first.</source>
        <translation>Macht mit diesem Modell weiter. Epochen, Lernrate, Strafterme und Dropout dürfen sich vorher ändern.</translation>
    </message>
    <message>
        <source>Save Model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Writes the finished model as ONNX</source>
        <translation>Schreibt das fertige Modell als ONNX</translation>
    </message>
    <message>
        <source>Save Checkpoint…</source>
        <translation>Checkpoint speichern…</translation>
    </message>
    <message>
        <source>Writes all that training needs to go on later</source>
        <translation>Schreibt alles, was nötig ist, um das Training später fortzusetzen</translation>
    </message>
    <message>
        <source>Open Checkpoint…</source>
        <translation>Checkpoint öffnen…</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint. Choose its data first.</source>
        <translation>Setzt einen Checkpoint fort. Wählen Sie zuerst seine Daten.</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>Fortschritt des Trainings</translation>
    </message>
    <message>
        <source>Open a Checkpoint</source>
        <translation>Checkpoint öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ligar::UldControls</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>An MLP&apos;s neurons a layer, a CNN&apos;s first channels or a ViT&apos;s token width</source>
        <translation>Die Neuronen je Schicht eines MLP, die ersten Kanäle eines CNN oder die Token-Breite eines ViT</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>An MLP&apos;s hidden layers, or the blocks of a CNN or ViT</source>
        <translation>Die verborgenen Schichten eines MLP oder die Blöcke eines CNN oder ViT</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training samples</source>
        <translation>Durchläufe über die Trainingsdaten</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>The degree of each learnt activation</source>
        <translation>Der Grad jeder gelernten Aktivierung</translation>
    </message>
    <message>
        <source>The norms are safe while v is at most k</source>
        <translation>Die Normierungen sind sicher, solange v höchstens k ist</translation>
    </message>
    <message>
        <source>Factor &lt;i&gt;c&lt;/i&gt;&lt;sub&gt;%1&lt;/sub&gt;</source>
        <translation>Faktor &lt;i&gt;c&lt;/i&gt;&lt;sub&gt;%1&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>The fixed factor of the activations&apos; term of degree %1</source>
        <translation>Der feste Faktor des Terms vom Grad %1 in den Aktivierungen</translation>
    </message>
    <message>
        <source>The weight of the penalty on v</source>
        <translation>Das Gewicht des Strafterms für v</translation>
    </message>
    <message>
        <source>The weight of the penalty on (v − 1)²</source>
        <translation>Das Gewicht des Strafterms für (v − 1)²</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The chance that training drops an activation</source>
        <translation>Die Wahrscheinlichkeit, mit der das Training eine Aktivierung auslässt</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The peak of the one-cycle schedule</source>
        <translation>Der Höchstwert des One-Cycle-Verlaufs</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>The samples in one step</source>
        <translation>Die Stichproben in einem Schritt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Fixes the first weights and the order of the samples</source>
        <translation>Legt die ersten Gewichte und die Reihenfolge der Stichproben fest</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>“uld” models are polynomial, “ordinary” ones are their counterparts with ReLU, LayerNorm and softmax, and “relu” ones have no norms</source>
        <translation>„uld“-Modelle sind polynomiell, „ordinary“-Modelle ihre Gegenstücke mit ReLU, LayerNorm und Softmax, und „relu“-Modelle haben keine Normierung</translation>
    </message>
    <message>
        <source>Per sample</source>
        <translation>Je Stichprobe</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Norm axis</source>
        <translation>Normierungsachse</translation>
    </message>
    <message>
        <source>Whether each sample has its own mean and variance, or all share them</source>
        <translation>Ob jede Stichprobe ihr eigenes Mittel und ihre eigene Varianz hat oder alle sie teilen</translation>
    </message>
</context>
<context>
    <name>ligar::UldTheoryPane</name>
    <message>
        <source>In the safe region &lt;i&gt;g&lt;/i&gt; stays below 1/√&lt;i&gt;x&lt;/i&gt;, so the output&apos;s standard deviation is at most 1; further out it grows without bound.</source>
        <translation>Im sicheren Bereich bleibt &lt;i&gt;g&lt;/i&gt; unter 1/√&lt;i&gt;x&lt;/i&gt;, die Standardabweichung der Ausgabe ist also höchstens 1; weiter außen wächst sie unbegrenzt.</translation>
    </message>
    <message>
        <source>The safe region ends at &lt;i&gt;k&lt;/i&gt; times the mean variance</source>
        <translation>Der sichere Bereich endet beim &lt;i&gt;k&lt;/i&gt;-Fachen der mittleren Varianz</translation>
    </message>
    <message>
        <source>Where &lt;i&gt;g&lt;/i&gt; touches 1/√&lt;i&gt;x&lt;/i&gt;. It cancels in PolyNorm&apos;s output.</source>
        <translation>Hier berührt &lt;i&gt;g&lt;/i&gt; die Kurve 1/√&lt;i&gt;x&lt;/i&gt;. In der Ausgabe von PolyNorm kürzt es sich heraus.</translation>
    </message>
    <message>
        <source>Shared statistics let one unusual sample explode; its own tame it, with PolyNorm only while &lt;i&gt;r&lt;/i&gt; is not far above &lt;i&gt;k&lt;/i&gt;.</source>
        <translation>Mit gemeinsamer Statistik explodiert ein Ausreißer; seine eigene bändigt ihn, mit PolyNorm aber nur, solange &lt;i&gt;r&lt;/i&gt; nicht weit über &lt;i&gt;k&lt;/i&gt; liegt.</translation>
    </message>
    <message>
        <source>Ratio &lt;i&gt;r&lt;/i&gt;</source>
        <translation>Verhältnis &lt;i&gt;r&lt;/i&gt;</translation>
    </message>
    <message>
        <source>One sample starts with &lt;i&gt;r&lt;/i&gt; times the variance of the others</source>
        <translation>Eine Stichprobe beginnt mit der &lt;i&gt;r&lt;/i&gt;-fachen Varianz der übrigen</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>The activation is &lt;i&gt;x&lt;/i&gt; + &lt;i&gt;x&lt;/i&gt;²/2 + &lt;i&gt;x&lt;/i&gt;³/6, cut off after this power</source>
        <translation>Die Aktivierung ist &lt;i&gt;x&lt;/i&gt; + &lt;i&gt;x&lt;/i&gt;²/2 + &lt;i&gt;x&lt;/i&gt;³/6, nach dieser Potenz abgebrochen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Each is a norm, the activation and a random rotation</source>
        <translation>Jede besteht aus einer Normierung, der Aktivierung und einer zufälligen Drehung</translation>
    </message>
</context>
<context>
    <name>ligar::UldTrainingPane</name>
    <message>
        <source>on the test set</source>
        <translation>auf den Testdaten</translation>
    </message>
    <message>
        <source>on the latest batch</source>
        <translation>im letzten Batch</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>Only ULD models have this</source>
        <translation>Das gibt es nur bei ULD-Modellen</translation>
    </message>
    <message>
        <source>Follows when training has finished</source>
        <translation>Folgt nach dem Training</translation>
    </message>
    <message>
        <source>Train ULD-Net</source>
        <translation>ULD-Net trainieren</translation>
    </message>
</context>
<context>
    <name>ligar::VerdictBox</name>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Levels are the multiplications in a row that the activations take, on the longest path. The total degree is the paper&apos;s estimate: the sum of C/ε over all neurons.</source>
        <translation>Level sind die aufeinanderfolgenden Multiplikationen der Aktivierungen auf dem längsten Pfad. Der Gesamtgrad ist die Schätzung des Artikels: die Summe von C/ε über alle Neuronen.</translation>
    </message>
    <message>
        <source>ε is the error that one activation may make. A stable neuron is linear on its range and costs nothing. Multiplications and bootstraps assume that each layer fits in one ciphertext.</source>
        <translation>ε ist der Fehler, den eine Aktivierung machen darf. Ein stabiles Neuron ist auf seinem Bereich linear und kostet nichts. Multiplikationen und Bootstraps setzen voraus, dass jede Schicht in einen Chiffretext passt.</translation>
    </message>
</context>
<context>
    <name>ligar::WhatIfPage</name>
    <message>
        <source>What If</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>What should I change?</source>
        <translation>Was sollte ich ändern?</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>Vergleichsarten</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Click a point to go there.</source>
        <translation>Ein Klick auf einen Punkt übernimmt seine Parameter.</translation>
    </message>
    <message>
        <source>Pins in Plots</source>
        <translation>Angeheftete im Diagramm</translation>
    </message>
    <message>
        <source>What Changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Nothing is pinned yet&lt;/h3&gt;&lt;p&gt;Press &lt;b&gt;Pin Run&lt;/b&gt; to keep the current run, and then move a slider or open another network.&lt;/p&gt;&lt;p&gt;Pins are saved with the study.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Noch ist nichts angeheftet&lt;/h3&gt;&lt;p&gt;Behalten Sie den aktuellen Lauf mit &lt;b&gt;Anheften&lt;/b&gt;, und bewegen Sie dann einen Regler oder öffnen Sie ein anderes Netz.&lt;/p&gt;&lt;p&gt;Angeheftete Läufe werden mit der Studie gespeichert.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>ligar::WindowContent</name>
    <message>
        <source>Layers as &amp;Boxes</source>
        <translation>Schichten als &amp;Boxplots</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Reset All Plots</source>
        <translation>Alle Diagramme &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Enlarge Plot</source>
        <translation>Diagramm &amp;vergrößern</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guided Lesson</source>
        <translation>&amp;Geführte Lektion</translation>
    </message>
    <message>
        <source>&amp;About LiGAR Explorer</source>
        <translation>Ü&amp;ber LiGAR Explorer</translation>
    </message>
    <message>
        <source>About LiGAR Explorer</source>
        <translation>Über LiGAR Explorer</translation>
    </message>
    <message>
        <source>&lt;h3&gt;LiGAR Explorer %1&lt;/h3&gt;&lt;p&gt;Finds how far each activation of a network may err, so that polynomials can replace them while the outputs provably stay close.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later. The example “fashion” uses Fashion-MNIST by Zalando Research (MIT licence).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;LiGAR Explorer %1&lt;/h3&gt;&lt;p&gt;Ermittelt, wie weit jede Aktivierung eines Netzes abweichen darf, damit Polynome sie ersetzen können und die Ausgaben nachweislich nahe bleiben.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder neuer. Das Beispiel „fashion“ verwendet Fashion-MNIST von Zalando Research (MIT-Lizenz).&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>ligar::Workspace</name>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
</context>
</TS>
