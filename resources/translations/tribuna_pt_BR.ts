<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
 <context>
  <name>Tribuna</name>
  <message>
   <source>{path}: a chart is saved as .svg, .pdf or .png.</source>
   <translation>{path}: um gráfico é salvo como .svg, .pdf ou .png.</translation>
  </message>
  <message>
   <source>Audit entries: {n} ({counts}).</source>
   <translation>Ocorrências da auditoria: {n} ({counts}).</translation>
  </message>
  <message>
   <source>The audit found nothing.</source>
   <translation>A auditoria não encontrou nada.</translation>
  </message>
  <message>
   <source>{debate}, utterance {n}</source>
   <translation>{debate}, fala {n}</translation>
  </message>
  <message>
   <source>No corpus is named “{name}”. Corpora: {names}.</source>
   <translation>Nenhum corpus se chama “{name}”. Corpora: {names}.</translation>
  </message>
  <message>
   <source>Runs are compared within one corpus. Name debates of only one.</source>
   <translation>As execuções são comparadas dentro de um só corpus. Indique debates de apenas um.</translation>
  </message>
  <message>
   <source>{name} (agreement ceiling)</source>
   <translation>{name} (teto de concordância)</translation>
  </message>
  <message>
   <source>{name} (baseline)</source>
   <translation>{name} (linha de base)</translation>
  </message>
  <message>
   <source>{corpus}: {used} of {all} annotated utterances, in {n} debate, were answered by every run compared.</source>
   <translation>{corpus}: {used} de {all} falas anotadas, em {n} debate, foram respondidas por todas as execuções comparadas.</translation>
  </message>
  <message>
   <source>{corpus}: {used} of {all} annotated utterances, in {n} debates, were answered by every run compared.</source>
   <translation>{corpus}: {used} de {all} falas anotadas, em {n} debates, foram respondidas por todas as execuções comparadas.</translation>
  </message>
  <message>
   <source>With fewer than {n} utterances, there are no intervals.</source>
   <translation>Com menos de {n} falas, não há intervalos.</translation>
  </message>
  <message>
   <source>95% bootstrap intervals, resampling the {n} debates {times} times (seed {seed}).</source>
   <translation>Intervalos de 95% por bootstrap, reamostrando os {n} debates {times} vezes (semente {seed}).</translation>
  </message>
  <message>
   <source>95% bootstrap intervals, resampling the {n} utterances {times} times (seed {seed}), as there are too few debates. They speak of these debates only, and may be too narrow, since the turns of a debate depend on each other.</source>
   <translation>Intervalos de 95% por bootstrap, reamostrando as {n} falas {times} vezes (semente {seed}), pois há poucos debates. Valem só para estes debates e podem ser estreitos demais, já que os turnos de um debate dependem uns dos outros.</translation>
  </message>
  <message>
   <source>Two figures can be compared if their signatures differ in no more than the reader.</source>
   <translation>Dois valores são comparáveis se suas assinaturas diferem, no máximo, no leitor de respostas.</translation>
  </message>
  <message>
   <source>Signatures</source>
   <translation>Assinaturas</translation>
  </message>
  <message>
   <source>Run</source>
   <translation>Execução</translation>
  </message>
  <message>
   <source>Signature</source>
   <translation>Assinatura</translation>
  </message>
  <message>
   <source>These debates have no gold to score against. Annotate or import some first. The agreement between two runs needs no gold.</source>
   <translation>Estes debates não têm referência para a avaliação. Anote ou importe uma primeiro. A concordância entre duas execuções dispensa a referência.</translation>
  </message>
  <message>
   <source>There are no runs to compare.</source>
   <translation>Não há execuções para comparar.</translation>
  </message>
  <message>
   <source>No annotated utterance of {corpus} was answered by all of these runs, so there is nothing to compare. Leave one out, or finish it. Utterances answered: {counts}.</source>
   <translation>Nenhuma fala anotada de {corpus} foi respondida por todas estas execuções, então não há o que comparar. Desmarque uma delas ou conclua-a. Falas respondidas: {counts}.</translation>
  </message>
  <message>
   <source>Left out, since they answered too few of these utterances: {runs}.</source>
   <translation>Ficaram de fora, por terem respondido a poucas destas falas: {runs}.</translation>
  </message>
  <message>
   <source>Left out, since they have no answers for some label: {runs}. Choose them to compare on the other labels.</source>
   <translation>Ficaram de fora, por não terem respostas para algum rótulo: {runs}. Marque-as para comparar nos outros rótulos.</translation>
  </message>
  <message>
   <source>These labels are left out, also of “All labels”, since not every run has answers for them: {labels}.</source>
   <translation>Estes rótulos ficaram de fora, também de “Todos os rótulos”, pois nem toda execução tem respostas para eles: {labels}.</translation>
  </message>
  <message>
   <source>These runs saw another wording of some utterances, so right answers may be scored as wrong: {runs}.</source>
   <translation>Estas execuções viram outra redação de algumas falas, e respostas certas podem contar como erradas: {runs}.</translation>
  </message>
  <message>
   <source>{n} debate of this corpus has other labels, and is left out. Choose it alone to see it.</source>
   <translation>{n} debate deste corpus tem outros rótulos e ficou de fora. Para vê-lo, marque somente ele.</translation>
  </message>
  <message>
   <source>{n} debates of this corpus have other labels, and are left out. Choose them alone to see them.</source>
   <translation>{n} debates deste corpus têm outros rótulos e ficaram de fora. Para vê-los, marque somente eles.</translation>
  </message>
  <message>
   <source>Agreement ceiling: on the one utterance that both annotated, the gold layer “{name}” reaches F1 {f1} against the reference. Add it to compare the runs on that utterance.</source>
   <translation>Teto de concordância: na única fala anotada em ambas, a camada “{name}” alcança F1 de {f1} em relação à principal. Marque-a para comparar as execuções nessa fala.</translation>
  </message>
  <message>
   <source>Agreement ceiling: on the {n} utterances that both annotated, the gold layer “{name}” reaches F1 {f1} against the reference. Add it to compare the runs on those utterances.</source>
   <translation>Teto de concordância: nas {n} falas anotadas em ambas, a camada “{name}” alcança F1 de {f1} em relação à principal. Marque-a para comparar as execuções nessas falas.</translation>
  </message>
  <message>
   <source>No debate is ticked in Compare. Tick at least one.</source>
   <translation>Nenhum debate está marcado em Comparação. Marque pelo menos um.</translation>
  </message>
  <message>
   <source>From {source}. Not measured here: the prompts, the models and perhaps the counting rule differ, and no setting changes these figures. The last column is recomputed.</source>
   <translation>Fonte: {source}. Não foi medido aqui: os prompts, os modelos e talvez a regra de contagem são outros, e nenhuma opção altera estes valores. A última coluna foi recalculada.</translation>
  </message>
  <message>
   <source>Published F1: four prompts, mean over nine DEBISS-Arg debates</source>
   <translation>F1 publicado: quatro prompts, média de nove debates do DEBISS-Arg</translation>
  </message>
  <message>
   <source>Published F1: GPT-3.5 Turbo with each strategy, on debate 1 of DEBISS-Arg</source>
   <translation>F1 publicado: GPT-3.5 Turbo com cada estratégia, no debate 1 do DEBISS-Arg</translation>
  </message>
  <message>
   <source>{name} (published)</source>
   <translation>{name} (publicado)</translation>
  </message>
  <message>
   <source>{path}: a table is saved as .xlsx or .tex.</source>
   <translation>{path}: uma tabela é salva como .xlsx ou .tex.</translation>
  </message>
  <message>
   <source>There are no debates to compare runs on. Import a corpus first.</source>
   <translation>Não há debates em que comparar execuções. Importe um corpus primeiro.</translation>
  </message>
  <message>
   <source>{figure}, errors first</source>
   <translation>{figure}, erros primeiro</translation>
  </message>
  <message>
   <source>Choose two different runs.</source>
   <translation>Escolha duas execuções diferentes.</translation>
  </message>
  <message>
   <source>the two runs disagree</source>
   <translation>as duas execuções divergem</translation>
  </message>
  <message>
   <source>quotes of both runs</source>
   <translation>citações das duas execuções</translation>
  </message>
  <message>
   <source>quotes of this run only</source>
   <translation>citações só desta execução</translation>
  </message>
  <message>
   <source>Agreement between {first} and {second}</source>
   <translation>Concordância entre {first} e {second}</translation>
  </message>
  <message>
   <source>Both</source>
   <translation>Ambas</translation>
  </message>
  <message>
   <source>First only</source>
   <translation>Só a primeira</translation>
  </message>
  <message>
   <source>Second only</source>
   <translation>Só a segunda</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Rótulo</translation>
  </message>
  <message>
   <source>Agreement F1</source>
   <translation>F1 de concordância</translation>
  </message>
  <message>
   <source>Kappa</source>
   <translation>Kappa</translation>
  </message>
  <message>
   <source>Utterances</source>
   <translation>Falas</translation>
  </message>
  <message>
   <source>No gold takes part. One run's quotes are matched with the other's above {threshold}, on every utterance where both answers could be read, and pooled. Cohen's kappa asks only whether both find the label in an utterance. Runs that agree can both be wrong.</source>
   <translation>A referência não entra no cálculo. As citações de uma execução são pareadas com as da outra acima de {threshold}, em todas as falas em que as duas respostas são legíveis, e as contagens são agregadas. O kappa de Cohen considera apenas se ambas encontram o rótulo na fala. Duas execuções podem concordar e estar erradas.</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Resultados</translation>
  </message>
  <message>
   <source>Counts</source>
   <translation>Contagens</translation>
  </message>
  <message>
   <source>Debates</source>
   <translation>Debates</translation>
  </message>
  <message>
   <source>Difference</source>
   <translation>Diferença</translation>
  </message>
  <message>
   <source>Repeats</source>
   <translation>Repetições</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>Limiar</translation>
  </message>
  <message>
   <source>Confusion</source>
   <translation>Confusão</translation>
  </message>
  <message>
   <source>Slices</source>
   <translation>Recortes</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>Sobreposição</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>Concordância</translation>
  </message>
  <message>
   <source>Run a model to see which labels it confuses.</source>
   <translation>Execute um modelo para ver quais rótulos ele confunde.</translation>
  </message>
  <message>
   <source>No gold span</source>
   <translation>Sem trecho</translation>
  </message>
  <message>
   <source>Near miss</source>
   <translation>Quase acerto</translation>
  </message>
  <message>
   <source>No quote</source>
   <translation>Sem citação</translation>
  </message>
  <message>
   <source>gold: {gold}, run: {given}</source>
   <translation>referência: {gold}, execução: {given}</translation>
  </message>
  <message>
   <source>Label confusion: {run}</source>
   <translation>Confusão entre rótulos: {run}</translation>
  </message>
  <message>
   <source>The diagonal holds the matches. Beside it are quotes of words that the gold labels otherwise. A near miss has the right label but does not match. “No quote” counts the gold spans that have no quote of their own label.</source>
   <translation>Na diagonal estão os acertos. Fora dela, as citações de palavras que têm outro rótulo na referência. Um quase acerto tem o rótulo certo, mas não corresponde ao trecho. “Sem citação” conta os trechos de referência sem citação do mesmo rótulo.</translation>
  </message>
  <message>
   <source>The run's label</source>
   <translation>Rótulo da execução</translation>
  </message>
  <message>
   <source>Gold label</source>
   <translation>Rótulo de referência</translation>
  </message>
  <message>
   <source>{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). Chance alone would seldom give so large a gap, so the data support that {ahead} scores higher.</source>
   <translation>{ahead} supera {behind} em {gap} de F1 (intervalo de 95%: {low} a {high}; p {p}). O acaso raramente produziria uma diferença tão grande; os dados indicam que {ahead} tem resultado melhor.</translation>
  </message>
  <message>
   <source>{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). The interval and the test disagree, so this is only a hint; it needs more data.</source>
   <translation>{ahead} supera {behind} em {gap} de F1 (intervalo de 95%: {low} a {high}; p {p}). O intervalo e o teste divergem, então isto é só um indício; são necessários mais dados.</translation>
  </message>
  <message>
   <source>{ahead} is ahead of {behind} by {gap} F1 (95% interval {low} to {high}; p {p}). Chance could give such a gap: the data do not show which is better, nor that they are equal.</source>
   <translation>{ahead} supera {behind} em {gap} de F1 (intervalo de 95%: {low} a {high}; p {p}). O acaso poderia produzir essa diferença: os dados não mostram qual é melhor, nem que são iguais.</translation>
  </message>
  <message>
   <source>{ahead} and {behind} have the same F1 on these utterances.</source>
   <translation>{ahead} e {behind} têm o mesmo F1 nestas falas.</translation>
  </message>
  <message>
   <source>{ahead} and {behind} differ by {gap} F1, but there are too few utterances to test that.</source>
   <translation>{ahead} e {behind} diferem em {gap} de F1, mas há poucas falas para testar isso.</translation>
  </message>
  <message>
   <source>The F1 of {ahead} or {behind} is undefined here, since a label has no gold span and no quote. Compare them on another label.</source>
   <translation>O F1 de {ahead} ou de {behind} é indefinido aqui, pois um rótulo não tem trecho de referência nem citação. Compare-as em outro rótulo.</translation>
  </message>
  <message>
   <source>From</source>
   <translation>De</translation>
  </message>
  <message>
   <source>To</source>
   <translation>Até</translation>
  </message>
  <message>
   <source>First better</source>
   <translation>1ª melhor</translation>
  </message>
  <message>
   <source>Second better</source>
   <translation>2ª melhor</translation>
  </message>
  <message>
   <source>The last two columns count the utterances in which that run makes fewer errors.</source>
   <translation>As duas últimas colunas contam as falas em que cada execução erra menos.</translation>
  </message>
  <message>
   <source>F1 of {first} less that of {second}</source>
   <translation>F1 de {first} menos o de {second}</translation>
  </message>
  <message>
   <source>p is from a two-sided paired permutation test that swaps whole debates.</source>
   <translation>O p vem de um teste de permutação pareado e bilateral que troca debates inteiros.</translation>
  </message>
  <message>
   <source>p is from a two-sided paired permutation test that swaps utterances.</source>
   <translation>O p vem de um teste de permutação pareado e bilateral que troca falas.</translation>
  </message>
  <message>
   <source>Neither covers how a model varies between repeats.</source>
   <translation>Nenhum dos dois abrange a variação do modelo entre repetições.</translation>
  </message>
  <message>
   <source>First</source>
   <translation>Primeira</translation>
  </message>
  <message>
   <source>Second</source>
   <translation>Segunda</translation>
  </message>
  <message>
   <source>Every pair of runs: {label}</source>
   <translation>Todos os pares de execuções: {label}</translation>
  </message>
  <message>
   <source>Among many tests, some come out small by chance. If you pick a pair after seeing this table, quote Holm's p, which allows for all of its rows.</source>
   <translation>Entre muitos testes, alguns dão um p pequeno por acaso. Se você escolher um par depois de ver esta tabela, informe o p de Holm, que leva em conta todas as linhas.</translation>
  </message>
  <message>
   <source>With so little data and so many pairs, Holm's p cannot fall below {p}, however large a gap is. Compare fewer runs, or more debates.</source>
   <translation>Com tão poucos dados e tantos pares, o p de Holm não pode ficar abaixo de {p}, por maior que seja a diferença. Compare menos execuções ou mais debates.</translation>
  </message>
  <message>
   <source>Holm's p</source>
   <translation>p de Holm</translation>
  </message>
  <message>
   <source>Blind mode hides which runs repeat one set-up.</source>
   <translation>O modo cego oculta quais execuções repetem a mesma configuração.</translation>
  </message>
  <message>
   <source>No two of these runs repeat one set-up. To see how much a model varies, ask for several repeats when you run it.</source>
   <translation>Nenhuma destas execuções repete a configuração de outra. Para ver quanto um modelo varia, peça várias repetições ao executá-lo.</translation>
  </message>
  <message>
   <source>Set-up</source>
   <translation>Configuração</translation>
  </message>
  <message>
   <source>Mean</source>
   <translation>Média</translation>
  </message>
  <message>
   <source>Standard deviation</source>
   <translation>Desvio padrão</translation>
  </message>
  <message>
   <source>A gap between two models that is no larger than this spread says little.</source>
   <translation>Uma diferença entre dois modelos que não supere esta variação diz pouco.</translation>
  </message>
  <message>
   <source>F1 over repeats</source>
   <translation>F1 nas repetições</translation>
  </message>
  <message>
   <source>Lowest</source>
   <translation>Mínimo</translation>
  </message>
  <message>
   <source>Highest</source>
   <translation>Máximo</translation>
  </message>
  <message>
   <source>Mean F1, with the lowest and highest</source>
   <translation>F1 médio, com o mínimo e o máximo</translation>
  </message>
  <message>
   <source>fewer errors than {run}</source>
   <translation>menos erros que {run}</translation>
  </message>
  <message>
   <source>{figure} by debate: {label}</source>
   <translation>{figure} por debate: {label}</translation>
  </message>
  <message>
   <source>Debate</source>
   <translation>Debate</translation>
  </message>
  <message>
   <source>{figure} by speaker: {label}</source>
   <translation>{figure} por falante: {label}</translation>
  </message>
  <message>
   <source>Speaker</source>
   <translation>Falante</translation>
  </message>
  <message>
   <source>Counts are pooled in each row. Speakers of one name share a row in all debates.</source>
   <translation>As contagens são agregadas em cada linha. Falantes de mesmo nome ocupam uma só linha, em todos os debates.</translation>
  </message>
  <message>
   <source>{figure} by utterance length: {label}</source>
   <translation>{figure} por extensão da fala: {label}</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>Palavras</translation>
  </message>
  <message>
   <source>Counts are pooled in each row.</source>
   <translation>As contagens são agregadas em cada linha.</translation>
  </message>
  <message>
   <source>A dash: there is nothing to count, for this label or for one of all the labels.</source>
   <translation>Traço: não há o que contar, neste rótulo ou em algum dos rótulos.</translation>
  </message>
  <message>
   <source>Figures and counts by: {group}</source>
   <translation>Medidas e contagens por: {group}</translation>
  </message>
  <message>
   <source>{run} by debate: {label}</source>
   <translation>{run} por debate: {label}</translation>
  </message>
  <message>
   <source>Share of the rows, each line sorted from its lowest figure to its highest</source>
   <translation>Proporção das linhas; cada curva vai do menor valor ao maior</translation>
  </message>
  <message>
   <source>Pooled</source>
   <translation>Agregado</translation>
  </message>
  <message>
   <source>No name</source>
   <translation>Sem nome</translation>
  </message>
  <message>
   <source>Character-overlap F1, {average}</source>
   <translation>F1 por sobreposição de caracteres, {average}</translation>
  </message>
  <message>
   <source>A second opinion that counts characters, so a quote cut in the wrong place earns part of the credit. It has no threshold. A quote that is not in the utterance counts as wrong.</source>
   <translation>Uma segunda opinião, que conta caracteres: uma citação cortada no lugar errado vale parte do acerto. Não há limiar. Uma citação que não está na fala conta como errada.</translation>
  </message>
  <message>
   <source>All, by spans</source>
   <translation>Todos, por trechos</translation>
  </message>
  <message>
   <source>character overlap</source>
   <translation>sobreposição de caracteres</translation>
  </message>
  <message>
   <source>All labels</source>
   <translation>Todos os rótulos</translation>
  </message>
  <message>
   <source>F1 with 95% intervals</source>
   <translation>F1 com intervalos de 95%</translation>
  </message>
  <message>
   <source>Adjudicated F1</source>
   <translation>F1 adjudicado</translation>
  </message>
  <message>
   <source>Case 1: no gold span and no quote. Case 2: more quotes than gold spans. Case 3: fewer. Case 4: as many. Counts are sums over the debates.</source>
   <translation>Caso 1: nem trecho de referência nem citação. Caso 2: mais citações que trechos. Caso 3: menos. Caso 4: o mesmo número. As contagens somam todos os debates.</translation>
  </message>
  <message>
   <source>The figures are means, so they do not follow from these sums; “Debates” says how many define the F1.</source>
   <translation>As medidas são médias, por isso não decorrem destas somas; “Debates” diz em quantos o F1 é definido.</translation>
  </message>
  <message>
   <source>Figures and counts, {average}</source>
   <translation>Medidas e contagens, {average}</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>All, adjudicated</source>
   <translation>Todos, adjudicado</translation>
  </message>
  <message>
   <source>† Some debates do not define this figure, and are not in its mean.</source>
   <translation>† Em alguns debates esta medida é indefinida, e eles não entram na média.</translation>
  </message>
  <message>
   <source>Adjudicated: with the verdicts applied.</source>
   <translation>Adjudicado: com os vereditos aplicados.</translation>
  </message>
  <message>
   <source>Unreadable answers, which miss their gold spans: {runs}.</source>
   <translation>Respostas ilegíveis, cujos trechos de referência contam como omitidos: {runs}.</translation>
  </message>
  <message>
   <source>Debates that define it: {n} of {total}.</source>
   <translation>Debates em que é definida: {n} de {total}.</translation>
  </message>
  <message>
   <source>F1 against the threshold: {label}</source>
   <translation>F1 em função do limiar: {label}</translation>
  </message>
  <message>
   <source>Where lines cross, the ranking depends on the threshold. Choose the threshold before you look at the scores.</source>
   <translation>Onde as linhas se cruzam, a classificação depende do limiar. Escolha o limiar antes de olhar os resultados.</translation>
  </message>
  <message>
   <source>Match above</source>
   <translation>Acerto acima de</translation>
  </message>
  <message>
   <source>pairs between {low} and {high}</source>
   <translation>pares entre {low} e {high}</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>Precisão</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>Revocação</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>Acurácia</translation>
  </message>
  <message>
   <source>TP</source>
   <translation>VP</translation>
  </message>
  <message>
   <source>FP</source>
   <translation>FP</translation>
  </message>
  <message>
   <source>FN</source>
   <translation>FN</translation>
  </message>
  <message>
   <source>TN</source>
   <translation>VN</translation>
  </message>
  <message>
   <source>Case 1</source>
   <translation>Caso 1</translation>
  </message>
  <message>
   <source>Case 2</source>
   <translation>Caso 2</translation>
  </message>
  <message>
   <source>Case 3</source>
   <translation>Caso 3</translation>
  </message>
  <message>
   <source>Case 4</source>
   <translation>Caso 4</translation>
  </message>
  <message>
   <source>mean over debates</source>
   <translation>média dos debates</translation>
  </message>
  <message>
   <source>pooled</source>
   <translation>contagens agregadas</translation>
  </message>
  <message>
   <source>Match above {threshold}; {counting}; {average}; {gold}.</source>
   <translation>Acerto acima de {threshold}; {counting}; {average}; {gold}.</translation>
  </message>
  <message>
   <source>strict counting</source>
   <translation>contagem estrita</translation>
  </message>
  <message>
   <source>lenient counting</source>
   <translation>contagem branda</translation>
  </message>
  <message>
   <source>gold as imported</source>
   <translation>referência como importada</translation>
  </message>
  <message>
   <source>current gold</source>
   <translation>referência atual</translation>
  </message>
  <message>
   <source>Cannot write {path}: the name must end in {suffixes}.</source>
   <translation>Não é possível gravar {path}: o nome deve terminar em {suffixes}.</translation>
  </message>
  <message>
   <source>Claims</source>
   <translation>Afirmações</translation>
  </message>
  <message>
   <source>All components</source>
   <translation>Todos os componentes</translation>
  </message>
  <message>
   <source>In the tree</source>
   <translation>Na árvore</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>De fora</translation>
  </message>
  <message>
   <source>Left out. {reason}</source>
   <translation>Ficou de fora. {reason}</translation>
  </message>
  <message>
   <source>Waits for a major claim.</source>
   <translation>Aguarda uma tese.</translation>
  </message>
  <message>
   <source>It is the major claim.</source>
   <translation>É a tese.</translation>
  </message>
  <message>
   <source>Attacks: {text}</source>
   <translation>Ataca: {text}</translation>
  </message>
  <message>
   <source>Supports: {text}</source>
   <translation>Apoia: {text}</translation>
  </message>
  <message>
   <source>Participants added: {added}. Already in the project: {known}.</source>
   <translation>Participantes adicionados: {added}. Já no projeto: {known}.</translation>
  </message>
  <message>
   <source>The project has other ratings by participant “{name}”. Rename the participant in the file, or remove those ratings. Nothing was imported.</source>
   <translation>O projeto tem outras avaliações do participante “{name}”. Renomeie o participante no arquivo ou remova essas avaliações. Nada foi importado.</translation>
  </message>
  <message>
   <source>Too short</source>
   <translation>Curta demais</translation>
  </message>
  <message>
   <source>The quote is only part of the gold span.</source>
   <translation>A citação é só parte do trecho de referência.</translation>
  </message>
  <message>
   <source>Too long</source>
   <translation>Longa demais</translation>
  </message>
  <message>
   <source>The quote holds the gold span and more.</source>
   <translation>A citação vai além do trecho de referência.</translation>
  </message>
  <message>
   <source>Shifted</source>
   <translation>Deslocada</translation>
  </message>
  <message>
   <source>The quote and the gold span overlap only in part.</source>
   <translation>A citação e o trecho coincidem só em parte.</translation>
  </message>
  <message>
   <source>Split</source>
   <translation>Dividida</translation>
  </message>
  <message>
   <source>One gold span is quoted in several pieces.</source>
   <translation>Um trecho de referência é citado em vários pedaços.</translation>
  </message>
  <message>
   <source>Merged</source>
   <translation>Fundida</translation>
  </message>
  <message>
   <source>Several gold spans are quoted as one.</source>
   <translation>Vários trechos são citados como um só.</translation>
  </message>
  <message>
   <source>Wrong label</source>
   <translation>Rótulo errado</translation>
  </message>
  <message>
   <source>The words are found, under another label.</source>
   <translation>As palavras foram encontradas, mas com outro rótulo.</translation>
  </message>
  <message>
   <source>Reworded</source>
   <translation>Parafraseada</translation>
  </message>
  <message>
   <source>The right passage, but not in the speaker’s words.</source>
   <translation>A passagem certa, com outras palavras.</translation>
  </message>
  <message>
   <source>Invented</source>
   <translation>Inventada</translation>
  </message>
  <message>
   <source>The quote is not in the utterance.</source>
   <translation>A citação não está na fala.</translation>
  </message>
  <message>
   <source>Copied example</source>
   <translation>Exemplo copiado</translation>
  </message>
  <message>
   <source>The quote comes from an example in the prompt.</source>
   <translation>A citação vem de um exemplo do prompt.</translation>
  </message>
  <message>
   <source>Spurious</source>
   <translation>Espúria</translation>
  </message>
  <message>
   <source>No gold span is left for this quote.</source>
   <translation>Não resta trecho de referência para esta citação.</translation>
  </message>
  <message>
   <source>Missed</source>
   <translation>Omissão</translation>
  </message>
  <message>
   <source>No quote is left for this gold span.</source>
   <translation>Não resta citação para este trecho de referência.</translation>
  </message>
  <message>
   <source>Not asked</source>
   <translation>Não solicitado</translation>
  </message>
  <message>
   <source>The first step found no argument, so this label was not asked for.</source>
   <translation>A primeira etapa não achou argumento.</translation>
  </message>
  <message>
   <source>Unreadable</source>
   <translation>Ilegível</translation>
  </message>
  <message>
   <source>No answer could be read from the reply.</source>
   <translation>Não foi possível ler a resposta do modelo.</translation>
  </message>
  <message>
   <source>Drops a negation</source>
   <translation>Omite uma negação</translation>
  </message>
  <message>
   <source>Match</source>
   <translation>Acerto</translation>
  </message>
  <message>
   <source>A match, but the quote drops a negation.</source>
   <translation>É um acerto, mas a citação omite uma negação.</translation>
  </message>
  <message>
   <source>The gold labels these words “{label}”.</source>
   <translation>Na referência, é “{label}”.</translation>
  </message>
  <message>
   <source>The model labels these words “{label}”.</source>
   <translation>Para o modelo, é “{label}”.</translation>
  </message>
  <message>
   <source>The gold of {names} seems to have drifted from its text, so right answers may be scored as wrong. See the audit.</source>
   <translation>A referência de {names} parece ter se deslocado no texto, e respostas certas podem contar como erradas. Veja a auditoria.</translation>
  </message>
  <message>
   <source>The gold of {n} debates ({names}) seems to have drifted from their text, so right answers may be scored as wrong. See the audit.</source>
   <translation>A referência de {n} debates ({names}) parece ter se deslocado no texto, e respostas certas podem contar como erradas. Veja a auditoria.</translation>
  </message>
  <message>
   <source>Tribuna is set to work offline, so it downloads nothing. Turn that off in Settings, or open a copy of the corpus from a folder.</source>
   <translation>O Tribuna está no modo offline e não baixa nada. Desative esse modo em Configurações ou abra uma cópia do corpus em uma pasta.</translation>
  </message>
  <message>
   <source>{debate} was changed elsewhere since then, and undoing or redoing this edit would overwrite that change. Nothing was altered. Gold ▸ History lists every change.</source>
   <translation>{debate} foi alterado depois em outro lugar, e desfazer ou refazer esta edição apagaria essa alteração. Nada foi modificado. Referência ▸ Histórico lista todas as alterações.</translation>
  </message>
  <message>
   <source>{debate} was changed elsewhere in the meantime, so this edit was not saved.</source>
   <translation>{debate} foi alterado em outro lugar nesse meio-tempo, por isso esta edição não foi salva.</translation>
  </message>
  <message>
   <source>Begin the layer “{name}”</source>
   <translation>Iniciar a camada “{name}”</translation>
  </message>
  <message>
   <source>This corpus already has a debate named “{name}”. Choose another.</source>
   <translation>Este corpus já tem um debate chamado “{name}”. Escolha outro nome.</translation>
  </message>
  <message>
   <source>Checking the folder</source>
   <translation>Verificando a pasta</translation>
  </message>
  <message>
   <source>Writing files</source>
   <translation>Gravando os arquivos</translation>
  </message>
  <message>
   <source>Exported the gold of {n} debate to {path}.</source>
   <translation>A referência de {n} debate foi exportada para {path}.</translation>
  </message>
  <message>
   <source>Exported the gold of {n} debates to {path}.</source>
   <translation>A referência de {n} debates foi exportada para {path}.</translation>
  </message>
  <message>
   <source>The project has no debate to export.</source>
   <translation>O projeto não tem debates para exportar.</translation>
  </message>
  <message>
   <source>Spans that are simplified or left out: {n}.</source>
   <translation>Trechos simplificados ou omitidos: {n}.</translation>
  </message>
  <message>
   <source>Relations that are simplified or left out: {n}.</source>
   <translation>Relações simplificadas ou omitidas: {n}.</translation>
  </message>
  <message>
   <source>Debates that look annotated throughout, but are not: {n}.</source>
   <translation>Debates que parecem anotados por inteiro, mas não estão: {n}.</translation>
  </message>
  <message>
   <source>This format cannot hold all of the gold, so other tools will see less of it. Tribuna reads the rest from the .tribuna.json files: keep them with the others.</source>
   <translation>Este formato não comporta toda a referência, e outras ferramentas verão só parte dela. O Tribuna lê o restante nos arquivos .tribuna.json: guarde-os junto com os demais.</translation>
  </message>
  <message>
   <source>The debate as it was imported.</source>
   <translation>O debate como foi importado.</translation>
  </message>
  <message>
   <source>Layer “{name}”</source>
   <translation>Camada “{name}”</translation>
  </message>
  <message>
   <source>The text, the spans and the relations stayed as they were.</source>
   <translation>O texto, os trechos e as relações ficaram como estavam.</translation>
  </message>
  <message>
   <source>A layer needs a name.</source>
   <translation>A camada precisa de um nome.</translation>
  </message>
  <message>
   <source>A layer's name cannot hold | or @, which signatures use.</source>
   <translation>O nome de uma camada não pode conter | nem @, que são usados nas assinaturas.</translation>
  </message>
  <message>
   <source>The file holds no gold, so it cannot be an annotator's layer.</source>
   <translation>O arquivo não tem anotações, por isso não pode ser a camada de um anotador.</translation>
  </message>
  <message>
   <source>Several debates of the project have this text. Name the file after one.</source>
   <translation>Vários debates do projeto têm este texto. Dê ao arquivo o nome de um deles.</translation>
  </message>
  <message>
   <source>No debate of the project has this text. Import the debate itself first.</source>
   <translation>Nenhum debate do projeto tem este texto. Importe primeiro o próprio debate.</translation>
  </message>
  <message>
   <source>Its text differs from that of {debate} in the project, first in utterance {n} (“{text}”). Both annotators must work on the same utterances.</source>
   <translation>O texto difere do de {debate} no projeto, a começar pela fala {n} (“{text}”). Os dois anotadores precisam trabalhar sobre as mesmas falas.</translation>
  </message>
  <message>
   <source>Import {file} into the layer “{name}”</source>
   <translation>Importar {file} para a camada “{name}”</translation>
  </message>
  <message>
   <source>The project already has a layer named “{name}”. Choose another.</source>
   <translation>O projeto já tem uma camada chamada “{name}”. Escolha outro nome.</translation>
  </message>
  <message>
   <source>Rename the layer “{old}” to “{new}”</source>
   <translation>Renomear a camada “{old}” para “{new}”</translation>
  </message>
  <message>
   <source>The reference cannot be deleted. Make another layer the reference first.</source>
   <translation>A camada principal não pode ser excluída. Antes, torne outra camada a principal.</translation>
  </message>
  <message>
   <source>Delete the layer “{name}”</source>
   <translation>Excluir a camada “{name}”</translation>
  </message>
  <message>
   <source>Make “{name}” the reference layer</source>
   <translation>Tornar “{name}” a camada principal</translation>
  </message>
  <message>
   <source>Re-anchor from {file}</source>
   <translation>Reancorar a partir de {file}</translation>
  </message>
  <message>
   <source>{n} of {total} spans moves.</source>
   <translation>{n} de {total} trechos muda de lugar.</translation>
  </message>
  <message>
   <source>{n} of {total} spans move.</source>
   <translation>{n} de {total} trechos mudam de lugar.</translation>
  </message>
  <message>
   <source>{n} audit entry is settled.</source>
   <translation>{n} ocorrência da auditoria é resolvida.</translation>
  </message>
  <message>
   <source>{n} audit entries are settled.</source>
   <translation>{n} ocorrências da auditoria são resolvidas.</translation>
  </message>
  <message>
   <source>{n} span was placed by hand and stays as it is.</source>
   <translation>{n} trecho foi posicionado à mão e fica como está.</translation>
  </message>
  <message>
   <source>{n} spans were placed by hand and stay as they are.</source>
   <translation>{n} trechos foram posicionados à mão e ficam como estão.</translation>
  </message>
  <message>
   <source>{n} span could not be carried over and stays as it is.</source>
   <translation>{n} trecho não pôde ser transposto e fica como está.</translation>
  </message>
  <message>
   <source>{n} spans could not be carried over and stay as they are.</source>
   <translation>{n} trechos não puderam ser transpostos e ficam como estão.</translation>
  </message>
  <message>
   <source>The label “{label}” cannot be removed: {n} gold span has it.</source>
   <translation>O rótulo “{label}” não pode ser removido: {n} trecho de referência o usa.</translation>
  </message>
  <message>
   <source>The label “{label}” cannot be removed: {n} gold spans have it.</source>
   <translation>O rótulo “{label}” não pode ser removido: {n} trechos de referência o usam.</translation>
  </message>
  <message>
   <source>The project has another text under the same name, so these got a new name:</source>
   <translation>O projeto tem outro texto com o mesmo nome, por isso estes ganharam um nome novo:</translation>
  </message>
  <message>
   <source>These were not imported: the project has the same debate with other gold. To keep both, import them as another annotator's gold.</source>
   <translation>Estes não foram importados: o projeto tem o mesmo debate com outra referência. Para manter as duas, importe-os como camada de outro anotador.</translation>
  </message>
  <message>
   <source>These replaced the layer's earlier gold, which stays in the history:</source>
   <translation>Estes substituíram a anotação anterior da camada, que continua no histórico:</translation>
  </message>
  <message>
   <source>These use labels that the debate's scheme lacked, and now has:</source>
   <translation>Estes usam rótulos que faltavam no esquema do debate e foram acrescentados:</translation>
  </message>
  <message>
   <source>Saving debates</source>
   <translation>Salvando os debates</translation>
  </message>
  <message>
   <source>“{name}” cannot be the name of a label.</source>
   <translation>“{name}” não pode ser o nome de um rótulo.</translation>
  </message>
  <message>
   <source>Another of the files is also gold for {debate}.</source>
   <translation>Outro dos arquivos também é referência de {debate}.</translation>
  </message>
  <message>
   <source>Nothing was imported.</source>
   <translation>Nada foi importado.</translation>
  </message>
  <message>
   <source>Imported {n} debate.</source>
   <translation>{n} debate importado.</translation>
  </message>
  <message>
   <source>Imported {n} debates.</source>
   <translation>{n} debates importados.</translation>
  </message>
  <message>
   <source>Imported the layer “{name}” for {n} debate.</source>
   <translation>Camada “{name}” importada para {n} debate.</translation>
  </message>
  <message>
   <source>Imported the layer “{name}” for {n} debates.</source>
   <translation>Camada “{name}” importada para {n} debates.</translation>
  </message>
  <message>
   <source>Utterances: {utterances}; spans: {spans}; relations: {relations}; audit entries: {entries}.</source>
   <translation>Falas: {utterances}; trechos: {spans}; relações: {relations}; ocorrências da auditoria: {entries}.</translation>
  </message>
  <message>
   <source>{n} file repeats what the project already has.</source>
   <translation>{n} arquivo repete o que o projeto já tem.</translation>
  </message>
  <message>
   <source>{n} files repeat what the project already has.</source>
   <translation>{n} arquivos repetem o que o projeto já tem.</translation>
  </message>
  <message>
   <source>That project has no verdicts, notes or tags that are new here.</source>
   <translation>Esse projeto não traz vereditos, notas nem etiquetas novas.</translation>
  </message>
  <message>
   <source>New verdicts: {new}. Same as yours: {agreed}. Different from yours: {disagreed}.</source>
   <translation>Vereditos novos: {new}. Iguais aos seus: {agreed}. Diferentes dos seus: {disagreed}.</translation>
  </message>
  <message>
   <source>{debate}: {n} marked pair was left out, because its utterance reads differently here.</source>
   <translation>{debate}: {n} par marcado ficou de fora, porque o texto da fala é diferente aqui.</translation>
  </message>
  <message>
   <source>{debate}: {n} marked pairs were left out, because their utterances read differently here.</source>
   <translation>{debate}: {n} pares marcados ficaram de fora, porque o texto das falas é diferente aqui.</translation>
  </message>
  <message>
   <source>{debate}: {n} marked pair was left out, because this project has no such debate.</source>
   <translation>{debate}: {n} par marcado ficou de fora, porque este projeto não tem esse debate.</translation>
  </message>
  <message>
   <source>{debate}: {n} marked pairs were left out, because this project has no such debate.</source>
   <translation>{debate}: {n} pares marcados ficaram de fora, porque este projeto não tem esse debate.</translation>
  </message>
  <message>
   <source>Cannot read {path}: {cause}.</source>
   <translation>Não é possível ler {path}: {cause}.</translation>
  </message>
  <message>
   <source>{path} is this project. Choose your colleague’s copy.</source>
   <translation>{path} é este mesmo projeto. Escolha a cópia do seu colega.</translation>
  </message>
  <message>
   <source>{path} is not a Tribuna project.</source>
   <translation>{path} não é um projeto do Tribuna.</translation>
  </message>
  <message>
   <source>{path} exists already. Choose another name.</source>
   <translation>{path} já existe. Escolha outro nome.</translation>
  </message>
  <message>
   <source>No corpus named “{name}” has questions: {names}.</source>
   <translation>Nenhum corpus chamado “{name}” tem questões: {names}.</translation>
  </message>
  <message>
   <source>There is no question of these tasks in these corpora. Tasks with questions: {tasks}.</source>
   <translation>Não há questões destas tarefas nestes corpora. Tarefas com questões: {tasks}.</translation>
  </message>
  <message>
   <source>none</source>
   <translation>nenhuma</translation>
  </message>
  <message>
   <source>Examples come from other documents in the same language, and none has questions of these tasks. Ask without examples, or import more documents.</source>
   <translation>Os exemplos vêm de outros documentos no mesmo idioma, e nenhum tem questões destas tarefas. Pergunte sem exemplos ou importe mais documentos.</translation>
  </message>
  <message>
   <source>{n} question gets fewer examples: too few other documents have its task.</source>
   <translation>{n} questão recebe menos exemplos: poucos outros documentos têm a mesma tarefa.</translation>
  </message>
  <message>
   <source>{n} questions get fewer examples: too few other documents have their task.</source>
   <translation>{n} questões recebem menos exemplos: poucos outros documentos têm a mesma tarefa.</translation>
  </message>
  <message>
   <source>Macro F1</source>
   <translation>F1 macro</translation>
  </message>
  <message>
   <source>Answered: {questions}. Right: {right}. Unreadable: {unreadable}.</source>
   <translation>Respondidas: {questions}. Certas: {right}. Ilegíveis: {unreadable}.</translation>
  </message>
  <message>
   <source>Chance is {chance}. An unreadable reply counts as wrong; a question without a reply is left out. Macro F1 is the mean over the five positions. Intervals are 95%, widened where a document's questions go together.</source>
   <translation>O acerto ao acaso é de {chance}. Uma resposta ilegível conta como errada; uma questão sem resposta fica de fora. O F1 macro é a média das cinco posições. Os intervalos são de 95%, alargados quando as questões de um documento variam juntas.</translation>
  </message>
  <message>
   <source>These runs answered different questions, so their figures do not compare directly.</source>
   <translation>Estas execuções responderam a questões diferentes, por isso seus valores não são diretamente comparáveis.</translation>
  </message>
  <message>
   <source>Not every question has a reply: {runs}.</source>
   <translation>Nem todas as questões têm resposta: {runs}.</translation>
  </message>
  <message>
   <source>→ is support, + joins linked premises, and X and Y are hidden. Where a document has too few components, wrong options are borrowed from others, which makes the question easier.</source>
   <translation>→ indica apoio, + une premissas ligadas, e X e Y estão ocultos. Quando um documento tem poucos componentes, as alternativas erradas são emprestadas de outros, o que facilita a questão.</translation>
  </message>
  <message>
   <source>There is no question set {id}. Sets: {known}.</source>
   <translation>Não existe o conjunto de questões {id}. Conjuntos: {known}.</translation>
  </message>
  <message>
   <source>Reading the gold</source>
   <translation>Lendo a referência</translation>
  </message>
  <message>
   <source>The project's gold has no support links between components, so there is nothing to ask. Import a corpus that has relations, or draw some in the Map view.</source>
   <translation>A referência do projeto não tem ligações de apoio entre componentes, então não há o que perguntar. Importe um corpus com relações ou trace algumas na aba Mapa.</translation>
  </message>
  <message>
   <source>Generating questions</source>
   <translation>Gerando as questões</translation>
  </message>
  <message>
   <source>The project has too few components to give any question four wrong options. Import more documents in the same language, or mark more components.</source>
   <translation>O projeto tem poucos componentes para dar quatro alternativas erradas a uma questão. Importe mais documentos no mesmo idioma ou marque mais componentes.</translation>
  </message>
  <message>
   <source>The cap of {cap} questions per task and document applies to: {documents}. These give a seeded sample of their structures.</source>
   <translation>O limite de {cap} questões por tarefa e documento se aplica a: {documents}. Neles, as estruturas são amostradas conforme a semente.</translation>
  </message>
  <message>
   <source>{n} question is left out: the project has too few components in its language for four wrong options.</source>
   <translation>{n} questão ficou de fora: o projeto tem poucos componentes nesse idioma para quatro alternativas erradas.</translation>
  </message>
  <message>
   <source>{n} questions are left out: the project has too few components in their language for four wrong options.</source>
   <translation>{n} questões ficaram de fora: o projeto tem poucos componentes nesse idioma para quatro alternativas erradas.</translation>
  </message>
  <message>
   <source>Set {id} · seed {seed} · linked premises in chains</source>
   <translation>Conjunto {id} · semente {seed} · premissas ligadas em cadeias</translation>
  </message>
  <message>
   <source>Set {id} · seed {seed}</source>
   <translation>Conjunto {id} · semente {seed}</translation>
  </message>
  <message>
   <source>All tasks</source>
   <translation>Todas as tarefas</translation>
  </message>
  <message>
   <source>A run is going. Stop it, or wait for it, before removing debates.</source>
   <translation>Há uma execução em andamento. Pare-a ou aguarde o fim antes de remover debates.</translation>
  </message>
  <message>
   <source>Drawing the charts</source>
   <translation>Desenhando os gráficos</translation>
  </message>
  <message>
   <source>Contents</source>
   <translation>Conteúdo</translation>
  </message>
  <message>
   <source>Only the first {n} rows are shown. The workbook has every row.</source>
   <translation>Só as primeiras {n} linhas são mostradas. A pasta de trabalho do Excel tem todas.</translation>
  </message>
  <message>
   <source>Each gold span or quote that does not match has exactly one cause, given by fixed rules. A near miss counts twice, once for its gold span and once for its quote, so the total is FP + FN under strict counting.</source>
   <translation>Cada trecho de referência ou citação sem correspondência tem exatamente uma causa, dada por regras fixas. Um quase acerto conta duas vezes, uma pelo trecho e outra pela citação; assim, o total é FP + FN na contagem estrita.</translation>
  </message>
  <message>
   <source>Errors by cause</source>
   <translation>Erros por causa</translation>
  </message>
  <message>
   <source>Cause</source>
   <translation>Causa</translation>
  </message>
  <message>
   <source>Meaning</source>
   <translation>Significado</translation>
  </message>
  <message>
   <source>Errors by label and cause</source>
   <translation>Erros por rótulo e causa</translation>
  </message>
  <message>
   <source>Causes of errors</source>
   <translation>Causas dos erros</translation>
  </message>
  <message>
   <source>All unmatched</source>
   <translation>Total de erros</translation>
  </message>
  <message>
   <source>Threshold, overlap and confusion</source>
   <translation>Limiar, sobreposição e confusão</translation>
  </message>
  <message>
   <source>Differences</source>
   <translation>Diferenças</translation>
  </message>
  <message>
   <source>Chosen examples</source>
   <translation>Exemplos escolhidos</translation>
  </message>
  <message>
   <source>Gold</source>
   <translation>Referência</translation>
  </message>
  <message>
   <source>Quoted as “{quote}”</source>
   <translation>Citado como “{quote}”</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <source>For each utterance and label, gold spans and quotes are paired from the most similar down. Similarity is 1 less the Levenshtein distance over the longer length. A pair above the threshold is a true positive (TP), and every other quote a false positive (FP). No gold span and no quote is one true negative (TN).</source>
   <translation>Em cada fala e rótulo, os trechos de referência e as citações são pareados, dos mais semelhantes aos menos. A similaridade é 1 menos a distância de Levenshtein dividida pelo maior comprimento. Um par acima do limiar é um verdadeiro positivo (VP), e toda outra citação é um falso positivo (FP). A ausência de trecho e de citação vale um verdadeiro negativo (VN).</translation>
  </message>
  <message>
   <source>Every gold span without a match is a false negative (FN).</source>
   <translation>Todo trecho de referência sem acerto é um falso negativo (FN).</translation>
  </message>
  <message>
   <source>Only a gold span that is paired with no quote is a false negative (FN).</source>
   <translation>Só é falso negativo (FN) o trecho de referência que não foi pareado com nenhuma citação.</translation>
  </message>
  <message>
   <source>A reply that could not be read misses its gold spans. A figure whose denominator is zero is undefined, and shown as a dash. “All labels” is the mean of the labels' figures.</source>
   <translation>Em uma resposta ilegível, os trechos de referência contam como omitidos. Uma medida com denominador zero é indefinida e aparece como um traço. “Todos os rótulos” é a média dos valores dos rótulos.</translation>
  </message>
  <message>
   <source>Provider</source>
   <translation>Provedor</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Strategy</source>
   <translation>Estratégia</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>Data</translation>
  </message>
  <message>
   <source>Answered</source>
   <translation>Respondidas</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>Execuções</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>Detalhes</translation>
  </message>
  <message>
   <source>A second annotator's gold, scored like a run.</source>
   <translation>A anotação de um segundo anotador, avaliada como uma execução.</translation>
  </message>
  <message>
   <source>{corpus}, set {id}</source>
   <translation>{corpus}, conjunto {id}</translation>
  </message>
  <message>
   <source>All corpora</source>
   <translation>Todos os corpora</translation>
  </message>
  <message>
   <source>A model sees a text and part of an argument, and picks the missing part among five.</source>
   <translation>O modelo vê um texto e parte de um argumento e escolhe, entre cinco alternativas, a parte que falta.</translation>
  </message>
  <message>
   <source>Reasoning tasks</source>
   <translation>Tarefas de raciocínio</translation>
  </message>
  <message>
   <source>With borrowed options</source>
   <translation>Com alternativas emprestadas</translation>
  </message>
  <message>
   <source>Questions per task and corpus, set {id}</source>
   <translation>Questões por tarefa e corpus, conjunto {id}</translation>
  </message>
  <message>
   <source>Task</source>
   <translation>Tarefa</translation>
  </message>
  <message>
   <source>Structure</source>
   <translation>Estrutura</translation>
  </message>
  <message>
   <source>Prompts</source>
   <translation>Prompts</translation>
  </message>
  <message>
   <source>Runs, set {id}</source>
   <translation>Execuções, conjunto {id}</translation>
  </message>
  <message>
   <source>Chance</source>
   <translation>Acaso</translation>
  </message>
  <message>
   <source>Accuracy by structure: {place}</source>
   <translation>Acurácia por estrutura: {place}</translation>
  </message>
  <message>
   <source>{measure} by task: {place}</source>
   <translation>{measure} por tarefa: {place}</translation>
  </message>
  <message>
   <source>The row of a structure pools the questions of its tasks.</source>
   <translation>A linha de uma estrutura agrega as questões de suas tarefas.</translation>
  </message>
  <message>
   <source>Mean ± standard deviation over the tasks: {place}</source>
   <translation>Média ± desvio padrão das tarefas: {place}</translation>
  </message>
  <message>
   <source>Measure</source>
   <translation>Medida</translation>
  </message>
  <message>
   <source>Chose {option}</source>
   <translation>Escolheu {option}</translation>
  </message>
  <message>
   <source>Right</source>
   <translation>Certas</translation>
  </message>
  <message>
   <source>Replies and the positions chosen: {place}</source>
   <translation>Respostas e posições escolhidas: {place}</translation>
  </message>
  <message>
   <source>Debates, speakers and lengths</source>
   <translation>Debates, falantes e extensões</translation>
  </message>
  <message>
   <source>Adjudicated figures stand beside the original ones and never replace them. “Model is right” makes a quote a TP and removes its FP and FN. “Model is wrong” makes a match a mismatch. “Gold is wrong” leaves the pair out, and its gold span in every run. Pairs without a verdict count as before, so compare adjudicated figures only between runs that were judged equally.</source>
   <translation>Os valores adjudicados aparecem ao lado dos originais e nunca os substituem. “Modelo certo” torna a citação um VP e elimina seu FP e seu FN. “Modelo errado” transforma um acerto em erro. “Referência errada” exclui o par e, em todas as execuções, o seu trecho de referência. Pares sem veredito contam como antes; por isso, só compare valores adjudicados de execuções julgadas na mesma medida.</translation>
  </message>
  <message>
   <source>Open disagreements</source>
   <translation>Divergências em aberto</translation>
  </message>
  <message>
   <source>The verdicts</source>
   <translation>Os vereditos</translation>
  </message>
  <message>
   <source>Verdicts</source>
   <translation>Vereditos</translation>
  </message>
  <message>
   <source>Pairs judged</source>
   <translation>Pares julgados</translation>
  </message>
  <message>
   <source>Verdicts per run</source>
   <translation>Vereditos por execução</translation>
  </message>
  <message>
   <source>Mean F1</source>
   <translation>F1 médio</translation>
  </message>
  <message>
   <source>Mean F1, adjudicated</source>
   <translation>F1 médio, adjudicado</translation>
  </message>
  <message>
   <source>Pooled F1</source>
   <translation>F1 agregado</translation>
  </message>
  <message>
   <source>Pooled F1, adjudicated</source>
   <translation>F1 agregado, adjudicado</translation>
  </message>
  <message>
   <source>Original and adjudicated F1</source>
   <translation>F1 original e adjudicado</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Todos</translation>
  </message>
  <message>
   <source>The first {shown} of {n}. The table “verdicts” in the export has them all.</source>
   <translation>Os primeiros {shown} de {n}. A tabela “verdicts” da exportação tem todos.</translation>
  </message>
  <message>
   <source>Utterance</source>
   <translation>Fala</translation>
  </message>
  <message>
   <source>Quote</source>
   <translation>Citação</translation>
  </message>
  <message>
   <source>Verdict</source>
   <translation>Veredito</translation>
  </message>
  <message>
   <source>Note and tags</source>
   <translation>Nota e etiquetas</translation>
  </message>
  <message>
   <source>From the whole project. Each run stands alone, on all that it answered.</source>
   <translation>Do projeto inteiro. Cada execução é avaliada à parte, em tudo o que respondeu.</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Tabela</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>Planilha</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>Nota</translation>
  </message>
  <message>
   <source>{path}: a report is written as .html, .xlsx, .tex or .zip.</source>
   <translation>{path}: um relatório é gravado como .html, .xlsx, .tex ou .zip.</translation>
  </message>
  <message>
   <source>Written by Tribuna {version} on {date}.</source>
   <translation>Gerado pelo Tribuna {version} em {date}.</translation>
  </message>
  <message>
   <source>This would send text to {host}, which you have not agreed to.</source>
   <translation>Isto enviaria texto para {host}, o que você não autorizou.</translation>
  </message>
  <message>
   <source>To {host}: {n} request, with about {tokens} tokens of prompt.</source>
   <translation>Para {host}: {n} requisição, com cerca de {tokens} tokens de prompt.</translation>
  </message>
  <message>
   <source>To {host}: up to {n} requests, with about {tokens} tokens of prompts.</source>
   <translation>Para {host}: até {n} requisições, com cerca de {tokens} tokens de prompt.</translation>
  </message>
  <message>
   <source>Offline mode is on, so nothing is sent to {host}. Use a model on this computer, or turn offline mode off in Settings.</source>
   <translation>O modo offline está ativado, por isso nada é enviado para {host}. Use um modelo deste computador ou desative o modo offline em Configurações.</translation>
  </message>
  <message>
   <source>There is no provider named “{name}”. Providers: {names}.</source>
   <translation>Não há provedor chamado “{name}”. Provedores: {names}.</translation>
  </message>
  <message>
   <source>A compatible server needs its address: give it in Settings or --base-url.</source>
   <translation>Um servidor compatível precisa de endereço: informe-o em Configurações ou em --base-url.</translation>
  </message>
  <message>
   <source>{service} needs a key. Enter it in Settings, or set the variable {variable}.</source>
   <translation>{service} exige uma chave. Informe-a em Configurações ou defina a variável {variable}.</translation>
  </message>
  <message>
   <source>“{model}” is no longer the model that this run began with: its digest was {old} and is now {new}. Start a new run, so that the answers of two models are not mixed.</source>
   <translation>“{model}” já não é o modelo com que esta execução começou: seu digest era {old} e agora é {new}. Inicie outra execução, para não misturar as respostas de dois modelos.</translation>
  </message>
  <message>
   <source>Service</source>
   <translation>Serviço</translation>
  </message>
  <message>
   <source>Address</source>
   <translation>Endereço</translation>
  </message>
  <message>
   <source>Model's digest or name</source>
   <translation>Digest ou nome do modelo</translation>
  </message>
  <message>
   <source>Created</source>
   <translation>Criada em</translation>
  </message>
  <message>
   <source>{hours} h {minutes} min</source>
   <translation>{hours} h {minutes} min</translation>
  </message>
  <message>
   <source>{minutes} min {seconds} s</source>
   <translation>{minutes} min {seconds} s</translation>
  </message>
  <message>
   <source>{n} s</source>
   <translation>{n} s</translation>
  </message>
  <message>
   <source>Repeat</source>
   <translation>Repetição</translation>
  </message>
  <message>
   <source>Temperature</source>
   <translation>Temperatura</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semente</translation>
  </message>
  <message>
   <source>Longest answer</source>
   <translation>Limite da resposta</translation>
  </message>
  <message>
   <source>Context size, in tokens</source>
   <translation>Contexto, em tokens</translation>
  </message>
  <message>
   <source>Thinking</source>
   <translation>Pensamento</translation>
  </message>
  <message>
   <source>Requests at a time</source>
   <translation>Requisições por vez</translation>
  </message>
  <message>
   <source>Replies</source>
   <translation>Respostas</translation>
  </message>
  <message>
   <source>Replies from the cache</source>
   <translation>Respostas do cache</translation>
  </message>
  <message>
   <source>The project has no debates. Import some first.</source>
   <translation>O projeto não tem debates. Importe alguns primeiro.</translation>
  </message>
  <message>
   <source>Imported “{name}”, with lines for {n} of {total} utterances.</source>
   <translation>Execução “{name}” importada, com linhas para {n} de {total} falas.</translation>
  </message>
  <message>
   <source>Line {line} has another answer for this utterance.</source>
   <translation>A linha {line} tem outra resposta para esta fala.</translation>
  </message>
  <message>
   <source>Several debates are named “{name}”. Say which: {names}.</source>
   <translation>Vários debates se chamam “{name}”. Indique qual: {names}.</translation>
  </message>
  <message>
   <source>No debate is named “{name}”. Debates: {names}.</source>
   <translation>Nenhum debate se chama “{name}”. Debates: {names}.</translation>
  </message>
  <message>
   <source>“{key}” is not a label of {debate}. Its labels: {names}.</source>
   <translation>“{key}” não é um rótulo de {debate}. Os rótulos são: {names}.</translation>
  </message>
  <message>
   <source>“{key}” is given twice.</source>
   <translation>“{key}” aparece duas vezes.</translation>
  </message>
  <message>
   <source>“{key}” must be a list of quotes, such as ["…", "…"].</source>
   <translation>“{key}” deve ser uma lista de citações, como ["…", "…"].</translation>
  </message>
  <message>
   <source>{debate} has no utterance {n}: its numbers run from {first} to {last}.</source>
   <translation>{debate} não tem a fala {n}: a numeração vai de {first} a {last}.</translation>
  </message>
  <message>
   <source>{n} line leaves out “{label}”, which was read as having no spans.</source>
   <translation>{n} linha omite “{label}”, o que foi lido como ausência de trechos.</translation>
  </message>
  <message>
   <source>{n} lines leave out “{label}”, which was read as having no spans.</source>
   <translation>{n} linhas omitem “{label}”, o que foi lido como ausência de trechos.</translation>
  </message>
  <message>
   <source>No line has “{label}”, so that label is left unscored.</source>
   <translation>Nenhuma linha tem “{label}”, por isso esse rótulo não é avaliado.</translation>
  </message>
  <message>
   <source>Quotes that are not in their utterance: {n} of {total}. Check that the file numbers the utterances as Tribuna does, and not one higher or lower.</source>
   <translation>Citações que não estão na sua fala: {n} de {total}. Verifique se o arquivo numera as falas como o Tribuna, e não com um a mais ou a menos.</translation>
  </message>
  <message>
   <source>No key is set.</source>
   <translation>Nenhuma chave foi informada.</translation>
  </message>
  <message>
   <source>The key is kept until Tribuna is closed.</source>
   <translation>A chave fica guardada até o Tribuna ser fechado.</translation>
  </message>
  <message>
   <source>The key comes from the variable {variable}.</source>
   <translation>A chave vem da variável {variable}.</translation>
  </message>
  <message>
   <source>The key is in this computer's keyring.</source>
   <translation>A chave está no cofre de senhas deste computador.</translation>
  </message>
  <message>
   <source>The key has a line break or a character that no key has. Copy it again.</source>
   <translation>A chave tem uma quebra de linha ou um caractere inválido. Copie-a de novo.</translation>
  </message>
  <message>
   <source>That run is no longer in the project.</source>
   <translation>Essa execução não está mais no projeto.</translation>
  </message>
  <message>
   <source>Reading the stored replies</source>
   <translation>Lendo as respostas guardadas</translation>
  </message>
  <message>
   <source>This is a gold layer. Change it in the Gold menu.</source>
   <translation>Esta é uma camada de anotação. Altere-a no menu Referência.</translation>
  </message>
  <message>
   <source>Give the model as PROVIDER:NAME, such as ollama:llama3.1:8b.</source>
   <translation>Informe o modelo como PROVEDOR:NOME, por exemplo ollama:llama3.1:8b.</translation>
  </message>
  <message>
   <source>Connected, but Ollama has no model yet. Use “Download model…” to get one.</source>
   <translation>Conectado, mas o Ollama ainda não tem modelos. Use “Baixar modelo…” para obter um.</translation>
  </message>
  <message>
   <source>Connected: {n} model.</source>
   <translation>Conectado: {n} modelo.</translation>
  </message>
  <message>
   <source>Connected: {n} models.</source>
   <translation>Conectado: {n} modelos.</translation>
  </message>
  <message>
   <source>Ollama's library</source>
   <translation>Biblioteca do Ollama</translation>
  </message>
  <message>
   <source>This run was made elsewhere, so there is no model to ask.</source>
   <translation>Esta execução foi feita em outro lugar, então não há modelo a consultar.</translation>
  </message>
  <message>
   <source>There is no baseline named “{name}”. Baselines: {names}.</source>
   <translation>Não há linha de base chamada “{name}”. Linhas de base: {names}.</translation>
  </message>
  <message>
   <source>The run or one of its debates was deleted meanwhile.</source>
   <translation>A execução ou um de seus debates foi excluído nesse meio-tempo.</translation>
  </message>
  <message>
   <source>Not started</source>
   <translation>Não iniciada</translation>
  </message>
  <message>
   <source>Running</source>
   <translation>Em andamento</translation>
  </message>
  <message>
   <source>Interrupted</source>
   <translation>Interrompida</translation>
  </message>
  <message>
   <source>Stopped</source>
   <translation>Parada</translation>
  </message>
  <message>
   <source>Paused</source>
   <translation>Pausada</translation>
  </message>
  <message>
   <source>Some failed</source>
   <translation>Com falhas</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Concluída</translation>
  </message>
  <message>
   <source>Imported</source>
   <translation>Importada</translation>
  </message>
  <message>
   <source>{n} of {total} utterances answered.</source>
   <translation>Falas respondidas: {n} de {total}.</translation>
  </message>
  <message>
   <source>{n} of {total} questions answered.</source>
   <translation>Questões respondidas: {n} de {total}.</translation>
  </message>
  <message>
   <source>{n} request failed.</source>
   <translation>{n} requisição falhou.</translation>
  </message>
  <message>
   <source>{n} requests failed.</source>
   <translation>{n} requisições falharam.</translation>
  </message>
  <message>
   <source>{n} utterance has an unreadable answer.</source>
   <translation>{n} fala tem resposta ilegível.</translation>
  </message>
  <message>
   <source>{n} utterances have an unreadable answer.</source>
   <translation>{n} falas têm resposta ilegível.</translation>
  </message>
  <message>
   <source>{n} reply is unreadable.</source>
   <translation>{n} resposta é ilegível.</translation>
  </message>
  <message>
   <source>{n} replies are unreadable.</source>
   <translation>{n} respostas são ilegíveis.</translation>
  </message>
  <message>
   <source>{n} reply was cut off; a new run with a longer answer limit may help.</source>
   <translation>{n} resposta foi cortada; uma nova execução com limite de resposta maior pode ajudar.</translation>
  </message>
  <message>
   <source>{n} replies were cut off; a new run with a longer answer limit may help.</source>
   <translation>{n} respostas foram cortadas; uma nova execução com limite de resposta maior pode ajudar.</translation>
  </message>
  <message>
   <source>More than one model answered under this name.</source>
   <translation>Mais de um modelo respondeu com este nome.</translation>
  </message>
  <message>
   <source>The service refused these settings, so they were left out: {names}.</source>
   <translation>O serviço recusou estas opções, que foram omitidas: {names}.</translation>
  </message>
  <message>
   <source>Cannot write {path}: {cause}.</source>
   <translation>Não é possível gravar {path}: {cause}.</translation>
  </message>
  <message>
   <source>“{name}” comes with Tribuna. Copy it to change it.</source>
   <translation>“{name}” vem com o Tribuna. Faça uma cópia para alterá-la.</translation>
  </message>
  <message>
   <source>A strategy needs a name.</source>
   <translation>A estratégia precisa de um nome.</translation>
  </message>
  <message>
   <source>A strategy is named “{name}” already. Choose another.</source>
   <translation>Já existe uma estratégia chamada “{name}”. Escolha outro nome.</translation>
  </message>
  <message>
   <source>There are no more utterances with gold spans to draw from.</source>
   <translation>Não há mais falas com trechos de referência para sortear.</translation>
  </message>
  <message>
   <source>About {n} tokens.</source>
   <translation>Cerca de {n} tokens.</translation>
  </message>
  <message>
   <source>Sent only if the first request finds something.</source>
   <translation>Só é enviado se a primeira requisição encontrar algo.</translation>
  </message>
  <message>
   <source>{n} example from your gold.</source>
   <translation>{n} exemplo da sua referência.</translation>
  </message>
  <message>
   <source>{n} examples from your gold.</source>
   <translation>{n} exemplos da sua referência.</translation>
  </message>
  <message>
   <source>The examples are those that come with Tribuna.</source>
   <translation>Os exemplos são os que vêm com o Tribuna.</translation>
  </message>
  <message>
   <source>{n} of your examples is left out: it is from this debate, or has other labels.</source>
   <translation>{n} dos seus exemplos fica de fora: é deste debate ou tem outros rótulos.</translation>
  </message>
  <message>
   <source>{n} of your examples are left out: they are from this debate, or have other labels.</source>
   <translation>{n} dos seus exemplos ficam de fora: são deste debate ou têm outros rótulos.</translation>
  </message>
  <message>
   <source>A strategy of this project.</source>
   <translation>Uma estratégia deste projeto.</translation>
  </message>
  <message>
   <source>No strategy is named “{name}”. Strategies: {names}.</source>
   <translation>Nenhuma estratégia se chama “{name}”. Estratégias: {names}.</translation>
  </message>
  <message>
   <source>Mend the strategy “{name}” first. {cause}</source>
   <translation>Corrija primeiro a estratégia “{name}”. {cause}</translation>
  </message>
  <message>
   <source>Precision, recall and F1 per run, debate and label</source>
   <translation>Precisão, revocação e F1 por execução, debate e rótulo</translation>
  </message>
  <message>
   <source>The case and counts of each utterance and label</source>
   <translation>O caso e as contagens de cada fala e rótulo</translation>
  </message>
  <message>
   <source>Each gold span with its quote, cause and verdict</source>
   <translation>Cada trecho de referência com citação, causa e veredito</translation>
  </message>
  <message>
   <source>How many errors each cause explains, per run and label</source>
   <translation>Quantos erros cada causa explica, por execução e rótulo</translation>
  </message>
  <message>
   <source>Every verdict and note, with its author</source>
   <translation>Todos os vereditos e notas, com a autoria</translation>
  </message>
  <message>
   <source>The scores beside the same scores with your verdicts applied</source>
   <translation>Os resultados sem e com os seus vereditos</translation>
  </message>
  <message>
   <source>Each quote and where it was placed</source>
   <translation>Cada citação e onde foi localizada</translation>
  </message>
  <message>
   <source>The gold spans</source>
   <translation>Os trechos de referência</translation>
  </message>
  <message>
   <source>The transcripts</source>
   <translation>As transcrições</translation>
  </message>
  <message>
   <source>Links between spans and between utterances</source>
   <translation>Ligações entre trechos e entre falas</translation>
  </message>
  <message>
   <source>Warnings about the gold</source>
   <translation>Avisos sobre a referência</translation>
  </message>
  <message>
   <source>Results of the reasoning tasks</source>
   <translation>Resultados das tarefas de raciocínio</translation>
  </message>
  <message>
   <source>Save table…</source>
   <translation>Salvar tabela…</translation>
  </message>
  <message>
   <source>Save chart…</source>
   <translation>Salvar gráfico…</translation>
  </message>
  <message>
   <source>By speaker</source>
   <translation>Por falante</translation>
  </message>
  <message>
   <source>By utterance length</source>
   <translation>Por extensão da fala</translation>
  </message>
  <message>
   <source>First run</source>
   <translation>Primeira execução</translation>
  </message>
  <message>
   <source>Second run</source>
   <translation>Segunda execução</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Medida</translation>
  </message>
  <message>
   <source>against</source>
   <translation>contra</translation>
  </message>
  <message>
   <source>Every run</source>
   <translation>Todas as execuções</translation>
  </message>
  <message>
   <source>Views of the comparison</source>
   <translation>Abas da comparação</translation>
  </message>
  <message>
   <source>Keep the baselines as runs</source>
   <translation>Guardar as linhas de base como execuções</translation>
  </message>
  <message>
   <source>There are no runs yet, so only the baselines are shown. A model should beat them.</source>
   <translation>Ainda não há execuções, por isso só aparecem as linhas de base. Um modelo deve superá-las.</translation>
  </message>
  <message>
   <source>Run model…</source>
   <translation>Executar modelo…</translation>
  </message>
  <message>
   <source>Review and Errors show the quotes of stored runs only.</source>
   <translation>Revisão e Erros só mostram as citações de execuções guardadas.</translation>
  </message>
  <message>
   <source>The comparison could not be worked out.</source>
   <translation>Não foi possível calcular a comparação.</translation>
  </message>
  <message>
   <source>Working… {done} of {total}</source>
   <translation>Calculando… {done} de {total}</translation>
  </message>
  <message>
   <source>Working…</source>
   <translation>Calculando…</translation>
  </message>
  <message>
   <source>To see this baseline's quotes, choose “Keep the baselines as runs” in Compare.</source>
   <translation>Para ver as citações desta linha de base, escolha “Guardar as linhas de base como execuções” em Comparação.</translation>
  </message>
  <message>
   <source>Running the baselines</source>
   <translation>Executando as linhas de base</translation>
  </message>
  <message>
   <source>Web page</source>
   <translation>Página web</translation>
  </message>
  <message>
   <source>The method, tables, charts, causes and chosen examples. It opens offline.</source>
   <translation>Método, tabelas, gráficos, causas e exemplos escolhidos. Abre sem internet.</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Pasta de trabalho do Excel</translation>
  </message>
  <message>
   <source>Every table, a sheet for each, with unrounded figures.</source>
   <translation>Todas as tabelas, uma por planilha, sem arredondamento.</translation>
  </message>
  <message>
   <source>LaTeX table</source>
   <translation>Tabela LaTeX</translation>
  </message>
  <message>
   <source>The F1 table with its intervals, to paste into a paper.</source>
   <translation>A tabela de F1 com os intervalos, para colar em um artigo.</translation>
  </message>
  <message>
   <source>Charts</source>
   <translation>Gráficos</translation>
  </message>
  <message>
   <source>Every chart as SVG, PDF and PNG, in one ZIP file.</source>
   <translation>Todos os gráficos em SVG, PDF e PNG, em um arquivo ZIP.</translation>
  </message>
  <message>
   <source>Write a report</source>
   <translation>Gerar relatório</translation>
  </message>
  <message>
   <source>Open it when it is ready</source>
   <translation>Abrir quando estiver pronto</translation>
  </message>
  <message>
   <source>Choose in Compare</source>
   <translation>Escolher em Comparação</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>Salvar…</translation>
  </message>
  <message>
   <source>report</source>
   <translation>relatório</translation>
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation>Salvo em {path}.</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>Gerando o relatório</translation>
  </message>
  <message>
   <source>It covers the runs and debates that are ticked in Compare, and the baselines.</source>
   <translation>Abrange as execuções e os debates marcados em Comparação, além das linhas de base.</translation>
  </message>
  <message>
   <source>The report names the runs, although blind mode is on.</source>
   <translation>O relatório traz os nomes das execuções, embora o modo cego esteja ativado.</translation>
  </message>
  <message>
   <source>Save the table</source>
   <translation>Salvar a tabela</translation>
  </message>
  <message>
   <source>Save the chart</source>
   <translation>Salvar o gráfico</translation>
  </message>
  <message>
   <source>Saving</source>
   <translation>Salvando</translation>
  </message>
  <message>
   <source>Corpus</source>
   <translation>Corpus</translation>
  </message>
  <message>
   <source>Average</source>
   <translation>Cálculo</translation>
  </message>
  <message>
   <source>Mean over debates</source>
   <translation>Média dos debates</translation>
  </message>
  <message>
   <source>Pooled counts</source>
   <translation>Contagens agregadas</translation>
  </message>
  <message>
   <source>Published scores</source>
   <translation>Resultados publicados</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>Redefinir</translation>
  </message>
  <message>
   <source>Reset the runs</source>
   <translation>Redefinir as execuções</translation>
  </message>
  <message>
   <source>Write a report…</source>
   <translation>Gerar relatório…</translation>
  </message>
  <message>
   <source>Annotated utterances answered: {n} of {all}.</source>
   <translation>Falas anotadas respondidas: {n} de {all}.</translation>
  </message>
  <message>
   <source>None</source>
   <translation>Nenhum</translation>
  </message>
  <message>
   <source>Tick every debate</source>
   <translation>Marcar todos os debates</translation>
  </message>
  <message>
   <source>Tick no debate</source>
   <translation>Desmarcar todos os debates</translation>
  </message>
  <message>
   <source>Drop a corpus file or folder on this window, or open one from the File menu.</source>
   <translation>Arraste um arquivo ou uma pasta de corpus para esta janela, ou abra pelo menu Arquivo.</translation>
  </message>
  <message>
   <source>This project has no debates yet</source>
   <translation>Este projeto ainda não tem debates</translation>
  </message>
  <message>
   <source>That span has no place in the text.</source>
   <translation>Esse trecho não tem posição no texto.</translation>
  </message>
  <message>
   <source>Go to a debate</source>
   <translation>Ir para um debate</translation>
  </message>
  <message>
   <source>Major claim</source>
   <translation>Tese</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Components</source>
   <translation>Componentes</translation>
  </message>
  <message>
   <source>For</source>
   <translation>A favor</translation>
  </message>
  <message>
   <source>Against</source>
   <translation>Contra</translation>
  </message>
  <message>
   <source>No mark</source>
   <translation>Sem posição</translation>
  </message>
  <message>
   <source>Make it the major claim</source>
   <translation>Usar como tese</translation>
  </message>
  <message>
   <source>Edit wording…</source>
   <translation>Editar redação…</translation>
  </message>
  <message>
   <source>Show in the Map</source>
   <translation>Ver no Mapa</translation>
  </message>
  <message>
   <source>Show text</source>
   <translation>Ver o texto</translation>
  </message>
  <message>
   <source>Write the statement that the debate is about</source>
   <translation>Escreva a afirmação que está em debate</translation>
  </message>
  <message>
   <source>Mark</source>
   <translation>Posição</translation>
  </message>
  <message>
   <source>Wording</source>
   <translation>Redação</translation>
  </message>
  <message>
   <source>for</source>
   <translation>a favor</translation>
  </message>
  <message>
   <source>State the major claim</source>
   <translation>Formular a tese</translation>
  </message>
  <message>
   <source>Choose the major claim</source>
   <translation>Escolher a tese</translation>
  </message>
  <message>
   <source>Mark a claim</source>
   <translation>Marcar uma afirmação</translation>
  </message>
  <message>
   <source>Mark claims for (F) or against (A) the major claim; their premises come along.</source>
   <translation>Marque as afirmações a favor (F) ou contra (A) a tese; as premissas vêm junto.</translation>
  </message>
  <message>
   <source>Components in the tree: {kept}. Left out: components {components}, links {links}.</source>
   <translation>Componentes na árvore: {kept}. De fora: componentes, {components}; ligações, {links}.</translation>
  </message>
  <message>
   <source>Parts of the Dialogue view</source>
   <translation>Partes da aba Diálogo</translation>
  </message>
  <message>
   <source>Conversation</source>
   <translation>Conversa</translation>
  </message>
  <message>
   <source>Claims and wordings</source>
   <translation>Afirmações e redações</translation>
  </message>
  <message>
   <source>Stored dialogues</source>
   <translation>Diálogos guardados</translation>
  </message>
  <message>
   <source>Study</source>
   <translation>Estudo</translation>
  </message>
  <message>
   <source>Export dialogue…</source>
   <translation>Exportar diálogo…</translation>
  </message>
  <message>
   <source>Export tree…</source>
   <translation>Exportar árvore…</translation>
  </message>
  <message>
   <source>Edit a wording</source>
   <translation>Editar uma redação</translation>
  </message>
  <message>
   <source>{debate} dialogue</source>
   <translation>{debate} diálogo</translation>
  </message>
  <message>
   <source>{debate} tree</source>
   <translation>{debate} árvore</translation>
  </message>
  <message>
   <source>Your possible moves</source>
   <translation>Seus lances possíveis</translation>
  </message>
  <message>
   <source>This does not rate the arguments: any chain of reasons runs out when asked why.</source>
   <translation>Isto não avalia os argumentos: toda cadeia de razões se esgota diante de um “por quê?”.</translation>
  </message>
  <message>
   <source>Start over</source>
   <translation>Recomeçar</translation>
  </message>
  <message>
   <source>Rewind to here</source>
   <translation>Voltar até aqui</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Voltar</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>Avançar</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>Jogar</translation>
  </message>
  <message>
   <source>To the end</source>
   <translation>Até o fim</translation>
  </message>
  <message>
   <source>Say it</source>
   <translation>Dizer</translation>
  </message>
  <message>
   <source>The tree has changed, so the dialogue goes on from move {number}. The earlier one is under Stored dialogues.</source>
   <translation>A árvore mudou, por isso o diálogo segue a partir do lance {number}. O anterior está em Diálogos guardados.</translation>
  </message>
  <message>
   <source>Your move</source>
   <translation>Seu lance</translation>
  </message>
  <message>
   <source>Replies to</source>
   <translation>Responde a</translation>
  </message>
  <message>
   <source>About</source>
   <translation>Sobre</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>Pausar</translation>
  </message>
  <message>
   <source>This debate has no major claim yet</source>
   <translation>Este debate ainda não tem tese</translation>
  </message>
  <message>
   <source>State one, and mark which of the debate's claims are for or against it.</source>
   <translation>Formule uma e marque quais afirmações do debate são a favor dela ou contra ela.</translation>
  </message>
  <message>
   <source>The claim is in.</source>
   <translation>A tese se sustenta.</translation>
  </message>
  <message>
   <source>The claim is out.</source>
   <translation>A tese não se sustenta.</translation>
  </message>
  <message>
   <source>The move limit is reached.</source>
   <translation>O limite de lances foi atingido.</translation>
  </message>
  <message>
   <source>{speaker} has no move left.</source>
   <translation>{speaker} não tem mais lances.</translation>
  </message>
  <message>
   <source>It is your turn.</source>
   <translation>É a sua vez.</translation>
  </message>
  <message>
   <source>It is {speaker}'s turn.</source>
   <translation>É a vez de {speaker}.</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Exporting</source>
   <translation>Exportando</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Dialogue</source>
   <translation>Diálogo</translation>
  </message>
  <message>
   <source>Use in the study</source>
   <translation>Usar no estudo</translation>
  </message>
  <message>
   <source>Go on playing</source>
   <translation>Continuar jogando</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Excluir</translation>
  </message>
  <message>
   <source>Every dialogue that you play is kept here. For the study, choose at least one generated dialogue, and add a human one.</source>
   <translation>Todo diálogo jogado fica guardado aqui. Para o estudo, escolha pelo menos um diálogo gerado e adicione um humano.</translation>
  </message>
  <message>
   <source>Add a human dialogue…</source>
   <translation>Adicionar diálogo humano…</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>Número</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>Moves</source>
   <translation>Lances</translation>
  </message>
  <message>
   <source>In the study</source>
   <translation>No estudo</translation>
  </message>
  <message>
   <source>Ratings</source>
   <translation>Avaliações</translation>
  </message>
  <message>
   <source>dialogue {number}</source>
   <translation>diálogo {number}</translation>
  </message>
  <message>
   <source>Delete dialogue {number}? Its ratings stay in the study.</source>
   <translation>Excluir o diálogo {number}? As avaliações dele continuam no estudo.</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>sim</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>Resultados</translation>
  </message>
  <message>
   <source>Participants</source>
   <translation>Participantes</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Remover</translation>
  </message>
  <message>
   <source>No ratings yet. Let a participant rate a dialogue here, or export the ratings as a blank form, fill it in and import it.</source>
   <translation>Ainda não há avaliações. Peça a um participante que avalie um diálogo aqui, ou exporte as avaliações como formulário em branco, preencha-o e importe-o.</translation>
  </message>
  <message>
   <source>Next participant…</source>
   <translation>Próximo participante…</translation>
  </message>
  <message>
   <source>Import ratings…</source>
   <translation>Importar avaliações…</translation>
  </message>
  <message>
   <source>Export ratings…</source>
   <translation>Exportar avaliações…</translation>
  </message>
  <message>
   <source>ratings</source>
   <translation>avaliações</translation>
  </message>
  <message>
   <source>Export table…</source>
   <translation>Exportar tabela…</translation>
  </message>
  <message>
   <source>study</source>
   <translation>estudo</translation>
  </message>
  <message>
   <source>Medians from 1 (disagree) to 5 (agree), and a two-sided Mann-Whitney U test. The p-values are not corrected for making ten tests.</source>
   <translation>Medianas de 1 (discordo) a 5 (concordo) e teste U de Mann-Whitney bilateral. Os valores de p não são corrigidos para os dez testes.</translation>
  </message>
  <message>
   <source>Participants: {n}</source>
   <translation>Participantes: {n}</translation>
  </message>
  <message>
   <source>Participant</source>
   <translation>Participante</translation>
  </message>
  <message>
   <source>Rated</source>
   <translation>Avaliou</translation>
  </message>
  <message>
   <source>Statement</source>
   <translation>Enunciado</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>Melhor se</translation>
  </message>
  <message>
   <source>Generated</source>
   <translation>Gerado</translation>
  </message>
  <message>
   <source>Human</source>
   <translation>Humano</translation>
  </message>
  <message>
   <source>Answers on generated and on human dialogues</source>
   <translation>Respostas sobre diálogos gerados e humanos</translation>
  </message>
  <message>
   <source>The ratings are stored.</source>
   <translation>As avaliações foram guardadas.</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>Tabelas</translation>
  </message>
  <message>
   <source>Import ratings</source>
   <translation>Importar avaliações</translation>
  </message>
  <message>
   <source>Importing</source>
   <translation>Importando</translation>
  </message>
  <message>
   <source>Remove the ratings of the selected participants ({n})?</source>
   <translation>Remover as avaliações dos participantes selecionados ({n})?</translation>
  </message>
  <message>
   <source>Select the participants first.</source>
   <translation>Selecione primeiro os participantes.</translation>
  </message>
  <message>
   <source>lower</source>
   <translation>menor</translation>
  </message>
  <message>
   <source>higher</source>
   <translation>maior</translation>
  </message>
  <message>
   <source>Tree</source>
   <translation>Árvore</translation>
  </message>
  <message>
   <source>Fix its relation</source>
   <translation>Corrigir a relação</translation>
  </message>
  <message>
   <source>{n} component</source>
   <translation>{n} componente</translation>
  </message>
  <message>
   <source>{n} components</source>
   <translation>{n} componentes</translation>
  </message>
  <message>
   <source>Left out: {n}</source>
   <translation>De fora: {n}</translation>
  </message>
  <message>
   <source>Redo: {edit}</source>
   <translation>Refazer: {edit}</translation>
  </message>
  <message>
   <source>Undo: {edit}</source>
   <translation>Desfazer: {edit}</translation>
  </message>
  <message>
   <source>The gold is shown as it was imported, so it cannot be edited. Turn off “Score on the gold as imported” in the Gold menu first.</source>
   <translation>A referência está sendo mostrada como foi importada e não pode ser editada. Antes, desative “Avaliar com a referência como importada” no menu Referência.</translation>
  </message>
  <message>
   <source>In disagreement: {others}.</source>
   <translation>Em divergência: {others}.</translation>
  </message>
  <message>
   <source>This gold span was judged in another pair.</source>
   <translation>Este trecho de referência foi julgado em outro par.</translation>
  </message>
  <message>
   <source>Before the gold changed: {verdict}.</source>
   <translation>Antes de a referência mudar: {verdict}.</translation>
  </message>
  <message>
   <source>Its quote: “{text}”</source>
   <translation>A citação: “{text}”</translation>
  </message>
  <message>
   <source>Its gold span: “{text}”</source>
   <translation>O trecho de referência: “{text}”</translation>
  </message>
  <message>
   <source>Errors</source>
   <translation>Erros</translation>
  </message>
  <message>
   <source>Missed by every run</source>
   <translation>Omitidos por todas as execuções</translation>
  </message>
  <message>
   <source>Proposed by every run, but not in the gold</source>
   <translation>Propostos por todas, mas fora da referência</translation>
  </message>
  <message>
   <source>Fixed between two runs</source>
   <translation>Corrigidos entre duas execuções</translation>
  </message>
  <message>
   <source>Broken between two runs</source>
   <translation>Surgidos entre duas execuções</translation>
  </message>
  <message>
   <source>Errors and matches</source>
   <translation>Erros e acertos</translation>
  </message>
  <message>
   <source>Not judged yet</source>
   <translation>Ainda não julgados</translation>
  </message>
  <message>
   <source>Judged</source>
   <translation>Julgados</translation>
  </message>
  <message>
   <source>In disagreement</source>
   <translation>Em divergência</translation>
  </message>
  <message>
   <source>Starred for the report</source>
   <translation>Destacados para o relatório</translation>
  </message>
  <message>
   <source>Disagreements</source>
   <translation>Divergências</translation>
  </message>
  <message>
   <source>Keep ours</source>
   <translation>Manter o nosso</translation>
  </message>
  <message>
   <source>Take theirs</source>
   <translation>Adotar o deles</translation>
  </message>
  <message>
   <source>Show in Review</source>
   <translation>Ver na Revisão</translation>
  </message>
  <message>
   <source>Ours</source>
   <translation>Nosso</translation>
  </message>
  <message>
   <source>Theirs</source>
   <translation>Deles</translation>
  </message>
  <message>
   <source>Our verdict counts until you take theirs. The other one stays on record.</source>
   <translation>Vale o nosso veredito até você adotar o deles. O outro continua registrado.</translation>
  </message>
  <message>
   <source>No disagreements. They appear here after File ▸ Merge verdicts.</source>
   <translation>Não há divergências. Elas aparecem aqui depois de Arquivo ▸ Mesclar vereditos.</translation>
  </message>
  <message>
   <source>Settle a disagreement</source>
   <translation>Resolver uma divergência</translation>
  </message>
  <message>
   <source>Withdraw the verdict</source>
   <translation>Retirar o veredito</translation>
  </message>
  <message>
   <source>Star for the report</source>
   <translation>Destacar para o relatório</translation>
  </message>
  <message>
   <source>Select a span or a quote that a run was scored on.</source>
   <translation>Selecione um trecho ou uma citação em que uma execução foi avaliada.</translation>
  </message>
  <message>
   <source>{n} of {total} judged</source>
   <translation>Julgados: {n} de {total}</translation>
  </message>
  <message>
   <source>Tribuna project</source>
   <translation>Projeto do Tribuna</translation>
  </message>
  <message>
   <source>Merge verdicts from a colleague’s copy</source>
   <translation>Mesclar vereditos da cópia de um colega</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <translation>Lendo {name}</translation>
  </message>
  <message>
   <source>Merge verdicts</source>
   <translation>Mesclar vereditos</translation>
  </message>
  <message>
   <source>Errors by cause and run</source>
   <translation>Erros por causa e execução</translation>
  </message>
  <message>
   <source>Judge in Review</source>
   <translation>Julgar na Revisão</translation>
  </message>
  <message>
   <source>Any cause</source>
   <translation>Qualquer causa</translation>
  </message>
  <message>
   <source>Any verdict</source>
   <translation>Qualquer veredito</translation>
  </message>
  <message>
   <source>Merge verdicts…</source>
   <translation>Mesclar vereditos…</translation>
  </message>
  <message>
   <source>Disagreements…</source>
   <translation>Divergências…</translation>
  </message>
  <message>
   <source>No runs yet</source>
   <translation>Ainda não há execuções</translation>
  </message>
  <message>
   <source>Run a model or a baseline. Its errors will be listed here, with their causes.</source>
   <translation>Execute um modelo ou uma linha de base. Os erros aparecerão aqui, com suas causas.</translation>
  </message>
  <message>
   <source>Working… {done} of {total} debates</source>
   <translation>Calculando… {done} de {total} debates</translation>
  </message>
  <message>
   <source>Any label</source>
   <translation>Qualquer rótulo</translation>
  </message>
  <message>
   <source>Any speaker</source>
   <translation>Qualquer falante</translation>
  </message>
  <message>
   <source>Any tag</source>
   <translation>Qualquer etiqueta</translation>
  </message>
  <message>
   <source>{n} pair</source>
   <translation>{n} par</translation>
  </message>
  <message>
   <source>{n} pairs</source>
   <translation>{n} pares</translation>
  </message>
  <message>
   <source>Judged: {n}</source>
   <translation>Julgados: {n}</translation>
  </message>
  <message>
   <source>Tick at least one run.</source>
   <translation>Marque pelo menos uma execução.</translation>
  </message>
  <message>
   <source>Nothing passes these filters. Clear them to see more.</source>
   <translation>Nada passa por estes filtros. Limpe-os para ver mais.</translation>
  </message>
  <message>
   <source>Nothing is in this list. Only utterances with gold and an answer are judged.</source>
   <translation>Esta lista está vazia. Só são julgadas as falas com referência e resposta.</translation>
  </message>
  <message>
   <source>Gold spans and quotes that do not match: FP + FN under strict counting.</source>
   <translation>Trechos de referência e citações sem correspondência: FP + FN na contagem estrita.</translation>
  </message>
  <message>
   <source>Gold spans: {gold}. Quotes: {quotes}. Pairs: {pairs}. Click to open them in Review.</source>
   <translation>Trechos de referência: {gold}. Citações: {quotes}. Pares: {pairs}. Clique para abri-los na Revisão.</translation>
  </message>
  <message>
   <source>Answered fewer than {n} utterances, and so had fewer chances to err: {runs}.</source>
   <translation>Responderam a menos de {n} falas e, por isso, tiveram menos ocasiões de errar: {runs}.</translation>
  </message>
  <message>
   <source>Similarity</source>
   <translation>Similaridade</translation>
  </message>
  <message>
   <source>Export gold</source>
   <translation>Exportar referência</translation>
  </message>
  <message>
   <source>Layer</source>
   <translation>Camada</translation>
  </message>
  <message>
   <source>DEBISS CSV: tables that count words</source>
   <translation>CSV do DEBISS: tabelas que contam palavras</translation>
  </message>
  <message>
   <source>brat: .txt and .ann files that count characters</source>
   <translation>brat: arquivos .txt e .ann que contam caracteres</translation>
  </message>
  <message>
   <source>Format</source>
   <translation>Formato</translation>
  </message>
  <message>
   <source>Each debate also gets a .tribuna.json file, with what the format cannot hold. Keep it with the others, and Tribuna reads the gold back exactly.</source>
   <translation>Cada debate ganha também um arquivo .tribuna.json, com o que o formato não comporta. Guarde-o com os demais, e o Tribuna lerá a referência de volta sem perdas.</translation>
  </message>
  <message>
   <source>The gold is taken as it was imported.</source>
   <translation>A referência é usada como foi importada.</translation>
  </message>
  <message>
   <source>Choose a folder…</source>
   <translation>Escolher pasta…</translation>
  </message>
  <message>
   <source>All debates ({n})</source>
   <translation>Todos os debates ({n})</translation>
  </message>
  <message>
   <source>The corpus {name} ({n})</source>
   <translation>O corpus {name} ({n})</translation>
  </message>
  <message>
   <source>Only {name}</source>
   <translation>Somente {name}</translation>
  </message>
  <message>
   <source>Export tables</source>
   <translation>Exportar tabelas</translation>
  </message>
  <message>
   <source>CSV, with commas and decimal points</source>
   <translation>CSV, com vírgulas e ponto decimal</translation>
  </message>
  <message>
   <source>CSV for Excel in Portuguese, with semicolons and decimal commas</source>
   <translation>CSV para Excel em português, com ponto e vírgula e vírgula decimal</translation>
  </message>
  <message>
   <source>One Excel workbook, a sheet for each table</source>
   <translation>Pasta de trabalho do Excel, uma planilha por tabela</translation>
  </message>
  <message>
   <source>All tables</source>
   <translation>Todas as tabelas</translation>
  </message>
  <message>
   <source>A report instead…</source>
   <translation>Prefiro um relatório…</translation>
  </message>
  <message>
   <source>These files exist already: {names}. Replace them?</source>
   <translation>Estes arquivos já existem: {names}. Substituí-los?</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>Substituir</translation>
  </message>
  <message>
   <source>Scored as in the window: a match is above {threshold}, and the counting is {counting}.</source>
   <translation>Avaliado como na janela: há acerto acima de {threshold}, e a contagem é {counting}.</translation>
  </message>
  <message>
   <source>strict</source>
   <translation>estrita</translation>
  </message>
  <message>
   <source>lenient</source>
   <translation>branda</translation>
  </message>
  <message>
   <source>Something went wrong that Tribuna did not expect. Your project is safe: all work is saved as it is done.

If you report this, please attach {log}.</source>
   <translation>Ocorreu um erro que o Tribuna não previa. Seu projeto está seguro: todo o trabalho é salvo à medida que é feito.

Se for relatar o problema, anexe {log}.</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>Como no sistema</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Escuro</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>Blind mode is on: runs are shown as letters. Exports still name them.</source>
   <translation>Modo cego ativado: as execuções aparecem como letras. As exportações ainda trazem os nomes.</translation>
  </message>
  <message>
   <source>Blind mode is off.</source>
   <translation>Modo cego desativado.</translation>
  </message>
  <message>
   <source>Blind mode</source>
   <translation>Modo cego</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>Comparação</translation>
  </message>
  <message>
   <source>Export tables…</source>
   <translation>Exportar tabelas…</translation>
  </message>
  <message>
   <source>Export &amp;gold…</source>
   <translation>Exportar &amp;referência…</translation>
  </message>
  <message>
   <source>Move the span to the selected words</source>
   <translation>Mover o trecho para as palavras selecionadas</translation>
  </message>
  <message>
   <source>Accept the quote as gold</source>
   <translation>Aceitar a citação como referência</translation>
  </message>
  <message>
   <source>Delete the span</source>
   <translation>Excluir o trecho</translation>
  </message>
  <message>
   <source>Mark the utterance as having no spans</source>
   <translation>Marcar a fala como sem trechos</translation>
  </message>
  <message>
   <source>Mark the utterance as not annotated</source>
   <translation>Marcar a fala como não anotada</translation>
  </message>
  <message>
   <source>Span details…</source>
   <translation>Detalhes do trecho…</translation>
  </message>
  <message>
   <source>Correct the text or speaker…</source>
   <translation>Corrigir o texto ou o falante…</translation>
  </message>
  <message>
   <source>Debate details…</source>
   <translation>Detalhes do debate…</translation>
  </message>
  <message>
   <source>Label scheme…</source>
   <translation>Esquema de rótulos…</translation>
  </message>
  <message>
   <source>Annotators' layers…</source>
   <translation>Camadas dos anotadores…</translation>
  </message>
  <message>
   <source>Re-anchor…</source>
   <translation>Reancorar…</translation>
  </message>
  <message>
   <source>History…</source>
   <translation>Histórico…</translation>
  </message>
  <message>
   <source>Label the selection</source>
   <translation>Rotular a seleção</translation>
  </message>
  <message>
   <source>Audit</source>
   <translation>Auditoria</translation>
  </message>
  <message>
   <source>Get DEBISS-Arg…</source>
   <translation>Obter o DEBISS-Arg…</translation>
  </message>
  <message>
   <source>Score on the gold as imported</source>
   <translation>Avaliar com a referência como importada</translation>
  </message>
  <message>
   <source>Scores use the gold as imported. Switch back</source>
   <translation>Os resultados usam a referência como importada. Voltar à atual</translation>
  </message>
  <message>
   <source>Keys and marks</source>
   <translation>Teclas e marcas</translation>
  </message>
  <message>
   <source>Show the log file's folder</source>
   <translation>Mostrar a pasta do arquivo de log</translation>
  </message>
  <message>
   <source>About Tribuna</source>
   <translation>Sobre o Tribuna</translation>
  </message>
  <message>
   <source>Import &amp;predictions…</source>
   <translation>Importar &amp;predições…</translation>
  </message>
  <message>
   <source>Import predictions</source>
   <translation>Importar predições</translation>
  </message>
  <message>
   <source>JSON Lines, one utterance a line</source>
   <translation>JSON Lines, uma fala por linha</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>Todos os arquivos</translation>
  </message>
  <message>
   <source>Name of the new run</source>
   <translation>Nome da nova execução</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>Mapa</translation>
  </message>
  <message>
   <source>New project…</source>
   <translation>Novo projeto…</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Open folder…</source>
   <translation>Abrir pasta…</translation>
  </message>
  <message>
   <source>Recent projects</source>
   <translation>Projetos recentes</translation>
  </message>
  <message>
   <source>Save a copy…</source>
   <translation>Salvar uma cópia…</translation>
  </message>
  <message>
   <source>Show the project's folder</source>
   <translation>Mostrar a pasta do projeto</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Sair</translation>
  </message>
  <message>
   <source>New project</source>
   <translation>Novo projeto</translation>
  </message>
  <message>
   <source>project</source>
   <translation>projeto</translation>
  </message>
  <message>
   <source>Projects</source>
   <translation>Projetos</translation>
  </message>
  <message>
   <source>Projects and corpora</source>
   <translation>Projetos e corpora</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open a corpus folder</source>
   <translation>Abrir uma pasta de corpus</translation>
  </message>
  <message>
   <source>The sample debate</source>
   <translation>O debate de exemplo</translation>
  </message>
  <message>
   <source>{name} copy</source>
   <translation>{name} cópia</translation>
  </message>
  <message>
   <source>Save a copy</source>
   <translation>Salvar uma cópia</translation>
  </message>
  <message>
   <source>Saving a copy</source>
   <translation>Salvando uma cópia</translation>
  </message>
  <message>
   <source>Reasoning</source>
   <translation>Raciocínio</translation>
  </message>
  <message>
   <source>Ask reasoning questions…</source>
   <translation>Aplicar questões de raciocínio…</translation>
  </message>
  <message>
   <source>Generate questions…</source>
   <translation>Gerar questões…</translation>
  </message>
  <message>
   <source>Export questions…</source>
   <translation>Exportar questões…</translation>
  </message>
  <message>
   <source>Remove debates…</source>
   <translation>Remover debates…</translation>
  </message>
  <message>
   <source>Removed. The project as it was is kept in {path}.</source>
   <translation>Removidos. O projeto, como estava antes, ficou guardado em {path}.</translation>
  </message>
  <message>
   <source>Removing debates</source>
   <translation>Removendo debates</translation>
  </message>
  <message>
   <source>Remove debates</source>
   <translation>Remover debates</translation>
  </message>
  <message>
   <source>The ticked debates leave the project with their gold, and with every run's replies to them, so scores will change. A copy of the project is saved beside it first.</source>
   <translation>Os debates marcados saem do projeto, com sua referência e as respostas de todas as execuções a eles; por isso, os resultados vão mudar. Antes, uma cópia do projeto é salva na mesma pasta.</translation>
  </message>
  <message>
   <source>Tick its whole corpus</source>
   <translation>Marcar o corpus inteiro</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>Revisão</translation>
  </message>
  <message>
   <source>Next utterance</source>
   <translation>Próxima fala</translation>
  </message>
  <message>
   <source>Previous utterance</source>
   <translation>Fala anterior</translation>
  </message>
  <message>
   <source>Next span</source>
   <translation>Próximo trecho</translation>
  </message>
  <message>
   <source>Previous span</source>
   <translation>Trecho anterior</translation>
  </message>
  <message>
   <source>Next debate</source>
   <translation>Próximo debate</translation>
  </message>
  <message>
   <source>Previous debate</source>
   <translation>Debate anterior</translation>
  </message>
  <message>
   <source>Go to a debate…</source>
   <translation>Ir para um debate…</translation>
  </message>
  <message>
   <source>To the text</source>
   <translation>Para o texto</translation>
  </message>
  <message>
   <source>Show prompt and raw reply</source>
   <translation>Mostrar o prompt e a resposta bruta</translation>
  </message>
  <message>
   <source>Search the utterances</source>
   <translation>Buscar nas falas</translation>
  </message>
  <message>
   <source>Larger text</source>
   <translation>Aumentar o texto</translation>
  </message>
  <message>
   <source>Smaller text</source>
   <translation>Diminuir o texto</translation>
  </message>
  <message>
   <source>Normal text size</source>
   <translation>Texto no tamanho normal</translation>
  </message>
  <message>
   <source>Save the side-by-side view…</source>
   <translation>Salvar a visão lado a lado…</translation>
  </message>
  <message>
   <source>&amp;Run model…</source>
   <translation>&amp;Executar modelo…</translation>
  </message>
  <message>
   <source>&amp;Stop everything</source>
   <translation>&amp;Parar tudo</translation>
  </message>
  <message>
   <source>&amp;Download model…</source>
   <translation>&amp;Baixar modelo…</translation>
  </message>
  <message>
   <source>Se&amp;ttings…</source>
   <translation>&amp;Configurações…</translation>
  </message>
  <message>
   <source>S&amp;trategies…</source>
   <translation>Es&amp;tratégias…</translation>
  </message>
  <message>
   <source>Undone: {action}</source>
   <translation>Desfeito: {action}</translation>
  </message>
  <message>
   <source>Redone: {action}</source>
   <translation>Refeito: {action}</translation>
  </message>
  <message>
   <source>Undo: {action}</source>
   <translation>Desfazer: {action}</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Desfazer</translation>
  </message>
  <message>
   <source>Redo: {action}</source>
   <translation>Refazer: {action}</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Refazer</translation>
  </message>
  <message>
   <source>Pairs are judged in Review. Open one there first.</source>
   <translation>Os pares são julgados na Revisão. Abra um lá primeiro.</translation>
  </message>
  <message>
   <source>Write a note</source>
   <translation>Escrever uma nota</translation>
  </message>
  <message>
   <source>Folder:</source>
   <translation>Pasta:</translation>
  </message>
  <message>
   <source>Kind of file:</source>
   <translation>Tipo de arquivo:</translation>
  </message>
  <message>
   <source>Audit ({n})</source>
   <translation>Auditoria ({n})</translation>
  </message>
  <message>
   <source>Auditing</source>
   <translation>Auditando</translation>
  </message>
  <message>
   <source>Mark an audit entry as checked</source>
   <translation>Marcar uma ocorrência como conferida</translation>
  </message>
  <message>
   <source>See the audit</source>
   <translation>Ver a auditoria</translation>
  </message>
  <message>
   <source>Back to the reference</source>
   <translation>Voltar à camada principal</translation>
  </message>
  <message>
   <source>You are annotating “{name}”. The reference and the runs are hidden.</source>
   <translation>Você está anotando “{name}”. A camada principal e as execuções estão ocultas.</translation>
  </message>
  <message>
   <source>This gold seems to have drifted: right answers may be scored as wrong.</source>
   <translation>Esta referência parece deslocada: respostas certas podem contar como erradas.</translation>
  </message>
  <message>
   <source>Getting DEBISS-Arg</source>
   <translation>Obtendo o DEBISS-Arg</translation>
  </message>
  <message>
   <source>The transcript of debate 1 was tidied after it was annotated, so many of its spans are off their words and right answers would be scored as wrong. Re-anchor it from its earlier transcript? You can still score on the gold as imported afterwards.</source>
   <translation>A transcrição do debate 1 foi revisada depois de anotada; por isso, muitos trechos saíram de suas palavras e respostas certas contariam como erradas. Reancorá-lo a partir da transcrição anterior? Depois ainda será possível avaliar com a referência como importada.</translation>
  </message>
  <message>
   <source>Preview…</source>
   <translation>Ver prévia…</translation>
  </message>
  <message>
   <source>Mark as “{label}” in utterance {n}</source>
   <translation>Marcar como “{label}” na fala {n}</translation>
  </message>
  <message>
   <source>Relabel as “{label}” in utterance {n}</source>
   <translation>Mudar o rótulo para “{label}” na fala {n}</translation>
  </message>
  <message>
   <source>Select some words or a gold span first.</source>
   <translation>Selecione primeiro algumas palavras ou um trecho de referência.</translation>
  </message>
  <message>
   <source>Move a span in utterance {n}</source>
   <translation>Mover um trecho na fala {n}</translation>
  </message>
  <message>
   <source>Select a gold span first, and then the words that it should cover.</source>
   <translation>Selecione primeiro um trecho de referência e depois as palavras que ele deve cobrir.</translation>
  </message>
  <message>
   <source>Select a gold span first.</source>
   <translation>Selecione primeiro um trecho de referência.</translation>
  </message>
  <message>
   <source>Delete “{label}” in utterance {n}</source>
   <translation>Excluir “{label}” na fala {n}</translation>
  </message>
  <message>
   <source>Select a quote in a run's pane first.</source>
   <translation>Selecione primeiro uma citação no painel de uma execução.</translation>
  </message>
  <message>
   <source>Accept a quote as gold in utterance {n}</source>
   <translation>Aceitar uma citação como referência na fala {n}</translation>
  </message>
  <message>
   <source>Mark utterance {n} as having no spans</source>
   <translation>Marcar a fala {n} como sem trechos</translation>
  </message>
  <message>
   <source>Mark utterance {n} as not annotated</source>
   <translation>Marcar a fala {n} como não anotada</translation>
  </message>
  <message>
   <source>This deletes the utterance's {n} gold span.</source>
   <translation>Isto exclui {n} trecho de referência da fala.</translation>
  </message>
  <message>
   <source>This deletes the utterance's {n} gold spans.</source>
   <translation>Isto exclui os {n} trechos de referência da fala.</translation>
  </message>
  <message>
   <source>The gold is like that already.</source>
   <translation>A referência já está assim.</translation>
  </message>
  <message>
   <source>Saved: {edit}. Ctrl+Z undoes it.</source>
   <translation>Salvo: {edit}. Ctrl+Z desfaz.</translation>
  </message>
  <message>
   <source>To make these words gold, press: {keys}</source>
   <translation>Para marcar estas palavras na referência, tecle: {keys}</translation>
  </message>
  <message>
   <source>Mark the words as</source>
   <translation>Marcar as palavras como</translation>
  </message>
  <message>
   <source>Relabel as</source>
   <translation>Mudar o rótulo para</translation>
  </message>
  <message>
   <source>Add the quote to the gold</source>
   <translation>Adicionar a citação à referência</translation>
  </message>
  <message>
   <source>Move the gold span onto the quote</source>
   <translation>Mover o trecho de referência para a citação</translation>
  </message>
  <message>
   <source>Change a span's details</source>
   <translation>Alterar os detalhes de um trecho</translation>
  </message>
  <message>
   <source>{n} gold span loses all of its words, and will be deleted.</source>
   <translation>{n} trecho de referência perde todas as palavras e será excluído.</translation>
  </message>
  <message>
   <source>{n} gold spans lose all of their words, and will be deleted.</source>
   <translation>{n} trechos de referência perdem todas as palavras e serão excluídos.</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Salvar</translation>
  </message>
  <message>
   <source>Correct utterance {number}</source>
   <translation>Corrigir a fala {number}</translation>
  </message>
  <message>
   <source>Change all {n} debates of “{corpus}” that have this scheme</source>
   <translation>Alterar os {n} debates de “{corpus}” que têm este esquema</translation>
  </message>
  <message>
   <source>Change the label scheme</source>
   <translation>Alterar o esquema de rótulos</translation>
  </message>
  <message>
   <source>Rename {old} to {new}</source>
   <translation>Renomear {old} para {new}</translation>
  </message>
  <message>
   <source>Change the topic from “{old}”</source>
   <translation>Alterar o tema, antes “{old}”</translation>
  </message>
  <message>
   <source>Change the language from {old}</source>
   <translation>Alterar o idioma, antes {old}</translation>
  </message>
  <message>
   <source>Rename speakers</source>
   <translation>Renomear falantes</translation>
  </message>
  <message>
   <source>Restore version {number}</source>
   <translation>Restaurar a versão {number}</translation>
  </message>
  <message>
   <source>Name of the annotator or layer</source>
   <translation>Nome do anotador ou da camada</translation>
  </message>
  <message>
   <source>New layer</source>
   <translation>Nova camada</translation>
  </message>
  <message>
   <source>Import a layer</source>
   <translation>Importar uma camada</translation>
  </message>
  <message>
   <source>Corpora</source>
   <translation>Corpora</translation>
  </message>
  <message>
   <source>Rename the layer</source>
   <translation>Renomear a camada</translation>
  </message>
  <message>
   <source>Score every run against “{name}” from now on? Utterances that it has not annotated are left out of the scores. The present reference stays, as a second layer.</source>
   <translation>Avaliar todas as execuções com “{name}” daqui em diante? As falas não anotadas nela ficam fora dos resultados. A camada principal atual permanece, como segunda camada.</translation>
  </message>
  <message>
   <source>Make it the reference</source>
   <translation>Tornar principal</translation>
  </message>
  <message>
   <source>Delete the layer “{name}” with all of its spans and their history? This cannot be undone.</source>
   <translation>Excluir a camada “{name}”, com todos os trechos e o histórico? Não é possível desfazer.</translation>
  </message>
  <message>
   <source>Transcripts</source>
   <translation>Transcrições</translation>
  </message>
  <message>
   <source>The earlier version</source>
   <translation>A versão anterior</translation>
  </message>
  <message>
   <source>Downloading…</source>
   <translation>Baixando…</translation>
  </message>
  <message>
   <source>Comparing the texts…</source>
   <translation>Comparando os textos…</translation>
  </message>
  <message>
   <source>No earlier version is chosen yet.</source>
   <translation>Nenhuma versão anterior foi escolhida ainda.</translation>
  </message>
  <message>
   <source>Previous and next utterance</source>
   <translation>Fala anterior e próxima</translation>
  </message>
  <message>
   <source>Previous and next span</source>
   <translation>Trecho anterior e próximo</translation>
  </message>
  <message>
   <source>Scroll the text</source>
   <translation>Rolar o texto</translation>
  </message>
  <message>
   <source>Select words in a pane; with Ctrl, letters</source>
   <translation>Selecionar palavras em um painel; com Ctrl, letras</translation>
  </message>
  <message>
   <source>Copy the selected words or span</source>
   <translation>Copiar as palavras ou o trecho selecionado</translation>
  </message>
  <message>
   <source>Judge the selected pair, and move on</source>
   <translation>Julgar o par selecionado e avançar</translation>
  </message>
  <message>
   <source>Withdraw the verdict; star the pair; write a note</source>
   <translation>Retirar o veredito; destacar o par com uma estrela; escrever uma nota</translation>
  </message>
  <message>
   <source>Label the selected words or gold span with that label's letter</source>
   <translation>Rotular as palavras ou o trecho selecionado com a letra do rótulo</translation>
  </message>
  <message>
   <source>Accept the selected quote as gold</source>
   <translation>Aceitar a citação selecionada como referência</translation>
  </message>
  <message>
   <source>Edit the details of the selected gold span</source>
   <translation>Editar os detalhes do trecho de referência selecionado</translation>
  </message>
  <message>
   <source>Delete the selected gold span</source>
   <translation>Excluir o trecho de referência selecionado</translation>
  </message>
  <message>
   <source>Clear the selection, or leave a list</source>
   <translation>Limpar a seleção ou sair de uma lista</translation>
  </message>
  <message>
   <source>A match, with a solid line. In the list: no errors</source>
   <translation>Acerto, com linha contínua. Na lista: sem erros</translation>
  </message>
  <message>
   <source>No match, with a dashed line. In the list: some error</source>
   <translation>Erro, com linha tracejada. Na lista: algum erro</translation>
  </message>
  <message>
   <source>On a gold span: which runs found it, pane by pane</source>
   <translation>Em um trecho de referência: quais execuções o acharam, painel a painel</translation>
  </message>
  <message>
   <source>The quote is not word for word; it is drawn where it fits best</source>
   <translation>A citação não é literal; aparece onde se encaixa melhor</translation>
  </message>
  <message>
   <source>The request failed, or its reply could not be read</source>
   <translation>A requisição falhou, ou a resposta é ilegível</translation>
  </message>
  <message>
   <source>There are spans, but nothing to score them against</source>
   <translation>Há trechos, mas nada com que compará-los</translation>
  </message>
  <message>
   <source>No gold span and no quote</source>
   <translation>Nem trecho de referência nem citação</translation>
  </message>
  <message>
   <source>The scoring method, the strategies and the DEBISS-Arg corpus</source>
   <translation>O método de avaliação, as estratégias e o corpus DEBISS-Arg</translation>
  </message>
  <message>
   <source>The reasoning tasks</source>
   <translation>As tarefas de raciocínio</translation>
  </message>
  <message>
   <source>The dialogue game and its study</source>
   <translation>O jogo de diálogo e seu estudo</translation>
  </message>
  <message>
   <source>In Review</source>
   <translation>Na Revisão</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>Marcas</translation>
  </message>
  <message>
   <source>In the menus</source>
   <translation>Nos menus</translation>
  </message>
  <message>
   <source>Judge how well language models find arguments in debates.</source>
   <translation>Avalie como os modelos de linguagem encontram argumentos em debates.</translation>
  </message>
  <message>
   <source>When you publish, please cite these works and your corpus.</source>
   <translation>Ao publicar, cite estes trabalhos e o seu corpus.</translation>
  </message>
  <message>
   <source>Project: {project}
Log: {log}</source>
   <translation>Projeto: {project}
Log: {log}</translation>
  </message>
  <message>
   <source>“{task}” is still going. Stop it? The answers so far are kept, and a run can be resumed later.</source>
   <translation>“{task}” ainda está em andamento. Parar? As respostas já obtidas ficam guardadas, e uma execução pode ser retomada depois.</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Parar</translation>
  </message>
  <message>
   <source>What the map shows</source>
   <translation>O que o mapa mostra</translation>
  </message>
  <message>
   <source>Timeline</source>
   <translation>Linha do tempo</translation>
  </message>
  <message>
   <source>Part of the debate</source>
   <translation>Parte do debate</translation>
  </message>
  <message>
   <source>Show unlinked</source>
   <translation>Mostrar isolados</translation>
  </message>
  <message>
   <source>Whole debate</source>
   <translation>Debate inteiro</translation>
  </message>
  <message>
   <source>Add a relation</source>
   <translation>Adicionar uma relação</translation>
  </message>
  <message>
   <source>Change a relation</source>
   <translation>Alterar uma relação</translation>
  </message>
  <message>
   <source>Settle an open link</source>
   <translation>Resolver uma ligação em aberto</translation>
  </message>
  <message>
   <source>Dismiss an open link</source>
   <translation>Descartar uma ligação em aberto</translation>
  </message>
  <message>
   <source>Delete a relation</source>
   <translation>Excluir uma relação</translation>
  </message>
  <message>
   <source>Reverse a relation</source>
   <translation>Inverter uma relação</translation>
  </message>
  <message>
   <source>Drop it on an utterance.</source>
   <translation>Solte sobre uma fala.</translation>
  </message>
  <message>
   <source>undercuts this link</source>
   <translation>mina esta ligação</translation>
  </message>
  <message>
   <source>joins it as a linked premise</source>
   <translation>junta-se a ela como premissa ligada</translation>
  </message>
  <message>
   <source>Link a premise</source>
   <translation>Ligar uma premissa</translation>
  </message>
  <message>
   <source>Choose the utterance that reacts, and the one that it reacts to.</source>
   <translation>Escolha a fala que reage e aquela a que ela reage.</translation>
  </message>
  <message>
   <source>For linked premises, choose several sources with Ctrl. For an undercutter, choose a link as the target of an attack.</source>
   <translation>Para premissas ligadas, escolha várias origens com Ctrl. Para minar uma ligação, escolha-a como alvo de um ataque.</translation>
  </message>
  <message>
   <source>Source</source>
   <translation>Origem</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>Alvo</translation>
  </message>
  <message>
   <source>another link</source>
   <translation>outra ligação</translation>
  </message>
  <message>
   <source>The link: “{source}” {verb} “{target}”</source>
   <translation>A ligação: “{source}” {verb} “{target}”</translation>
  </message>
  <message>
   <source>Change…</source>
   <translation>Alterar…</translation>
  </message>
  <message>
   <source>Add relation…</source>
   <translation>Adicionar relação…</translation>
  </message>
  <message>
   <source>Export SVG…</source>
   <translation>Exportar SVG…</translation>
  </message>
  <message>
   <source>Nothing here has a relation yet. Tick “Show unlinked” to draw one.</source>
   <translation>Nada aqui tem relações ainda. Marque “Mostrar isolados” para traçar uma.</translation>
  </message>
  <message>
   <source>This debate has no components yet. Mark some in Review, then link them here.</source>
   <translation>Este debate ainda não tem componentes. Marque alguns na Revisão e ligue-os aqui.</translation>
  </message>
  <message>
   <source>source?</source>
   <translation>origem?</translation>
  </message>
  <message>
   <source>target?</source>
   <translation>alvo?</translation>
  </message>
  <message>
   <source>either end?</source>
   <translation>qual ponta?</translation>
  </message>
  <message>
   <source>Drag from one box to another to link them; or select a box with the arrow keys and press L.

Drag onto a link's label to undercut it, or to join it as a premise.</source>
   <translation>Arraste de uma caixa a outra para ligá-las, ou selecione uma caixa com as setas e tecle L.

Arraste até o rótulo de uma ligação para miná-la ou juntar-se a ela como premissa.</translation>
  </message>
  <message>
   <source>Reverse</source>
   <translation>Inverter</translation>
  </message>
  <message>
   <source>Export the map</source>
   <translation>Exportar o mapa</translation>
  </message>
  <message>
   <source>SVG picture</source>
   <translation>Imagem SVG</translation>
  </message>
  <message>
   <source>Selection</source>
   <translation>Seleção</translation>
  </message>
  <message>
   <source>Relations</source>
   <translation>Relações</translation>
  </message>
  <message>
   <source>Open links</source>
   <translation>Em aberto</translation>
  </message>
  <message>
   <source>Who answers whom</source>
   <translation>Quem responde a quem</translation>
  </message>
  <message>
   <source>Settle…</source>
   <translation>Resolver…</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Lists</source>
   <translation>Listas</translation>
  </message>
  <message>
   <source>Speakers</source>
   <translation>Falantes</translation>
  </message>
  <message>
   <source>Type</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>Link</source>
   <translation>Ligação</translation>
  </message>
  <message>
   <source>Times</source>
   <translation>Vezes</translation>
  </message>
  <message>
   <source>Relations ({n})</source>
   <translation>Relações ({n})</translation>
  </message>
  <message>
   <source>Open links ({n})</source>
   <translation>Em aberto ({n})</translation>
  </message>
  <message>
   <source>The source files name these links, but an end or the type is unclear. Choose one.</source>
   <translation>Os arquivos de origem trazem estas ligações, mas há dúvida sobre uma ponta ou o tipo. Escolha uma.</translation>
  </message>
  <message>
   <source>No link of this debate is left to settle.</source>
   <translation>Não resta ligação a resolver neste debate.</translation>
  </message>
  <message>
   <source>a link</source>
   <translation>uma ligação</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Arquivo</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>&amp;Editar</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>E&amp;xibir</translation>
  </message>
  <message>
   <source>G&amp;o</source>
   <translation>&amp;Ir</translation>
  </message>
  <message>
   <source>&amp;Gold</source>
   <translation>&amp;Referência</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <translation>Exe&amp;cutar</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>Aj&amp;uda</translation>
  </message>
  <message>
   <source>{n} question is ready.</source>
   <translation>{n} questão está pronta.</translation>
  </message>
  <message>
   <source>{n} questions are ready.</source>
   <translation>{n} questões estão prontas.</translation>
  </message>
  <message>
   <source>Export questions</source>
   <translation>Exportar questões</translation>
  </message>
  <message>
   <source>JSON Lines</source>
   <translation>JSON Lines</translation>
  </message>
  <message>
   <source>Ask reasoning questions</source>
   <translation>Aplicar questões de raciocínio</translation>
  </message>
  <message>
   <source>Tasks</source>
   <translation>Tarefas</translation>
  </message>
  <message>
   <source>Only a sample, per task:</source>
   <translation>Só uma amostra, por tarefa:</translation>
  </message>
  <message>
   <source>Questions per task</source>
   <translation>Questões por tarefa</translation>
  </message>
  <message>
   <source>Prompt sets</source>
   <translation>Conjuntos de prompts</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>Exemplos</translation>
  </message>
  <message>
   <source>No examples</source>
   <translation>Sem exemplos</translation>
  </message>
  <message>
   <source>Each document's own</source>
   <translation>O de cada documento</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Run name</source>
   <translation>Nome da execução</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>Questões</translation>
  </message>
  <message>
   <source>Ask</source>
   <translation>Perguntar</translation>
  </message>
  <message>
   <source>Tick at least one model or baseline.</source>
   <translation>Marque pelo menos um modelo ou uma linha de base.</translation>
  </message>
  <message>
   <source>Tick at least one task.</source>
   <translation>Marque pelo menos uma tarefa.</translation>
  </message>
  <message>
   <source>Tick at least one prompt set.</source>
   <translation>Marque pelo menos um conjunto de prompts.</translation>
  </message>
  <message>
   <source>{n} run. Questions: {size}.</source>
   <translation>{n} execução. Questões: {size}.</translation>
  </message>
  <message>
   <source>{n} runs. Questions in each: {size}.</source>
   <translation>{n} execuções. Questões em cada uma: {size}.</translation>
  </message>
  <message>
   <source>Questions per task and corpus</source>
   <translation>Questões por tarefa e corpus</translation>
  </message>
  <message>
   <source>What is missing</source>
   <translation>O que falta</translation>
  </message>
  <message>
   <source>Generate questions</source>
   <translation>Gerar questões</translation>
  </message>
  <message>
   <source>Cap</source>
   <translation>Limite</translation>
  </message>
  <message>
   <source>Let linked premises be steps of serial chains</source>
   <translation>Aceitar premissas ligadas como passos de cadeias seriais</translation>
  </message>
  <message>
   <source>Most questions per task and document</source>
   <translation>Máximo de questões por tarefa e documento</translation>
  </message>
  <message>
   <source>Questions are made from the support links in the reference gold. The same gold and seed always give the same questions. Runs stay with the set that they answered.</source>
   <translation>As questões são feitas com as ligações de apoio da camada principal. A mesma referência e a mesma semente dão sempre as mesmas questões. Cada execução fica com o conjunto a que respondeu.</translation>
  </message>
  <message>
   <source>Tick this for the counts of the ART paper's Table 1.</source>
   <translation>Marque para obter as contagens da Tabela 1 do artigo do ART.</translation>
  </message>
  <message>
   <source>Generate</source>
   <translation>Gerar</translation>
  </message>
  <message>
   <source>No answers yet</source>
   <translation>Ainda não há respostas</translation>
  </message>
  <message>
   <source>Ask a model or a baseline. If you already have, loosen the filters above.</source>
   <translation>Pergunte a um modelo ou a uma linha de base. Se já perguntou, use menos filtros acima.</translation>
  </message>
  <message>
   <source>Ask models…</source>
   <translation>Perguntar aos modelos…</translation>
  </message>
  <message>
   <source>Tribuna turns the support links in your gold into multiple-choice questions: a model sees the text and part of an argument, and picks the missing part among five options.</source>
   <translation>O Tribuna transforma as ligações de apoio da sua referência em questões de múltipla escolha: o modelo vê o texto e parte de um argumento e escolhe, entre cinco alternativas, a parte que falta.</translation>
  </message>
  <message>
   <source>No questions yet</source>
   <translation>Ainda não há questões</translation>
  </message>
  <message>
   <source>The gold has changed since these questions were generated.</source>
   <translation>A referência mudou desde que estas questões foram geradas.</translation>
  </message>
  <message>
   <source>Generate again</source>
   <translation>Gerar de novo</translation>
  </message>
  <message>
   <source>Show in Runs</source>
   <translation>Ver em Execuções</translation>
  </message>
  <message>
   <source>Compare on the questions in common</source>
   <translation>Comparar nas questões em comum</translation>
  </message>
  <message>
   <source>The structure with its gap</source>
   <translation>A estrutura com a lacuna</translation>
  </message>
  <message>
   <source>Answer options</source>
   <translation>Alternativas</translation>
  </message>
  <message>
   <source>Context · {question}</source>
   <translation>Contexto · {question}</translation>
  </message>
  <message>
   <source>(from another document)</source>
   <translation>(de outro documento)</translation>
  </message>
  <message>
   <source>{role} · missing</source>
   <translation>{role} · lacuna</translation>
  </message>
  <message>
   <source>supports</source>
   <translation>apoia</translation>
  </message>
  <message>
   <source>together support</source>
   <translation>juntas apoiam</translation>
  </message>
  <message>
   <source>A baseline gives no reply.</source>
   <translation>Uma linha de base não escreve resposta.</translation>
  </message>
  <message>
   <source>The request failed</source>
   <translation>A requisição falhou</translation>
  </message>
  <message>
   <source>! Unreadable</source>
   <translation>! Ilegível</translation>
  </message>
  <message>
   <source>✓ Chose {option}</source>
   <translation>✓ Escolheu {option}</translation>
  </message>
  <message>
   <source>✗ Chose {option}</source>
   <translation>✗ Escolheu {option}</translation>
  </message>
  <message>
   <source>Which questions</source>
   <translation>Quais questões</translation>
  </message>
  <message>
   <source>Whose answers</source>
   <translation>Respostas de quem</translation>
  </message>
  <message>
   <source>Any run</source>
   <translation>Qualquer execução</translation>
  </message>
  <message>
   <source>No question matches</source>
   <translation>Nenhuma questão encontrada</translation>
  </message>
  <message>
   <source>Loosen the filters.</source>
   <translation>Use menos filtros.</translation>
  </message>
  <message>
   <source>One mark for each run: ✓ right, ✗ wrong, ! unreadable, · no reply.</source>
   <translation>Uma marca por execução: ✓ certa, ✗ errada, ! ilegível, · sem resposta.</translation>
  </message>
  <message>
   <source>{n} question</source>
   <translation>{n} questão</translation>
  </message>
  <message>
   <source>{n} questions</source>
   <translation>{n} questões</translation>
  </message>
  <message>
   <source>All questions</source>
   <translation>Todas as questões</translation>
  </message>
  <message>
   <source>Answered questions</source>
   <translation>Questões respondidas</translation>
  </message>
  <message>
   <source>Wrong answers</source>
   <translation>Respostas erradas</translation>
  </message>
  <message>
   <source>Disagreements between runs</source>
   <translation>Divergências entre execuções</translation>
  </message>
  <message>
   <source>Unreadable replies</source>
   <translation>Respostas ilegíveis</translation>
  </message>
  <message>
   <source>Results by task</source>
   <translation>Resultados por tarefa</translation>
  </message>
  <message>
   <source>Figures and their intervals</source>
   <translation>Medidas e seus intervalos</translation>
  </message>
  <message>
   <source>Figures of the selected row</source>
   <translation>Medidas da linha selecionada</translation>
  </message>
  <message>
   <source>Positions chosen</source>
   <translation>Posições escolhidas</translation>
  </message>
  <message>
   <source>with its 95% interval. Double-click a figure for its questions.</source>
   <translation>com intervalo de 95%. Clique duas vezes em um valor para ver as questões.</translation>
  </message>
  <message>
   <source>The selected row in detail</source>
   <translation>A linha selecionada em detalhe</translation>
  </message>
  <message>
   <source>How often each position was chosen</source>
   <translation>Quantas vezes cada posição foi escolhida</translation>
  </message>
  <message>
   <source>The mean and standard deviation of the chosen measure over the tasks. The other figures pool the tasks' questions.</source>
   <translation>A média e o desvio padrão da medida escolhida entre as tarefas. Os demais valores agregam as questões das tarefas.</translation>
  </message>
  <message>
   <source>Mean ± SD</source>
   <translation>Média ± DP</translation>
  </message>
  <message>
   <source>Questions whose right option stood here: {n}</source>
   <translation>Questões com a alternativa certa nesta posição: {n}</translation>
  </message>
  <message>
   <source>Parts of the Reasoning view</source>
   <translation>Partes da aba Raciocínio</translation>
  </message>
  <message>
   <source>Question set</source>
   <translation>Conjunto de questões</translation>
  </message>
  <message>
   <source>Only questions that every run answered</source>
   <translation>Só questões respondidas por todas as execuções</translation>
  </message>
  <message>
   <source>Only questions without borrowed options</source>
   <translation>Só questões sem alternativas emprestadas</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>Filtro</translation>
  </message>
  <message>
   <source>Generate…</source>
   <translation>Gerar…</translation>
  </message>
  <message>
   <source>Filter ({n})</source>
   <translation>Filtro ({n})</translation>
  </message>
  <message>
   <source>True positives: quotes that match a gold span</source>
   <translation>Verdadeiros positivos: citações que correspondem a um trecho de referência</translation>
  </message>
  <message>
   <source>False positives: quotes that match none</source>
   <translation>Falsos positivos: citações que não correspondem a nenhum</translation>
  </message>
  <message>
   <source>False negatives: gold spans that were missed</source>
   <translation>Falsos negativos: trechos de referência omitidos</translation>
  </message>
  <message>
   <source>True negatives: no gold span and no quote</source>
   <translation>Verdadeiros negativos: nem trecho de referência nem citação</translation>
  </message>
  <message>
   <source>Prec.</source>
   <translation>Prec.</translation>
  </message>
  <message>
   <source>Rec.</source>
   <translation>Rev.</translation>
  </message>
  <message>
   <source>1 empty</source>
   <translation>1 vazio</translation>
  </message>
  <message>
   <source>Case 1: no gold span and no quote</source>
   <translation>Caso 1: nem trecho de referência nem citação</translation>
  </message>
  <message>
   <source>2 more</source>
   <translation>2 mais</translation>
  </message>
  <message>
   <source>Case 2: more quotes than gold spans</source>
   <translation>Caso 2: mais citações que trechos de referência</translation>
  </message>
  <message>
   <source>3 fewer</source>
   <translation>3 menos</translation>
  </message>
  <message>
   <source>Case 3: fewer quotes than gold spans</source>
   <translation>Caso 3: menos citações que trechos de referência</translation>
  </message>
  <message>
   <source>4 same</source>
   <translation>4 igual</translation>
  </message>
  <message>
   <source>Case 4: as many quotes as gold spans</source>
   <translation>Caso 4: tantas citações quanto trechos de referência</translation>
  </message>
  <message>
   <source>unread</source>
   <translation>ilegível</translation>
  </message>
  <message>
   <source>The reply could not be read: its gold is missed.</source>
   <translation>A resposta é ilegível: a referência conta como omitida.</translation>
  </message>
  <message>
   <source>failed</source>
   <translation>falhou</translation>
  </message>
  <message>
   <source>The request failed: left out of the scores.</source>
   <translation>A requisição falhou: fica fora dos resultados.</translation>
  </message>
  <message>
   <source>pending</source>
   <translation>pendente</translation>
  </message>
  <message>
   <source>No answer yet: left out of the scores.</source>
   <translation>Ainda sem resposta: fica fora dos resultados.</translation>
  </message>
  <message>
   <source>Figures</source>
   <translation>Medidas</translation>
  </message>
  <message>
   <source>This utterance</source>
   <translation>Esta fala</translation>
  </message>
  <message>
   <source>This debate</source>
   <translation>Este debate</translation>
  </message>
  <message>
   <source>To see figures, run a model or choose one in “Runs shown”.</source>
   <translation>Para ver as medidas, execute um modelo ou escolha um em “Execuções exibidas”.</translation>
  </message>
  <message>
   <source>Case</source>
   <translation>Caso</translation>
  </message>
  <message>
   <source>The mean of the labels' figures</source>
   <translation>A média dos valores dos rótulos</translation>
  </message>
  <message>
   <source>{run} ({share}% answered)</source>
   <translation>{run} ({share}% respondido)</translation>
  </message>
  <message>
   <source>Not annotated, so it is not scored.</source>
   <translation>Não foi anotada, por isso não é avaliada.</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>Copiar</translation>
  </message>
  <message>
   <source>That was the last one.</source>
   <translation>Não há mais itens.</translation>
  </message>
  <message>
   <source>Selected pair</source>
   <translation>Par selecionado</translation>
  </message>
  <message>
   <source>Click a span, or press ] and [, to see it beside its partner.</source>
   <translation>Clique em um trecho, ou tecle ] e [, para vê-lo ao lado do seu par.</translation>
  </message>
  <message>
   <source>Stand-alone wording: {text}</source>
   <translation>Redação autônoma: {text}</translation>
  </message>
  <message>
   <source>not scored</source>
   <translation>não avaliado</translation>
  </message>
  <message>
   <source>similarity {value} · match</source>
   <translation>similaridade {value} · acerto</translation>
  </message>
  <message>
   <source>similarity {value} · no match</source>
   <translation>similaridade {value} · erro</translation>
  </message>
  <message>
   <source>missed</source>
   <translation>omitido</translation>
  </message>
  <message>
   <source>not in the utterance</source>
   <translation>não está na fala</translation>
  </message>
  <message>
   <source>not in the gold</source>
   <translation>não está na referência</translation>
  </message>
  <message>
   <source>This label was not asked for: the first step found nothing.</source>
   <translation>Este rótulo não foi solicitado: a primeira etapa não encontrou nada.</translation>
  </message>
  <message>
   <source>No answer yet: {labels}.</source>
   <translation>Ainda sem resposta: {labels}.</translation>
  </message>
  <message>
   <source>The request failed: {labels}.</source>
   <translation>A requisição falhou: {labels}.</translation>
  </message>
  <message>
   <source>The reply could not be read: {labels}.</source>
   <translation>Resposta ilegível: {labels}.</translation>
  </message>
  <message>
   <source>Gold as imported</source>
   <translation>Referência como importada</translation>
  </message>
  <message>
   <source>Not annotated, so it is left out of the scores.</source>
   <translation>Não foi anotada, por isso fica fora dos resultados.</translation>
  </message>
  <message>
   <source>{n} span</source>
   <translation>{n} trecho</translation>
  </message>
  <message>
   <source>{n} spans</source>
   <translation>{n} trechos</translation>
  </message>
  <message>
   <source>found {n} of {total}</source>
   <translation>achou {n} de {total}</translation>
  </message>
  <message>
   <source>Not annotated in this layer.</source>
   <translation>Não anotada nesta camada.</translation>
  </message>
  <message>
   <source>No answer for this utterance.</source>
   <translation>Sem resposta para esta fala.</translation>
  </message>
  <message>
   <source>all labels</source>
   <translation>todos os rótulos</translation>
  </message>
  <message>
   <source>This run saw an earlier wording of the text.</source>
   <translation>Esta execução viu uma versão anterior do texto.</translation>
  </message>
  <message>
   <source>Save the side-by-side view</source>
   <translation>Salvar a visão lado a lado</translation>
  </message>
  <message>
   <source>{path}: the name must end in .svg, .pdf or .png.</source>
   <translation>{path}: o nome deve terminar em .svg, .pdf ou .png.</translation>
  </message>
  <message>
   <source>all found</source>
   <translation>tudo encontrado</translation>
  </message>
  <message>
   <source>has errors</source>
   <translation>com erros</translation>
  </message>
  <message>
   <source>no spans</source>
   <translation>sem trechos</translation>
  </message>
  <message>
   <source>has spans</source>
   <translation>com trechos</translation>
  </message>
  <message>
   <source>failed or unreadable</source>
   <translation>falha ou resposta ilegível</translation>
  </message>
  <message>
   <source>no answer yet</source>
   <translation>ainda sem resposta</translation>
  </message>
  <message>
   <source>With gold</source>
   <translation>Com referência</translation>
  </message>
  <message>
   <source>With errors</source>
   <translation>Com erros</translation>
  </message>
  <message>
   <source>Unanswered</source>
   <translation>Sem resposta</translation>
  </message>
  <message>
   <source>Unannotated</source>
   <translation>Não anotadas</translation>
  </message>
  <message>
   <source>Search…</source>
   <translation>Buscar…</translation>
  </message>
  <message>
   <source>Utterances to list</source>
   <translation>Falas a listar</translation>
  </message>
  <message>
   <source>{name} · {n} utterance</source>
   <translation>{name} · {n} fala</translation>
  </message>
  <message>
   <source>{name} · {n} utterances</source>
   <translation>{name} · {n} falas</translation>
  </message>
  <message>
   <source>Runs shown</source>
   <translation>Execuções exibidas</translation>
  </message>
  <message>
   <source>Open a corpus file or folder, or drop one on this window.</source>
   <translation>Abra um arquivo ou uma pasta de corpus, ou arraste para esta janela.</translation>
  </message>
  <message>
   <source>After {turn}: “{text}”</source>
   <translation>Depois de {turn}: “{text}”</translation>
  </message>
  <message>
   <source>Rename the run</source>
   <translation>Renomear a execução</translation>
  </message>
  <message>
   <source>New name</source>
   <translation>Novo nome</translation>
  </message>
  <message>
   <source>Delete “{name}”, with all its replies and predictions? This cannot be undone.</source>
   <translation>Excluir “{name}”, com todas as respostas e predições? Não é possível desfazer.</translation>
  </message>
  <message>
   <source>Delete {n} runs, with all their replies and predictions? This cannot be undone.</source>
   <translation>Excluir {n} execuções, com todas as respostas e predições? Não é possível desfazer.</translation>
  </message>
  <message>
   <source>Deleting</source>
   <translation>Excluindo</translation>
  </message>
  <message>
   <source>This sends the text of your debates out of this computer.</source>
   <translation>Isto envia o texto dos seus debates para fora deste computador.</translation>
  </message>
  <message>
   <source>Ollama does not run a cloud model here: it passes the text on.</source>
   <translation>O Ollama não executa um modelo de nuvem aqui: ele repassa o texto.</translation>
  </message>
  <message>
   <source>That address came with the project; it is not one of your Settings.</source>
   <translation>Esse endereço veio com o projeto; não está nas suas Configurações.</translation>
  </message>
  <message>
   <source>The service may charge for it, and may keep what it receives.</source>
   <translation>O serviço pode cobrar por isso e pode guardar o que receber.</translation>
  </message>
  <message>
   <source>Send</source>
   <translation>Enviar</translation>
  </message>
  <message>
   <source>Settings of the run</source>
   <translation>Configurações da execução</translation>
  </message>
  <message>
   <source>Show results</source>
   <translation>Ver resultados</translation>
  </message>
  <message>
   <source>Prompts as sent…</source>
   <translation>Prompts enviados…</translation>
  </message>
  <message>
   <source>Read the replies again</source>
   <translation>Reler as respostas</translation>
  </message>
  <message>
   <source>Select a run</source>
   <translation>Selecione uma execução</translation>
  </message>
  <message>
   <source>Blind mode hides what would tell the runs apart.</source>
   <translation>O modo cego oculta o que permitiria distinguir as execuções.</translation>
  </message>
  <message>
   <source>Its program ended before it did. Resume asks only for what is missing.</source>
   <translation>O programa foi encerrado antes do fim da execução. Retomar pede só o que falta.</translation>
  </message>
  <message>
   <source>Its replies were read by another release of Tribuna.</source>
   <translation>As respostas foram lidas por outra versão do Tribuna.</translation>
  </message>
  <message>
   <source>Download a model</source>
   <translation>Baixar um modelo</translation>
  </message>
  <message>
   <source>Model name</source>
   <translation>Nome do modelo</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progresso</translation>
  </message>
  <message>
   <source>Download</source>
   <translation>Baixar</translation>
  </message>
  <message>
   <source>Type a model's name from ollama.com/library. Ollama downloads it once; after that it works with no network. Choose one whose size is under half of this computer's memory.</source>
   <translation>Digite o nome de um modelo de ollama.com/library. O Ollama o baixa uma vez; depois ele funciona sem internet. Escolha um que ocupe menos da metade da memória deste computador.</translation>
  </message>
  <message>
   <source>Downloading {model}</source>
   <translation>Baixando {model}</translation>
  </message>
  <message>
   <source>Stopped. The next download goes on from here.</source>
   <translation>Parado. O próximo download continua daqui.</translation>
  </message>
  <message>
   <source>Asking Ollama…</source>
   <translation>Consultando o Ollama…</translation>
  </message>
  <message>
   <source>“{model}” is ready to use.</source>
   <translation>“{model}” está pronto para uso.</translation>
  </message>
  <message>
   <source>Checking the models…</source>
   <translation>Verificando os modelos…</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>Baixo</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>Médio</translation>
  </message>
  <message>
   <source>High</source>
   <translation>Alto</translation>
  </message>
  <message>
   <source>Not asked for</source>
   <translation>Não solicitar</translation>
  </message>
  <message>
   <source>Reuse replies</source>
   <translation>Reutilizar respostas</translation>
  </message>
  <message>
   <source>Cache</source>
   <translation>Cache</translation>
  </message>
  <message>
   <source>Runs of each set-up, to see how much a model's answers vary.</source>
   <translation>Execuções por configuração, para ver quanto as respostas variam.</translation>
  </message>
  <message>
   <source>At 0 a model gives its likeliest answer; above, answers vary.</source>
   <translation>Em 0, o modelo dá a resposta mais provável; acima disso, ela varia.</translation>
  </message>
  <message>
   <source>In tokens, thinking included. A cut-off answer is unreadable.</source>
   <translation>Em tokens, incluído o pensamento. Uma resposta cortada é ilegível.</translation>
  </message>
  <message>
   <source>For models that think before they answer. It takes much longer.</source>
   <translation>Para modelos que pensam antes de responder. Demora muito mais.</translation>
  </message>
  <message>
   <source>Automatic is 1 on this computer and for Ollama, 8 elsewhere.</source>
   <translation>Automático é 1 neste computador e no Ollama, e 8 nos demais.</translation>
  </message>
  <message>
   <source>A request that this project has a reply to is not sent again.</source>
   <translation>Uma requisição já respondida neste projeto não é enviada de novo.</translation>
  </message>
  <message>
   <source>Resume</source>
   <translation>Retomar</translation>
  </message>
  <message>
   <source>Retry failed</source>
   <translation>Repetir falhas</translation>
  </message>
  <message>
   <source>Rename…</source>
   <translation>Renomear…</translation>
  </message>
  <message>
   <source>Delete…</source>
   <translation>Excluir…</translation>
  </message>
  <message>
   <source>A run is one model's answers under one strategy. Baselines need no model.</source>
   <translation>Uma execução reúne as respostas de um modelo com uma estratégia. As linhas de base dispensam modelo.</translation>
  </message>
  <message>
   <source>Waiting</source>
   <translation>Na fila</translation>
  </message>
  <message>
   <source>{done} of {total}</source>
   <translation>{done} de {total}</translation>
  </message>
  <message>
   <source>Utterances with an answer for every label; in a reasoning run, questions.</source>
   <translation>Falas com resposta para todos os rótulos; em uma execução de raciocínio, questões.</translation>
  </message>
  <message>
   <source>Added up over the requests. Replies from the cache cost no time and no tokens.</source>
   <translation>Soma de todas as requisições. Respostas do cache não gastam tempo nem tokens.</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>Situação</translation>
  </message>
  <message>
   <source>Model time</source>
   <translation>Tempo do modelo</translation>
  </message>
  <message>
   <source>Prompt tokens</source>
   <translation>Tokens de prompt</translation>
  </message>
  <message>
   <source>Answer tokens</source>
   <translation>Tokens de resposta</translation>
  </message>
  <message>
   <source>Filter, or type a model's name</source>
   <translation>Filtre ou digite o nome de um modelo</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>Modelos</translation>
  </message>
  <message>
   <source>Baselines</source>
   <translation>Linhas de base</translation>
  </message>
  <message>
   <source>Baselines, which need no model</source>
   <translation>Linhas de base, que dispensam modelo</translation>
  </message>
  <message>
   <source>“{name}”, as typed</source>
   <translation>“{name}”, como digitado</translation>
  </message>
  <message>
   <source>Checking the models</source>
   <translation>Verificando os modelos</translation>
  </message>
  <message>
   <source>Turn blind mode off to see the cause.</source>
   <translation>Desative o modo cego para ver a causa.</translation>
  </message>
  <message>
   <source>The answers so far are kept. Go on from the Runs view.</source>
   <translation>As respostas já obtidas ficam guardadas. Continue pela aba Execuções.</translation>
  </message>
  <message>
   <source>{run}, then {n} more run</source>
   <translation>{run}, depois mais {n} execução</translation>
  </message>
  <message>
   <source>{run}, then {n} more runs</source>
   <translation>{run}, depois mais {n} execuções</translation>
  </message>
  <message>
   <source>Run model</source>
   <translation>Executar modelo</translation>
  </message>
  <message>
   <source>Strategies</source>
   <translation>Estratégias</translation>
  </message>
  <message>
   <source>See and edit the prompts…</source>
   <translation>Ver e editar os prompts…</translation>
  </message>
  <message>
   <source>Name of the run</source>
   <translation>Nome da execução</translation>
  </message>
  <message>
   <source>Name of the run (optional)</source>
   <translation>Nome da execução (opcional)</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Iniciar</translation>
  </message>
  <message>
   <source>Tick a model or a baseline.</source>
   <translation>Marque um modelo ou uma linha de base.</translation>
  </message>
  <message>
   <source>Tick a strategy.</source>
   <translation>Marque uma estratégia.</translation>
  </message>
  <message>
   <source>Tick a debate. If there is none, open a corpus first.</source>
   <translation>Marque um debate. Se não houver nenhum, abra um corpus primeiro.</translation>
  </message>
  <message>
   <source>{n} run</source>
   <translation>{n} execução</translation>
  </message>
  <message>
   <source>{n} runs</source>
   <translation>{n} execuções</translation>
  </message>
  <message>
   <source>{n} utterance</source>
   <translation>{n} fala</translation>
  </message>
  <message>
   <source>{n} utterances</source>
   <translation>{n} falas</translation>
  </message>
  <message>
   <source>At temperature 0, repeats will hardly differ.</source>
   <translation>Com temperatura 0, as repetições quase não variam.</translation>
  </message>
  <message>
   <source>Chosen debates</source>
   <translation>Debates escolhidos</translation>
  </message>
  <message>
   <source>Key</source>
   <translation>Chave</translation>
  </message>
  <message>
   <source>Paste a new key here</source>
   <translation>Cole uma nova chave aqui</translation>
  </message>
  <message>
   <source>Remember it in this computer's keyring</source>
   <translation>Guardar no cofre de senhas deste computador</translation>
  </message>
  <message>
   <source>Test connection</source>
   <translation>Testar conexão</translation>
  </message>
  <message>
   <source>This computer has no keyring that Tribuna can use.</source>
   <translation>Este computador não tem um cofre de senhas que o Tribuna possa usar.</translation>
  </message>
  <message>
   <source>Connecting…</source>
   <translation>Conectando…</translation>
  </message>
  <message>
   <source>How much a model reads at once, its answer included. Automatic is 8192, and twice that with thinking. A longer prompt fails and is never cut: raise this, then use “Retry failed”. A larger context needs more memory.</source>
   <translation>Quanto o modelo lê de uma vez, incluída a resposta. Automático é 8192, e o dobro com pensamento. Um prompt maior falha e nunca é cortado: aumente este valor e use “Repetir falhas”. Um contexto maior exige mais memória.</translation>
  </message>
  <message>
   <source>Forget key</source>
   <translation>Esquecer chave</translation>
  </message>
  <message>
   <source>Empty for Ollama's usual address</source>
   <translation>Em branco, usa o endereço padrão do Ollama</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>Configurações</translation>
  </message>
  <message>
   <source>Services</source>
   <translation>Serviços</translation>
  </message>
  <message>
   <source>Offline mode: never send text out of this computer</source>
   <translation>Modo offline: nunca enviar texto para fora deste computador</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Seu nome</translation>
  </message>
  <message>
   <source>A key goes only to its own service, and never into a project or an export.</source>
   <translation>Cada chave só vai para o próprio serviço, nunca para um projeto ou uma exportação.</translation>
  </message>
  <message>
   <source>Your name, recorded with your edits and verdicts</source>
   <translation>Seu nome, registrado com suas edições e vereditos</translation>
  </message>
  <message>
   <source>Download model…</source>
   <translation>Baixar modelo…</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>Atualizar</translation>
  </message>
  <message>
   <source>Settings…</source>
   <translation>Configurações…</translation>
  </message>
  <message>
   <source>Looking for models…</source>
   <translation>Procurando modelos…</translation>
  </message>
  <message>
   <source>Ollama has no model yet. Use “Download model…” to get one.</source>
   <translation>O Ollama ainda não tem modelos. Use “Baixar modelo…” para obter um.</translation>
  </message>
  <message>
   <source>The service lists no models. Type a model's name.</source>
   <translation>O serviço não lista modelos. Digite o nome de um.</translation>
  </message>
  <message>
   <source>sends text to {host}</source>
   <translation>envia texto para {host}</translation>
  </message>
  <message>
   <source>No utterances are behind that figure.</source>
   <translation>Não há falas por trás desse valor.</translation>
  </message>
  <message>
   <source>Run {letter}</source>
   <translation>Execução {letter}</translation>
  </message>
  <message>
   <source>Everything is saved in {path}.</source>
   <translation>Tudo é salvo em {path}.</translation>
  </message>
  <message>
   <source>about {n} s left</source>
   <translation>faltam cerca de {n} s</translation>
  </message>
  <message>
   <source>about {n} min left</source>
   <translation>faltam cerca de {n} min</translation>
  </message>
  <message>
   <source>about {n} h left</source>
   <translation>faltam cerca de {n} h</translation>
  </message>
  <message>
   <source>Copy…</source>
   <translation>Copiar…</translation>
  </message>
  <message>
   <source>That of each debate</source>
   <translation>O de cada debate</translation>
  </message>
  <message>
   <source>Language of the prompts</source>
   <translation>Idioma dos prompts</translation>
  </message>
  <message>
   <source>Ask the service to hold the answer to a JSON schema</source>
   <translation>Pedir ao serviço que a resposta siga um esquema JSON</translation>
  </message>
  <message>
   <source>Parts of the strategy</source>
   <translation>Partes da estratégia</translation>
  </message>
  <message>
   <source>Try it on this utterance…</source>
   <translation>Testar nesta fala…</translation>
  </message>
  <message>
   <source>Templates</source>
   <translation>Templates</translation>
  </message>
  <message>
   <source>Options</source>
   <translation>Opções</translation>
  </message>
  <message>
   <source>Your latest changes to this strategy could not be saved. Drop them?</source>
   <translation>Não foi possível salvar suas últimas alterações nesta estratégia. Descartá-las?</translation>
  </message>
  <message>
   <source>Drop the changes</source>
   <translation>Descartar as alterações</translation>
  </message>
  <message>
   <source>Your changes are not saved. {cause}</source>
   <translation>Suas alterações não foram salvas. {cause}</translation>
  </message>
  <message>
   <source>Changes are saved as you type. Earlier runs keep their prompts.</source>
   <translation>As alterações são salvas ao digitar. Execuções anteriores mantêm seus prompts.</translation>
  </message>
  <message>
   <source>This strategy comes with Tribuna. Copy it to change it.</source>
   <translation>Esta estratégia vem com o Tribuna. Faça uma cópia para alterá-la.</translation>
  </message>
  <message>
   <source>Copy the strategy</source>
   <translation>Copiar a estratégia</translation>
  </message>
  <message>
   <source>Rename the strategy</source>
   <translation>Renomear a estratégia</translation>
  </message>
  <message>
   <source>Name of the strategy</source>
   <translation>Nome da estratégia</translation>
  </message>
  <message>
   <source>Delete the strategy “{name}”? Runs that used it are kept.</source>
   <translation>Excluir a estratégia “{name}”? As execuções que a usaram são mantidas.</translation>
  </message>
  <message>
   <source>Import a debate to see the prompts for it.</source>
   <translation>Importe um debate para ver os prompts dele.</translation>
  </message>
  <message>
   <source>The reply could not be read</source>
   <translation>A resposta é ilegível</translation>
  </message>
  <message>
   <source>Try “{name}”</source>
   <translation>Testar “{name}”</translation>
  </message>
  <message>
   <source>The answer beside the gold</source>
   <translation>A resposta ao lado da referência</translation>
  </message>
  <message>
   <source>Ask the model</source>
   <translation>Perguntar ao modelo</translation>
  </message>
  <message>
   <source>Prompts and raw replies…</source>
   <translation>Prompts e respostas brutas…</translation>
  </message>
  <message>
   <source>Choose a model and ask it. The answer is shown here, and is not stored.</source>
   <translation>Escolha um modelo e pergunte. A resposta aparece aqui e não é guardada.</translation>
  </message>
  <message>
   <source>Trying a strategy</source>
   <translation>Testando uma estratégia</translation>
  </message>
  <message>
   <source>Waiting for {model}…</source>
   <translation>Aguardando {model}…</translation>
  </message>
  <message>
   <source>The model's answer</source>
   <translation>A resposta do modelo</translation>
  </message>
  <message>
   <source>Answered in {n} s. The answer is not stored.</source>
   <translation>Respondeu em {n} s. A resposta não é guardada.</translation>
  </message>
  <message>
   <source>Not annotated</source>
   <translation>Não anotada</translation>
  </message>
  <message>
   <source>Stopped.</source>
   <translation>Parado.</translation>
  </message>
  <message>
   <source>No run is named “{name}”. Runs: {names}.</source>
   <translation>Nenhuma execução se chama “{name}”. Execuções: {names}.</translation>
  </message>
  <message>
   <source>The spans seem to have drifted: {off} of the {n} that end inside an utterance stop in the middle of a clause. The transcript was probably edited after it was annotated. Re-anchor the debate from its earlier transcript before you trust its scores.</source>
   <translation>Os trechos parecem deslocados: {off} dos {n} que terminam dentro de uma fala param no meio de uma oração. A transcrição provavelmente foi editada depois de anotada. Reancore o debate a partir da transcrição anterior antes de confiar nos resultados.</translation>
  </message>
  <message>
   <source>The spans seem to have drifted: {off} of {n} run past the end of their utterance. The transcript was probably edited after it was annotated. Re-anchor the debate from its earlier transcript before you trust its scores.</source>
   <translation>Os trechos parecem deslocados: {off} de {n} passam do fim da fala. A transcrição provavelmente foi editada depois de anotada. Reancore o debate a partir da transcrição anterior antes de confiar nos resultados.</translation>
  </message>
  <message>
   <source>The spans seem to have drifted: {off} of {n} do not cover the words that they should. The text was probably edited after it was annotated. Import the annotations with the text that they were made for before you trust their scores.</source>
   <translation>Os trechos parecem deslocados: {off} de {n} não cobrem as palavras que deveriam. O texto provavelmente foi editado depois de anotado. Importe as anotações com o texto para o qual foram feitas antes de confiar nos resultados.</translation>
  </message>
  <message>
   <source>The argument that starts “{text}” has no claim in it.</source>
   <translation>O argumento que começa com “{text}” não contém nenhuma afirmação.</translation>
  </message>
  <message>
   <source>The speaker “{speaker}” looks like a slip for a name such as “{usual}”.</source>
   <translation>O falante “{speaker}” parece um erro de digitação de um nome como “{usual}”.</translation>
  </message>
  <message>
   <source>The speaker “{speaker}” is not identified.</source>
   <translation>O falante “{speaker}” não está identificado.</translation>
  </message>
  <message>
   <source>This utterance has no speaker, while others have.</source>
   <translation>Esta fala não tem falante, ao contrário de outras.</translation>
  </message>
  <message>
   <source>A dialogue needs two different speakers who both say something.</source>
   <translation>Um diálogo precisa de dois falantes diferentes, e ambos devem dizer algo.</translation>
  </message>
  <message>
   <source>claims</source>
   <translation>afirma</translation>
  </message>
  <message>
   <source>argues</source>
   <translation>argumenta</translation>
  </message>
  <message>
   <source>asks why</source>
   <translation>pergunta por quê</translation>
  </message>
  <message>
   <source>concedes</source>
   <translation>concede</translation>
  </message>
  <message>
   <source>retracts</source>
   <translation>retira</translation>
  </message>
  <message>
   <source>generated</source>
   <translation>gerado</translation>
  </message>
  <message>
   <source>human</source>
   <translation>humano</translation>
  </message>
  <message>
   <source>played by you</source>
   <translation>jogado por você</translation>
  </message>
  <message>
   <source>{speaker} failed to persuade me.</source>
   <translation>{speaker} não conseguiu me convencer.</translation>
  </message>
  <message>
   <source>I could always tell what {speaker} was replying to.</source>
   <translation>Sempre consegui saber a que {speaker} estava respondendo.</translation>
  </message>
  <message>
   <source>Each reply by {speaker} fits logically with what it answers.</source>
   <translation>Cada resposta de {speaker} se encaixa logicamente naquilo a que responde.</translation>
  </message>
  <message>
   <source>Taken together, the things that {speaker} says are inconsistent.</source>
   <translation>No conjunto, o que {speaker} diz é inconsistente.</translation>
  </message>
  <message>
   <source>I often lost the thread of the discussion.</source>
   <translation>Perdi o fio da discussão várias vezes.</translation>
  </message>
  <message>
   <source>The conversation reads like one between real people.</source>
   <translation>A conversa parece uma conversa entre pessoas de verdade.</translation>
  </message>
  <message>
   <source>The study needs at least one generated and one human dialogue. Choose them under Stored dialogues.</source>
   <translation>O estudo precisa de pelo menos um diálogo gerado e um humano. Escolha-os em Diálogos guardados.</translation>
  </message>
  <message>
   <source>This link closes a circle, which a tree cannot have.</source>
   <translation>Esta ligação fecha um ciclo, o que uma árvore não admite.</translation>
  </message>
  <message>
   <source>This component already bears on another, and may bear on only one.</source>
   <translation>Este componente já incide sobre outro, e só pode incidir sobre um.</translation>
  </message>
  <message>
   <source>Another link already joins these two components.</source>
   <translation>Outra ligação já une estes dois componentes.</translation>
  </message>
  <message>
   <source>This link leads away from the major claim.</source>
   <translation>Esta ligação se afasta da tese.</translation>
  </message>
  <message>
   <source>This link leads from a component to itself.</source>
   <translation>Esta ligação vai de um componente a ele mesmo.</translation>
  </message>
  <message>
   <source>This link is neither support nor attack.</source>
   <translation>Esta ligação não é de apoio nem de ataque.</translation>
  </message>
  <message>
   <source>It bears on nothing, so it would be a second major claim.</source>
   <translation>Não incide sobre nada, e por isso seria uma segunda tese.</translation>
  </message>
  <message>
   <source>Its links do not lead to the major claim.</source>
   <translation>Suas ligações não levam à tese.</translation>
  </message>
  <message>
   <source>It has no support or attack link.</source>
   <translation>Não tem ligação de apoio nem de ataque.</translation>
  </message>
  <message>
   <source>{debate} has no major claim. State one, and mark the claims that are for or against it.</source>
   <translation>{debate} não tem tese. Formule uma e marque as afirmações a favor dela ou contra ela.</translation>
  </message>
  <message>
   <source>Utterance {n}, speaker</source>
   <translation>Fala {n}, falante</translation>
  </message>
  <message>
   <source>Utterance {n}, text</source>
   <translation>Fala {n}, texto</translation>
  </message>
  <message>
   <source>Utterance {n}</source>
   <translation>Fala {n}</translation>
  </message>
  <message>
   <source>Span</source>
   <translation>Trecho</translation>
  </message>
  <message>
   <source>Utterance {n} counts as annotated.</source>
   <translation>A fala {n} conta como anotada.</translation>
  </message>
  <message>
   <source>Utterance {n} counts as not annotated.</source>
   <translation>A fala {n} conta como não anotada.</translation>
  </message>
  <message>
   <source>{n} relation was added, changed or deleted.</source>
   <translation>{n} relação foi adicionada, alterada ou excluída.</translation>
  </message>
  <message>
   <source>{n} relations were added, changed or deleted.</source>
   <translation>{n} relações foram adicionadas, alteradas ou excluídas.</translation>
  </message>
  <message>
   <source>A debate needs a name.</source>
   <translation>O debate precisa de um nome.</translation>
  </message>
  <message>
   <source>Give the language as a two-letter code, such as pt or en.</source>
   <translation>Informe o idioma com um código de duas letras, como pt ou en.</translation>
  </message>
  <message>
   <source>The label scheme needs a name.</source>
   <translation>O esquema de rótulos precisa de um nome.</translation>
  </message>
  <message>
   <source>The scheme needs a label besides the one that contains others.</source>
   <translation>O esquema precisa de um rótulo além daquele que contém os outros.</translation>
  </message>
  <message>
   <source>Two labels are named “{name}”.</source>
   <translation>Dois rótulos se chamam “{name}”.</translation>
  </message>
  <message>
   <source>{debate} cannot be re-anchored: that needs gold imported with its positions counted in words, as in DEBISS-Arg.</source>
   <translation>{debate} não pode ser reancorado: isso exige uma referência importada com as posições contadas em palavras, como no DEBISS-Arg.</translation>
  </message>
  <message>
   <source>That is not an earlier version of {debate}: only {same} of its {total} utterances with spans are there under the same number.</source>
   <translation>Essa não é uma versão anterior de {debate}: só {same} das {total} falas com trechos estão lá com o mesmo número.</translation>
  </message>
  <message>
   <source>The gold already has that relation.</source>
   <translation>A referência já tem essa relação.</translation>
  </message>
  <message>
   <source>That component is already a premise of this link.</source>
   <translation>Esse componente já é premissa desta ligação.</translation>
  </message>
  <message>
   <source>That relation is no longer in the gold.</source>
   <translation>Essa relação não está mais na referência.</translation>
  </message>
  <message>
   <source>A relation needs a source, a type and a target.</source>
   <translation>Uma relação precisa de origem, tipo e alvo.</translation>
  </message>
  <message>
   <source>A relation cannot end where it starts.</source>
   <translation>Uma relação não pode terminar onde começa.</translation>
  </message>
  <message>
   <source>One end of that relation is no longer in the debate.</source>
   <translation>Uma das pontas dessa relação não está mais no debate.</translation>
  </message>
  <message>
   <source>A relation cannot be aimed at itself or at its own undercutter.</source>
   <translation>Uma relação não pode ter como alvo ela mesma, nem a relação que a mina.</translation>
  </message>
  <message>
   <source>That quote is not in the utterance, so it cannot become gold.</source>
   <translation>Essa citação não está na fala, por isso não pode entrar na referência.</translation>
  </message>
  <message>
   <source>A span with no place in the text needs a wording.</source>
   <translation>Um trecho sem posição no texto precisa de uma redação.</translation>
  </message>
  <message>
   <source>That span is no longer in the gold.</source>
   <translation>Esse trecho não está mais na referência.</translation>
  </message>
  <message>
   <source>A span needs at least one word.</source>
   <translation>Um trecho precisa de pelo menos uma palavra.</translation>
  </message>
  <message>
   <source>The label scheme has no label “{label}”.</source>
   <translation>O esquema não tem o rótulo “{label}”.</translation>
  </message>
  <message>
   <source>The gold already has these words as “{label}”.</source>
   <translation>A referência já tem estas palavras como “{label}”.</translation>
  </message>
  <message>
   <source>An utterance cannot be empty.</source>
   <translation>Uma fala não pode ficar vazia.</translation>
  </message>
  <message>
   <source>Serial</source>
   <translation>Serial</translation>
  </message>
  <message>
   <source>Linked</source>
   <translation>Ligada</translation>
  </message>
  <message>
   <source>Convergent</source>
   <translation>Convergente</translation>
  </message>
  <message>
   <source>Divergent</source>
   <translation>Divergente</translation>
  </message>
  <message>
   <source>Conclusion of one step</source>
   <translation>Conclusão de um passo</translation>
  </message>
  <message>
   <source>Premise of one step</source>
   <translation>Premissa de um passo</translation>
  </message>
  <message>
   <source>Conclusion of two steps</source>
   <translation>Conclusão de dois passos</translation>
  </message>
  <message>
   <source>Premise of two steps</source>
   <translation>Premissa de dois passos</translation>
  </message>
  <message>
   <source>One intermediate conclusion</source>
   <translation>Uma conclusão intermediária</translation>
  </message>
  <message>
   <source>Two intermediate conclusions</source>
   <translation>Duas conclusões intermediárias</translation>
  </message>
  <message>
   <source>One linked premise</source>
   <translation>Uma premissa ligada</translation>
  </message>
  <message>
   <source>Two linked premises</source>
   <translation>Duas premissas ligadas</translation>
  </message>
  <message>
   <source>Conclusion of linked premises</source>
   <translation>Conclusão de premissas ligadas</translation>
  </message>
  <message>
   <source>One convergent premise</source>
   <translation>Uma premissa convergente</translation>
  </message>
  <message>
   <source>Two convergent premises</source>
   <translation>Duas premissas convergentes</translation>
  </message>
  <message>
   <source>Conclusion of convergent premises</source>
   <translation>Conclusão de premissas convergentes</translation>
  </message>
  <message>
   <source>Alternative chain</source>
   <translation>Cadeia alternativa</translation>
  </message>
  <message>
   <source>One divergent conclusion</source>
   <translation>Uma conclusão divergente</translation>
  </message>
  <message>
   <source>Two divergent conclusions</source>
   <translation>Duas conclusões divergentes</translation>
  </message>
  <message>
   <source>Premise of divergent conclusions</source>
   <translation>Premissa de conclusões divergentes</translation>
  </message>
  <message>
   <source>No task is named “{name}”. Tasks: {names}.</source>
   <translation>Nenhuma tarefa se chama “{name}”. Tarefas: {names}.</translation>
  </message>
  <message>
   <source>attacks</source>
   <translation>ataca</translation>
  </message>
  <message>
   <source>questions</source>
   <translation>questiona</translation>
  </message>
  <message>
   <source>agrees with</source>
   <translation>concorda com</translation>
  </message>
  <message>
   <source>partly agrees with</source>
   <translation>concorda em parte com</translation>
  </message>
  <message>
   <source>disagrees with</source>
   <translation>discorda de</translation>
  </message>
  <message>
   <source>partly disagrees with</source>
   <translation>discorda em parte de</translation>
  </message>
  <message>
   <source>discusses with</source>
   <translation>discute com</translation>
  </message>
  <message>
   <source>rephrases</source>
   <translation>reformula</translation>
  </message>
  <message>
   <source>undercuts</source>
   <translation>mina</translation>
  </message>
  <message>
   <source>The model's thinking before the answer was left out.</source>
   <translation>O pensamento do modelo antes da resposta foi ignorado.</translation>
  </message>
  <message>
   <source>The answer was taken out of a code block.</source>
   <translation>A resposta foi tirada de um bloco de código.</translation>
  </message>
  <message>
   <source>Text around the answer was left out.</source>
   <translation>O texto ao redor da resposta foi ignorado.</translation>
  </message>
  <message>
   <source>The JSON was faulty, as with single quotes or a trailing comma.</source>
   <translation>O JSON tinha defeitos, como aspas simples ou vírgula sobrando.</translation>
  </message>
  <message>
   <source>The reply held several answers; the final one was read.</source>
   <translation>O modelo deu várias respostas; a última foi lida.</translation>
  </message>
  <message>
   <source>A label was spelled in another way.</source>
   <translation>Um rótulo estava escrito de outra forma.</translation>
  </message>
  <message>
   <source>The answer was arranged in another way than was asked.</source>
   <translation>A resposta veio organizada de forma diferente da pedida.</translation>
  </message>
  <message>
   <source>A single value or null stood where a list was asked for.</source>
   <translation>Havia um valor único ou null onde se pedia uma lista.</translation>
  </message>
  <message>
   <source>The answer left out this label, which was read as having no spans.</source>
   <translation>A resposta omitiu este rótulo, o que foi lido como ausência de trechos.</translation>
  </message>
  <message>
   <source>A range of clauses was reversed, out of bounds or oddly written.</source>
   <translation>Um intervalo de orações estava invertido, fora dos limites ou mal escrito.</translation>
  </message>
  <message>
   <source>Model is right</source>
   <translation>Modelo certo</translation>
  </message>
  <message>
   <source>Model is wrong</source>
   <translation>Modelo errado</translation>
  </message>
  <message>
   <source>Gold is wrong</source>
   <translation>Referência errada</translation>
  </message>
  <message>
   <source>No baseline is named “{name}”. Baselines: {names}.</source>
   <translation>Nenhuma linha de base se chama “{name}”. Linhas de base: {names}.</translation>
  </message>
  <message>
   <source>The whole-turn rule, plus components that start at markers such as “eu acho”, “porque” and “for example”.</source>
   <translation>A regra do turno inteiro, mais componentes que começam em marcadores como “eu acho”, “porque” e “for example”.</translation>
  </message>
  <message>
   <source>Learns from the gold of the project's other debates. Takes some seconds a debate.</source>
   <translation>Aprende com a referência dos outros debates do projeto. Leva alguns segundos por debate.</translation>
  </message>
  <message>
   <source>Calls every turn of 30 words or more one argument, unless a moderator speaks.</source>
   <translation>Considera um argumento todo turno de 30 palavras ou mais, exceto os do moderador.</translation>
  </message>
  <message>
   <source>The prompt and its answer may not fit the model's context of {n} tokens, and at this address Ollama would cut them in silence. Use the Ollama provider, which sets the context size.</source>
   <translation>O prompt e a resposta podem não caber no contexto de {n} tokens do modelo, e neste endereço o Ollama os cortaria sem avisar. Use o provedor Ollama, que define o tamanho do contexto.</translation>
  </message>
  <message>
   <source>The credit or quota at {server} is spent. Add credit, or wait for it to renew.</source>
   <translation>O crédito ou a cota em {server} acabou. Adicione crédito ou aguarde a renovação.</translation>
  </message>
  <message>
   <source>The prompt is longer than the model's context, or than {server} allows, and Tribuna never lets it be cut. Use a larger context size or a shorter strategy.</source>
   <translation>O prompt é maior que o contexto do modelo, ou do que {server} permite, e o Tribuna nunca deixa que ele seja cortado. Use um contexto maior ou uma estratégia mais curta.</translation>
  </message>
  <message>
   <source>{server} is limiting the rate of requests.</source>
   <translation>{server} está limitando o ritmo das requisições.</translation>
  </message>
  <message>
   <source>{server} refused the request.</source>
   <translation>{server} recusou a requisição.</translation>
  </message>
  <message>
   <source>{server} does not offer this model. Choose one from its list.</source>
   <translation>{server} não oferece este modelo. Escolha um da lista.</translation>
  </message>
  <message>
   <source>{server} did not accept the key. Enter a valid one in Settings.</source>
   <translation>{server} não aceitou a chave. Informe uma válida em Configurações.</translation>
  </message>
  <message>
   <source>{server} has nothing at that address. Check the address and the model.</source>
   <translation>{server} não tem nada nesse endereço. Verifique o endereço e o modelo.</translation>
  </message>
  <message>
   <source>{server} could not load the model. Close other programs, or use a smaller model or context size.</source>
   <translation>{server} não conseguiu carregar o modelo. Feche outros programas ou use um modelo ou contexto menor.</translation>
  </message>
  <message>
   <source>{server} reported an error.</source>
   <translation>{server} informou um erro.</translation>
  </message>
  <message>
   <source>Ollama is not answering at {address}. Start the Ollama program; if it is not installed, get it from ollama.com/download. Its address can be changed in Settings.</source>
   <translation>O Ollama não responde em {address}. Abra o programa Ollama; se não estiver instalado, baixe-o em ollama.com/download. O endereço pode ser alterado em Configurações.</translation>
  </message>
  <message>
   <source>{server} cannot be reached. Check the network connection and the address.</source>
   <translation>Não foi possível acessar {server}. Verifique a conexão de rede e o endereço.</translation>
  </message>
  <message>
   <source>{server} did not answer in time.</source>
   <translation>{server} não respondeu a tempo.</translation>
  </message>
  <message>
   <source>The answer from {server} broke off, or was not a model server's.</source>
   <translation>A resposta de {server} foi interrompida ou não veio de um servidor de modelos.</translation>
  </message>
  <message>
   <source>Ollama has no model named “{model}”. Get it with Run &gt; Download model, or with “ollama pull {model}”. Installed models: {names}.</source>
   <translation>O Ollama não tem um modelo chamado “{model}”. Obtenha-o em Executar ▸ Baixar modelo ou com “ollama pull {model}”. Modelos instalados: {names}.</translation>
  </message>
  <message>
   <source>Ollama {version} cuts long prompts without saying so. Update it from ollama.com/download.</source>
   <translation>O Ollama {version} corta prompts longos sem avisar. Atualize-o em ollama.com/download.</translation>
  </message>
  <message>
   <source>{done} of {total} MB</source>
   <translation>{done} de {total} MB</translation>
  </message>
  <message>
   <source>Ollama could not download “{model}”. Check the name at ollama.com/library, the network connection and the free disk space. [{cause}]</source>
   <translation>O Ollama não conseguiu baixar “{model}”. Verifique o nome em ollama.com/library, a conexão de rede e o espaço livre em disco. [{cause}]</translation>
  </message>
  <message>
   <source>The proxy set in this computer's environment cannot be used. Set HTTPS_PROXY to an http:// proxy, or unset ALL_PROXY.</source>
   <translation>Não é possível usar o proxy definido no ambiente deste computador. Defina HTTPS_PROXY com um proxy http:// ou remova ALL_PROXY.</translation>
  </message>
  <message>
   <source>OpenAI-compatible server</source>
   <translation>Servidor compatível com OpenAI</translation>
  </message>
  <message>
   <source>An address may not hold a password or a key. Give the key apart.</source>
   <translation>O endereço não pode conter senha nem chave. Informe a chave à parte.</translation>
  </message>
  <message>
   <source>“{address}” is not a server's address. One looks like http://localhost:8000/v1.</source>
   <translation>“{address}” não é um endereço de servidor. Um exemplo: http://localhost:8000/v1.</translation>
  </message>
  <message>
   <source>The option sharing most words with the given parts</source>
   <translation>A alternativa com mais palavras em comum com as partes dadas</translation>
  </message>
  <message>
   <source>An option drawn at random</source>
   <translation>Uma alternativa sorteada</translation>
  </message>
  <message>
   <source>Schematic: labelled statements and links</source>
   <translation>Esquemático: enunciados e ligações rotulados</translation>
  </message>
  <message>
   <source>Prose: each task as a plain question</source>
   <translation>Prosa: cada tarefa como uma pergunta simples</translation>
  </message>
  <message>
   <source>No prompt set is named “{name}”. Prompt sets: {names}.</source>
   <translation>Nenhum conjunto de prompts se chama “{name}”. Conjuntos: {names}.</translation>
  </message>
  <message>
   <source>After a server error or a timeout, a request is tried up to {tries} times, with waits that double; after a rate limit, it waits as long as the server asks. A bad key, a spent quota, an unknown model, a lost connection or {n} failures in a row pause the run.</source>
   <translation>Após um erro do servidor ou tempo esgotado, a requisição é tentada até {tries} vezes, com esperas que dobram; após um limite de ritmo, espera-se o que o servidor pedir. Chave inválida, cota esgotada, modelo desconhecido, conexão perdida ou {n} falhas seguidas pausam a execução.</translation>
  </message>
  <message>
   <source>Trying again in {n} s. {cause}</source>
   <translation>Nova tentativa em {n} s. {cause}</translation>
  </message>
  <message>
   <source>One prompt with the definitions.</source>
   <translation>Um prompt com as definições.</translation>
  </message>
  <message>
   <source>One prompt with the definitions and examples.</source>
   <translation>Um prompt com as definições e exemplos.</translation>
  </message>
  <message>
   <source>One prompt with the definitions and steps to follow.</source>
   <translation>Um prompt com as definições e passos a seguir.</translation>
  </message>
  <message>
   <source>One prompt with the definitions, steps and examples.</source>
   <translation>Um prompt com as definições, passos e exemplos.</translation>
  </message>
  <message>
   <source>Asks for arguments; if there are any, asks for all their components at once.</source>
   <translation>Pede os argumentos; se houver, pede todos os componentes de uma vez.</translation>
  </message>
  <message>
   <source>Asks for arguments; if there are any, asks for each kind of component in turn.</source>
   <translation>Pede os argumentos; se houver, pede um tipo de componente por vez.</translation>
  </message>
  <message>
   <source>Numbers the clauses and asks for ranges: one short answer, and no misquotation.</source>
   <translation>Numera as orações e pede intervalos: uma resposta curta, sem erros de citação.</translation>
  </message>
  <message>
   <source>The template for the utterance must hold {field}, or the model is not shown it.</source>
   <translation>O template da fala deve conter {field}; do contrário, o modelo não a vê.</translation>
  </message>
  <message>
   <source>Instructions</source>
   <translation>Instruções</translation>
  </message>
  <message>
   <source>Instructions for the first step</source>
   <translation>Instruções da primeira etapa</translation>
  </message>
  <message>
   <source>Instructions for all components</source>
   <translation>Instruções para todos os componentes</translation>
  </message>
  <message>
   <source>Instructions for one label</source>
   <translation>Instruções para um rótulo</translation>
  </message>
  <message>
   <source>How the utterance is presented</source>
   <translation>Como a fala é apresentada</translation>
  </message>
  <message>
   <source>The template has a mistake in line {line}: {cause}</source>
   <translation>O template tem um erro na linha {line}: {cause}</translation>
  </message>
  <message>
   <source>The template cannot be filled in: {cause}. It may use: {names}.</source>
   <translation>Não é possível preencher o template: {cause}. Ele pode usar: {names}.</translation>
  </message>
  <message>
   <source>multiplication is not available</source>
   <translation>a multiplicação não está disponível</translation>
  </message>
  <message>
   <source>There is too little gold to train the tagger for “{debate}”. It needs {fewest} spans, in three utterances or more, from other debates with the same labels and language, and found {spans}. Import or annotate more debates.</source>
   <translation>Há pouca referência para treinar o etiquetador para “{debate}”. Ele precisa de {fewest} trechos, em três falas ou mais, de outros debates com os mesmos rótulos e idioma, e encontrou {spans}. Importe ou anote mais debates.</translation>
  </message>
  <message>
   <source>That debate is no longer in the project.</source>
   <translation>Esse debate não está mais no projeto.</translation>
  </message>
  <message>
   <source>That dialogue is no longer in the project.</source>
   <translation>Esse diálogo não está mais no projeto.</translation>
  </message>
  <message>
   <source>{host} answered with error {status} for {file}. Try again later.</source>
   <translation>{host} respondeu com o erro {status} para {file}. Tente de novo mais tarde.</translation>
  </message>
  <message>
   <source>{file} could not be downloaded from {host}: {cause}. Check the connection and try again; the files that arrived are kept.</source>
   <translation>Não foi possível baixar {file} de {host}: {cause}. Verifique a conexão e tente de novo; os arquivos já recebidos ficam guardados.</translation>
  </message>
  <message>
   <source>{file} did not arrive as it was published: its checksum differs. It was not kept. A network that asks you to sign in first can cause this.</source>
   <translation>{file} não chegou como foi publicado: a soma de verificação é outra. Ele foi descartado. Isso pode ocorrer em redes que exigem login.</translation>
  </message>
  <message>
   <source>{path} is a project: an export cannot take its place.</source>
   <translation>{path} é um projeto: uma exportação não pode substituí-lo.</translation>
  </message>
  <message>
   <source>The table “{name}” does not fit in a workbook, which holds 1,048,576 rows and 32,767 characters a cell. Export it as CSV.</source>
   <translation>A tabela “{name}” não cabe em uma planilha, que comporta 1.048.576 linhas e 32.767 caracteres por célula. Exporte-a como CSV.</translation>
  </message>
  <message>
   <source>{path} is busy: another program is writing to it. Try again when that has finished.</source>
   <translation>{path} está ocupado: outro programa está gravando nele. Tente de novo quando ele terminar.</translation>
  </message>
  <message>
   <source>{path} is damaged and cannot be read. Open a backup of it.</source>
   <translation>{path} está danificado e não pode ser lido. Abra uma cópia de segurança.</translation>
  </message>
  <message>
   <source>The disk that holds {path} is full. What was saved before is safe: free some space and try again.</source>
   <translation>O disco onde está {path} está cheio. O que já foi salvo está seguro: libere espaço e tente de novo.</translation>
  </message>
  <message>
   <source>The disk that holds {path} could not be read or written. What was saved before is safe: check that the disk is connected and has space, and try again.</source>
   <translation>Não foi possível ler ou gravar no disco onde está {path}. O que já foi salvo está seguro: verifique se o disco está conectado e tem espaço, e tente de novo.</translation>
  </message>
  <message>
   <source>{path} is read-only. To change it, open a copy in your own folder.</source>
   <translation>{path} é somente leitura. Para alterá-lo, abra uma cópia em uma pasta sua.</translation>
  </message>
  <message>
   <source>{path} cannot be opened. Check that you may write to its folder.</source>
   <translation>Não é possível abrir {path}. Verifique se você tem permissão para gravar na pasta.</translation>
  </message>
  <message>
   <source>{path} holds several debates. Choose one file.</source>
   <translation>{path} contém vários debates. Escolha um só arquivo.</translation>
  </message>
  <message>
   <source>This JSON file is neither an AIF map nor CDCP.</source>
   <translation>Este arquivo JSON não é um mapa AIF nem CDCP.</translation>
  </message>
  <message>
   <source>The id “{name}” is used twice.</source>
   <translation>O id “{name}” é usado duas vezes.</translation>
  </message>
  <message>
   <source>The map has no list of “{name}”.</source>
   <translation>O mapa não tem a lista “{name}”.</translation>
  </message>
  <message>
   <source>Item {n} of “{name}” has no “{field}”.</source>
   <translation>O item {n} de “{name}” não tem “{field}”.</translation>
  </message>
  <message>
   <source>Locutions that are annotators' copies or reported speech were left out: {n}.</source>
   <translation>Locuções ignoradas por serem cópias de anotadores ou discurso relatado: {n}.</translation>
  </message>
  <message>
   <source>Nodes of a type that AIF does not have were left out: {n}.</source>
   <translation>Nós ignorados por serem de um tipo que o AIF não tem: {n}.</translation>
  </message>
  <message>
   <source>Edges that lead to no node of the map were left out: {n}.</source>
   <translation>Arestas ignoradas por não levarem a nenhum nó do mapa: {n}.</translation>
  </message>
  <message>
   <source>Propositions that no locution puts forward: {n}. They keep their links, but have no place in the text, and utterances without a proposition count as not annotated.</source>
   <translation>Proposições que nenhuma locução apresenta: {n}. Elas mantêm suas ligações, mas não têm posição no texto, e as falas sem proposição contam como não anotadas.</translation>
  </message>
  <message>
   <source>“{text}” is put forward by {n} locutions. It is marked in the first.</source>
   <translation>“{text}” aparece em {n} locuções. A marcação fica na primeira.</translation>
  </message>
  <message>
   <source>The link {name} leads from a proposition to itself.</source>
   <translation>A ligação {name} vai de uma proposição a ela mesma.</translation>
  </message>
  <message>
   <source>{name} is tied to no text, so it has no place in the document.</source>
   <translation>{name} não se vincula a nenhum texto, por isso não tem posição no documento.</translation>
  </message>
  <message>
   <source>This XML file is not an arggraph.</source>
   <translation>Este arquivo XML não é um arggraph.</translation>
  </message>
  <message>
   <source>{name} reaches outside its utterance. It was cut to fit.</source>
   <translation>{name} ultrapassa os limites da fala. Foi cortado para caber.</translation>
  </message>
  <message>
   <source>{name} lies outside every utterance. It was left out.</source>
   <translation>{name} está fora de todas as falas. Foi ignorado.</translation>
  </message>
  <message>
   <source>“{text}” is not a brat annotation.</source>
   <translation>“{text}” não é uma anotação do brat.</translation>
  </message>
  <message>
   <source>Notes, events and attributes that gold has no place for were left out: {n}.</source>
   <translation>Notas, eventos e atributos ignorados por não terem lugar na referência: {n}.</translation>
  </message>
  <message>
   <source>The .ann file marks nothing, so the text counts as not annotated.</source>
   <translation>O arquivo .ann não marca nada, por isso o texto conta como não anotado.</translation>
  </message>
  <message>
   <source>{name} runs past the end of the text. It was cut to fit.</source>
   <translation>{name} passa do fim do texto. Foi cortado para caber.</translation>
  </message>
  <message>
   <source>{name} covers no text. It was left out.</source>
   <translation>{name} não cobre nenhum texto. Foi ignorado.</translation>
  </message>
  <message>
   <source>{name} covers “{text}”, but the file quotes it as “{quotation}”.</source>
   <translation>{name} cobre “{text}”, mas o arquivo o cita como “{quotation}”.</translation>
  </message>
  <message>
   <source>{name} is made of parts with different labels. It has the label of the first.</source>
   <translation>{name} é formado por partes com rótulos diferentes. Ficou com o da primeira.</translation>
  </message>
  <message>
   <source>{name} ends inside a word. The text may have been edited since.</source>
   <translation>{name} termina no meio de uma palavra. O texto pode ter sido editado depois.</translation>
  </message>
  <message>
   <source>“prop_offsets” and “prop_labels” must give two offsets and a label per proposition.</source>
   <translation>“prop_offsets” e “prop_labels” devem dar duas posições e um rótulo por proposição.</translation>
  </message>
  <message>
   <source>“{field}” must list links as [[first, last], target].</source>
   <translation>“{field}” deve listar as ligações como [[primeira, última], alvo].</translation>
  </message>
  <message>
   <source>The file is damaged, or from a newer release. Move it away to import {name} without it.</source>
   <translation>O arquivo está danificado ou é de uma versão mais nova. Tire-o da pasta para importar {name} sem ele.</translation>
  </message>
  <message>
   <source>{name} ends at token {last}, but the utterance ends at token {end}. It was cut to fit.</source>
   <translation>{name} termina no token {last}, mas a fala termina no token {end}. Foi cortado para caber.</translation>
  </message>
  <message>
   <source>{name} starts at token {first}. It was cut to start with the utterance.</source>
   <translation>{name} começa no token {first}. Foi cortado para começar com a fala.</translation>
  </message>
  <message>
   <source>{name} covers no text: it runs from token {first} to {last}, and the utterance ends at token {end}. It was left out.</source>
   <translation>{name} não cobre nenhum texto: vai do token {first} ao {last}, e a fala termina no token {end}. Foi ignorado.</translation>
  </message>
  <message>
   <source>No-break spaces were counted as spaces here, which makes the spans fit.</source>
   <translation>Aqui os espaços inseparáveis foram contados como espaços, o que faz os trechos se encaixarem.</translation>
  </message>
  <message>
   <source>Utterances whose label cells are all blank count as not annotated, and are not scored: {n}.</source>
   <translation>Falas com todas as células de rótulo em branco contam como não anotadas e não são avaliadas: {n}.</translation>
  </message>
  <message>
   <source>The spans of this file end one token late throughout, so their ends were read as exclusive.</source>
   <translation>Todos os trechos deste arquivo terminam um token depois, por isso o fim foi lido como exclusivo.</translation>
  </message>
  <message>
   <source>Utterance {n} occurs twice.</source>
   <translation>A fala {n} aparece duas vezes.</translation>
  </message>
  <message>
   <source>“{text}” is not an utterance number.</source>
   <translation>“{text}” não é um número de fala.</translation>
  </message>
  <message>
   <source>The row ends before the column “{column}”.</source>
   <translation>A linha termina antes da coluna “{column}”.</translation>
  </message>
  <message>
   <source>The column “{column}” holds “{text}”, not a list such as [('claim_1', 0, 5)].</source>
   <translation>A coluna “{column}” contém “{text}”, e não uma lista como [('claim_1', 0, 5)].</translation>
  </message>
  <message>
   <source>“{name}” names none of the four labels.</source>
   <translation>“{name}” não indica nenhum dos quatro rótulos.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} is one of three rows without speakers that open several tables alike, and seem to be examples from a blank form. It was left open.</source>
   <translation>A ligação de {source} para {target} é uma das três linhas sem falantes que abrem várias tabelas do mesmo modo e parecem exemplos de um formulário em branco. Ficou em aberto.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} lacks an utterance at one end.</source>
   <translation>Falta uma fala em uma das pontas da ligação de {source} para {target}.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} names “{named}”, but utterance {n} is by “{speaker}”.</source>
   <translation>A ligação de {source} para {target} indica “{named}”, mas a fala {n} é de “{speaker}”.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} is in utterance “{number}”, which the debate does not have.</source>
   <translation>A ligação de {source} para {target} está na fala “{number}”, que o debate não tem.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} is open: no span here is named “{name}”.</source>
   <translation>A ligação de {source} para {target} está em aberto: nenhum trecho aqui se chama “{name}”.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} is open: {n} spans here answer to “{name}”.</source>
   <translation>A ligação de {source} para {target} está em aberto: {n} trechos aqui podem ser “{name}”.</translation>
  </message>
  <message>
   <source>The table has no column “{column}”.</source>
   <translation>A tabela não tem a coluna “{column}”.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} has no type.</source>
   <translation>A ligação de {source} para {target} não tem tipo.</translation>
  </message>
  <message>
   <source>A link names {source} as both its source and its target.</source>
   <translation>Uma ligação indica {source} como origem e como alvo.</translation>
  </message>
  <message>
   <source>Rows of the {level} table that hold no link were passed over: {n}.</source>
   <translation>Linhas da tabela {level} ignoradas por não conterem ligação: {n}.</translation>
  </message>
  <message>
   <source>The {level} table counts utterances from 1, and the debate from 0. Its numbers were lowered by one, which makes {after} of its {n} links fit instead of {before}.</source>
   <translation>A tabela {level} numera as falas a partir de 1, e o debate, a partir de 0. Os números foram reduzidos em um, e assim {after} das {n} ligações se encaixam, em vez de {before}.</translation>
  </message>
  <message>
   <source>The label “{label}” of {debate} cannot name a column of a DEBISS table. Export it as brat.</source>
   <translation>O rótulo “{label}” de {debate} não pode nomear uma coluna de uma tabela do DEBISS. Exporte como brat.</translation>
  </message>
  <message>
   <source>Only one sheet of the workbook was read. Others like it: {n}.</source>
   <translation>Só uma planilha da pasta de trabalho foi lida. Outras semelhantes: {n}.</translation>
  </message>
  <message>
   <source>Tribuna reads only these kinds of file: {kinds}.</source>
   <translation>O Tribuna só lê estes tipos de arquivo: {kinds}.</translation>
  </message>
  <message>
   <source>This table holds only relations. Keep it with its debate, as in debate3_argument_data.csv and micro/debate3_micro_data.csv.</source>
   <translation>Esta tabela só contém relações. Mantenha-a junto do debate, como em debate3_argument_data.csv e micro/debate3_micro_data.csv.</translation>
  </message>
  <message>
   <source>No column of text was found. Name it “text” or “transcription” in a header row.</source>
   <translation>Nenhuma coluna de texto foi encontrada. Dê a ela o nome “text” ou “transcription” na linha de cabeçalho.</translation>
  </message>
  <message>
   <source>The file holds no text.</source>
   <translation>O arquivo não contém texto.</translation>
  </message>
  <message>
   <source>The file is over the limit of {n} utterances or spans.</source>
   <translation>O arquivo excede o limite de {n} falas ou trechos.</translation>
  </message>
  <message>
   <source>Utterance {n} is over the limit of {limit} characters. Split it into turns.</source>
   <translation>A fala {n} excede o limite de {limit} caracteres. Divida-a em turnos.</translation>
  </message>
  <message>
   <source>This workbook has a password or an old format. Save it as .xlsx or CSV.</source>
   <translation>Esta pasta de trabalho tem senha ou formato antigo. Salve-a como .xlsx ou CSV.</translation>
  </message>
  <message>
   <source>A quotation mark is misplaced or never closed, or the file is cut short.</source>
   <translation>Há aspas fora do lugar ou não fechadas, ou o arquivo está incompleto.</translation>
  </message>
  <message>
   <source>The table is over the limit of {limit} rows.</source>
   <translation>A tabela excede o limite de {limit} linhas.</translation>
  </message>
  <message>
   <source>This is not an .xlsx workbook, or it is damaged.</source>
   <translation>Esta não é uma pasta de trabalho .xlsx, ou está danificada.</translation>
  </message>
  <message>
   <source>Unpacked, the file is over the limit of {limit} MB.</source>
   <translation>Descompactado, o arquivo excede o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>The link from {source} to {target} is written more than once. It was kept once.</source>
   <translation>A ligação de {source} para {target} aparece mais de uma vez. Só uma foi mantida.</translation>
  </message>
  <message>
   <source>The link {name} lacks its type or an end, or names an end that is not in the file.</source>
   <translation>A ligação {name} está sem o tipo ou uma das pontas, ou indica uma ponta que não está no arquivo.</translation>
  </message>
  <message>
   <source>It has no speakers. Import it by itself if it is a transcript.</source>
   <translation>Não tem falantes. Se for uma transcrição, importe-a separadamente.</translation>
  </message>
  <message>
   <source>No debate was found in {path}.</source>
   <translation>Nenhum debate foi encontrado em {path}.</translation>
  </message>
  <message>
   <source>{n} file was passed over:</source>
   <translation>{n} arquivo foi ignorado:</translation>
  </message>
  <message>
   <source>{n} files were passed over:</source>
   <translation>{n} arquivos foram ignorados:</translation>
  </message>
  <message>
   <source>Reading files</source>
   <translation>Lendo os arquivos</translation>
  </message>
  <message>
   <source>…and {n} more file.</source>
   <translation>…e mais {n} arquivo.</translation>
  </message>
  <message>
   <source>…and {n} more files.</source>
   <translation>…e mais {n} arquivos.</translation>
  </message>
  <message>
   <source>The files were changed after Tribuna exported them, so the gold was read from them alone, without what their format cannot hold.</source>
   <translation>Os arquivos foram alterados depois de exportados pelo Tribuna, por isso a referência foi lida só deles, sem o que o formato não comporta.</translation>
  </message>
  <message>
   <source>There is no file or folder at {path}.</source>
   <translation>Não há arquivo nem pasta em {path}.</translation>
  </message>
  <message>
   <source>Cannot write a temporary file: {cause}.</source>
   <translation>Não é possível gravar um arquivo temporário: {cause}.</translation>
  </message>
  <message>
   <source>The offsets count other line ends, accents or a byte order mark than the text file has. The text was read as they count it.</source>
   <translation>As posições contam quebras de linha, acentos ou marca de ordem de bytes de modo diferente do arquivo de texto. O texto foi lido como elas o contam.</translation>
  </message>
  <message>
   <source>Its text, {name}, is not in the same folder.</source>
   <translation>O texto correspondente, {name}, não está na mesma pasta.</translation>
  </message>
  <message>
   <source>The times of this subtitle cannot be read.</source>
   <translation>Não é possível ler os tempos desta legenda.</translation>
  </message>
  <message>
   <source>The file holds no subtitles.</source>
   <translation>O arquivo não contém legendas.</translation>
  </message>
  <message>
   <source>The table is over the limit of {limit} columns.</source>
   <translation>A tabela excede o limite de {limit} colunas.</translation>
  </message>
  <message>
   <source>Two columns are named “{name}”.</source>
   <translation>Duas colunas se chamam “{name}”.</translation>
  </message>
  <message>
   <source>The row has more cells than the header: “{text}” is left over. Put quotation marks around a text that holds the separator.</source>
   <translation>A linha tem mais células que o cabeçalho: sobra “{text}”. Ponha entre aspas o texto que contém o separador.</translation>
  </message>
  <message>
   <source>{file}: {cause}</source>
   <translation>{file}: {cause}</translation>
  </message>
  <message>
   <source>{file}, line {line}: {cause}</source>
   <translation>{file}, linha {line}: {cause}</translation>
  </message>
  <message>
   <source>{file}, row {row}: {cause}</source>
   <translation>{file}, linha {row}: {cause}</translation>
  </message>
  <message>
   <source>This is not an ordinary file.</source>
   <translation>Este não é um arquivo comum.</translation>
  </message>
  <message>
   <source>The file is over the limit of {limit} MB.</source>
   <translation>O arquivo excede o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>The file is over the limit of {limit} lines.</source>
   <translation>O arquivo excede o limite de {limit} linhas.</translation>
  </message>
  <message>
   <source>The file is damaged or cut short.</source>
   <translation>O arquivo está danificado ou incompleto.</translation>
  </message>
  <message>
   <source>This is not a text file: line {line} holds a zero byte.</source>
   <translation>Este não é um arquivo de texto: a linha {line} contém um byte nulo.</translation>
  </message>
  <message>
   <source>This is not valid JSON, or the file is cut short.</source>
   <translation>Este não é um JSON válido, ou o arquivo está incompleto.</translation>
  </message>
  <message>
   <source>The file declares XML entities, which are not read.</source>
   <translation>O arquivo declara entidades XML, que não são lidas.</translation>
  </message>
  <message>
   <source>This is not valid XML, or the file is cut short.</source>
   <translation>Este não é um XML válido, ou o arquivo está incompleto.</translation>
  </message>
  <message>
   <source>The file is nested over the limit of {n} levels.</source>
   <translation>O arquivo excede o limite de {n} níveis de aninhamento.</translation>
  </message>
  <message>
   <source>{path} exists, and is not an unchanged export of Tribuna's. Choose another folder, so that it is not lost.</source>
   <translation>{path} já existe e não é uma exportação inalterada do Tribuna. Escolha outra pasta, para não perdê-lo.</translation>
  </message>
  <message>
   <source>The project has no gold layer named “{name}”.</source>
   <translation>O projeto não tem uma camada chamada “{name}”.</translation>
  </message>
  <message>
   <source>There are no predictions. Each line should be like {line}</source>
   <translation>Não há predições. Cada linha deve ser como {line}</translation>
  </message>
  <message>
   <source>This is not a prediction. Each line should be like {line}</source>
   <translation>Isto não é uma predição. Cada linha deve ser como {line}</translation>
  </message>
  <message>
   <source>The JSON is faulty or cut short near: {near}</source>
   <translation>O JSON tem defeito ou está incompleto perto de: {near}</translation>
  </message>
  <message>
   <source>“{key}” is missing. Each line should be like {line}</source>
   <translation>Falta “{key}”. Cada linha deve ser como {line}</translation>
  </message>
  <message>
   <source>“utterance” must be a whole number, not {value}.</source>
   <translation>“utterance” deve ser um número inteiro, e não {value}.</translation>
  </message>
  <message>
   <source>“status” must be one of: {names}.</source>
   <translation>“status” deve ser um destes: {names}.</translation>
  </message>
  <message>
   <source>{path} was saved by a newer release of Tribuna. Update Tribuna to open it.</source>
   <translation>{path} foi salvo por uma versão mais nova do Tribuna. Atualize o Tribuna para abri-lo.</translation>
  </message>
  <message>
   <source>{path} is a folder, not a project file.</source>
   <translation>{path} é uma pasta, e não um arquivo de projeto.</translation>
  </message>
  <message>
   <source>There is no project at {path}.</source>
   <translation>Não há projeto em {path}.</translation>
  </message>
  <message>
   <source>That question is no longer in the project.</source>
   <translation>Essa questão não está mais no projeto.</translation>
  </message>
  <message>
   <source>Participant “{name}” is listed twice, but each may rate only one dialogue.</source>
   <translation>O participante “{name}” aparece duas vezes, mas cada um só pode avaliar um diálogo.</translation>
  </message>
  <message>
   <source>The table has no ratings under its header.</source>
   <translation>A tabela não tem avaliações abaixo do cabeçalho.</translation>
  </message>
  <message>
   <source>The ratings lack these columns: {names}.</source>
   <translation>Faltam estas colunas nas avaliações: {names}.</translation>
  </message>
  <message>
   <source>The row does not have one cell per column.</source>
   <translation>A linha não tem uma célula por coluna.</translation>
  </message>
  <message>
   <source>The row names no participant.</source>
   <translation>A linha não indica o participante.</translation>
  </message>
  <message>
   <source>The condition is “{value}”, but it must be “agent” or “human”.</source>
   <translation>A condição é “{value}”, mas deve ser “agent” ou “human”.</translation>
  </message>
  <message>
   <source>The row has no rating.</source>
   <translation>A linha não tem avaliação.</translation>
  </message>
  <message>
   <source>{column} is “{value}”, but a rating is a whole number from 1 to 5.</source>
   <translation>{column} é “{value}”, mas uma avaliação é um número inteiro de 1 a 5.</translation>
  </message>
  <message>
   <source>This run is going now, here or in another program. Stop it first.</source>
   <translation>Esta execução está em andamento, aqui ou em outro programa. Pare-a primeiro.</translation>
  </message>
  <message>
   <source>A run needs a name.</source>
   <translation>A execução precisa de um nome.</translation>
  </message>
  <message>
   <source>The project already has a run named “{name}”. Choose another.</source>
   <translation>O projeto já tem uma execução chamada “{name}”. Escolha outro nome.</translation>
  </message>
  <message>
   <source>A made-up, model-labelled debate: for learning, not for measuring.</source>
   <translation>Um debate fictício, rotulado por modelo: serve para aprender, não para medir.</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <translation>Desenhando…</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Fechar</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>OK</source>
   <translation>OK</translation>
  </message>
  <message>
   <source>✓ in</source>
   <translation>✓ de pé</translation>
  </message>
  <message>
   <source>✗ out</source>
   <translation>✗ caiu</translation>
  </message>
  <message>
   <source>answers {number}</source>
   <translation>responde a {number}</translation>
  </message>
  <message>
   <source>topic switch</source>
   <translation>mudança de assunto</translation>
  </message>
  <message>
   <source>Not spoken: the reason comes unasked.</source>
   <translation>Não foi dito: a razão vem sem ser pedida.</translation>
  </message>
  <message>
   <source>Add a human dialogue</source>
   <translation>Adicionar um diálogo humano</translation>
  </message>
  <message>
   <source>(no name)</source>
   <translation>(sem nome)</translation>
  </message>
  <message>
   <source>Speaker shown as Alice</source>
   <translation>Falante exibido como Alice</translation>
  </message>
  <message>
   <source>Speaker shown as Bob</source>
   <translation>Falante exibido como Bob</translation>
  </message>
  <message>
   <source>From utterance</source>
   <translation>Da fala</translation>
  </message>
  <message>
   <source>To utterance</source>
   <translation>Até a fala</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Prévia</translation>
  </message>
  <message>
   <source>Taken from {debate}. What other speakers say is left out. To use another conversation, import its transcript and choose it first.</source>
   <translation>Extraído de {debate}. O que os outros falantes dizem fica de fora. Para usar outra conversa, importe a transcrição e selecione-a primeiro.</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Adicionar</translation>
  </message>
  <message>
   <source>Rate a dialogue</source>
   <translation>Avaliar um diálogo</translation>
  </message>
  <message>
   <source>Read the whole dialogue. Then rate each statement, from 1 (I completely disagree) to 5 (I completely agree).</source>
   <translation>Leia o diálogo inteiro. Depois avalie cada enunciado, de 1 (discordo totalmente) a 5 (concordo totalmente).</translation>
  </message>
  <message>
   <source>Hand in</source>
   <translation>Entregar</translation>
  </message>
  <message>
   <source>Agent against agent</source>
   <translation>Agente contra agente</translation>
  </message>
  <message>
   <source>I am Alice, for the claim</source>
   <translation>Sou Alice, a favor da tese</translation>
  </message>
  <message>
   <source>I am Bob, against the claim</source>
   <translation>Sou Bob, contra a tese</translation>
  </message>
  <message>
   <source>Players</source>
   <translation>Jogadores</translation>
  </message>
  <message>
   <source>The same seed gives the same dialogue.</source>
   <translation>A mesma semente dá o mesmo diálogo.</translation>
  </message>
  <message>
   <source>Move limit</source>
   <translation>Limite de lances</translation>
  </message>
  <message>
   <source>Play stops after this many moves.</source>
   <translation>O jogo para depois deste número de lances.</translation>
  </message>
  <message>
   <source>no limit</source>
   <translation>sem limite</translation>
  </message>
  <message>
   <source>Components per turn</source>
   <translation>Componentes por turno</translation>
  </message>
  <message>
   <source>Above 1, an agent gives its reasons before it is asked for them.</source>
   <translation>Acima de 1, o agente dá suas razões antes que sejam pedidas.</translation>
  </message>
  <message>
   <source>Counter the claim</source>
   <translation>Rebater a tese</translation>
  </message>
  <message>
   <source>Bob may meet the opening claim with a counterargument, not only ask why.</source>
   <translation>Bob pode responder à tese com um contra-argumento, e não só perguntar por quê.</translation>
  </message>
  <message>
   <source>Stand-alone wording</source>
   <translation>Redação autônoma</translation>
  </message>
  <message>
   <source>Word it so that it can be understood on its own. The dialogue speaks this wording; the transcript and the span's extent stay as they are.</source>
   <translation>Redija de modo que se entenda fora do contexto. O diálogo usa esta redação; a transcrição e os limites do trecho ficam como estão.</translation>
  </message>
  <message>
   <source>Use the original</source>
   <translation>Usar o original</translation>
  </message>
  <message>
   <source>List</source>
   <translation>Lista</translation>
  </message>
  <message>
   <source>From run</source>
   <translation>Da execução</translation>
  </message>
  <message>
   <source>To run</source>
   <translation>Para a execução</translation>
  </message>
  <message>
   <source>Tag</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Busca</translation>
  </message>
  <message>
   <source>Search gold, quotes and notes…</source>
   <translation>Buscar em trechos, citações e notas…</translation>
  </message>
  <message>
   <source>to</source>
   <translation>para</translation>
  </message>
  <message>
   <source>Clear filters</source>
   <translation>Limpar filtros</translation>
  </message>
  <message>
   <source>Runs: {n} of {total}</source>
   <translation>Execuções: {n} de {total}</translation>
  </message>
  <message>
   <source>All runs</source>
   <translation>Todas as execuções</translation>
  </message>
  <message>
   <source>Star as an example for the report (4)</source>
   <translation>Destacar como exemplo para o relatório (4)</translation>
  </message>
  <message>
   <source>Note…</source>
   <translation>Nota…</translation>
  </message>
  <message>
   <source>Tags, separated by commas</source>
   <translation>Etiquetas, separadas por vírgula</translation>
  </message>
  <message>
   <source>Tags…</source>
   <translation>Etiquetas…</translation>
  </message>
  <message>
   <source>This gold span and quote are about different words, so each has its own verdict.</source>
   <translation>Este trecho e esta citação tratam de palavras diferentes, por isso cada um tem seu veredito.</translation>
  </message>
  <message>
   <source>Requests</source>
   <translation>Requisições</translation>
  </message>
  <message>
   <source>No request was sent for this yet.</source>
   <translation>Ainda não foi enviada nenhuma requisição para isto.</translation>
  </message>
  <message>
   <source>Raw reply</source>
   <translation>Resposta bruta</translation>
  </message>
  <message>
   <source>The reply was cut off.</source>
   <translation>A resposta foi cortada.</translation>
  </message>
  <message>
   <source>Prompt</source>
   <translation>Prompt</translation>
  </message>
  <message>
   <source>{prompt} prompt tokens, {answer} answer tokens</source>
   <translation>{prompt} tokens de prompt, {answer} de resposta</translation>
  </message>
  <message>
   <source>from the cache</source>
   <translation>do cache</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nome</translation>
  </message>
  <message>
   <source>Type part of the name…</source>
   <translation>Digite parte do nome…</translation>
  </message>
  <message>
   <source>Go</source>
   <translation>Ir</translation>
  </message>
  <message>
   <source>Drift</source>
   <translation>Deslocamento</translation>
  </message>
  <message>
   <source>Past the end</source>
   <translation>Além do fim</translation>
  </message>
  <message>
   <source>Quotation differs</source>
   <translation>Citação diferente</translation>
  </message>
  <message>
   <source>No claim</source>
   <translation>Sem afirmação</translation>
  </message>
  <message>
   <source>Odd speaker</source>
   <translation>Falante estranho</translation>
  </message>
  <message>
   <source>Link to no span</source>
   <translation>Ligação sem trecho</translation>
  </message>
  <message>
   <source>Ambiguous link</source>
   <translation>Ligação ambígua</translation>
  </message>
  <message>
   <source>Link to itself</source>
   <translation>Ligação a si mesmo</translation>
  </message>
  <message>
   <source>Link without a type</source>
   <translation>Ligação sem tipo</translation>
  </message>
  <message>
   <source>Link's speaker</source>
   <translation>Falante da ligação</translation>
  </message>
  <message>
   <source>Example row</source>
   <translation>Linha de exemplo</translation>
  </message>
  <message>
   <source>No place in the text</source>
   <translation>Sem posição no texto</translation>
  </message>
  <message>
   <source>Repaired</source>
   <translation>Reparado</translation>
  </message>
  <message>
   <source>Correct…</source>
   <translation>Corrigir…</translation>
  </message>
  <message>
   <source>Settle in Map</source>
   <translation>Resolver no Mapa</translation>
  </message>
  <message>
   <source>All debates</source>
   <translation>Todos os debates</translation>
  </message>
  <message>
   <source>Debates to audit</source>
   <translation>Debates a auditar</translation>
  </message>
  <message>
   <source>Kind of entry</source>
   <translation>Tipo de ocorrência</translation>
  </message>
  <message>
   <source>Audit entries</source>
   <translation>Ocorrências da auditoria</translation>
  </message>
  <message>
   <source>The chosen entry</source>
   <translation>A ocorrência escolhida</translation>
  </message>
  <message>
   <source>Mark as checked</source>
   <translation>Marcar como conferida</translation>
  </message>
  <message>
   <source>Auditing…</source>
   <translation>Auditando…</translation>
  </message>
  <message>
   <source>All kinds ({n})</source>
   <translation>Todos ({n})</translation>
  </message>
  <message>
   <source>Place</source>
   <translation>Local</translation>
  </message>
  <message>
   <source>Choose an entry to read it and go to its place.</source>
   <translation>Escolha uma ocorrência para lê-la e ir até o local.</translation>
  </message>
  <message>
   <source>The audit finds nothing doubtful in this gold.</source>
   <translation>A auditoria não encontra nada duvidoso nesta referência.</translation>
  </message>
  <message>
   <source>Get DEBISS-Arg</source>
   <translation>Obter o DEBISS-Arg</translation>
  </message>
  <message>
   <source>Also get debate 12, which was published after the paper</source>
   <translation>Obter também o debate 12, publicado depois do artigo</translation>
  </message>
  <message>
   <source>The AINDA project, Federal University of Campina Grande. Please cite: Pereira, Gomes and Campelo (2025), “{paper}”.</source>
   <translation>Projeto AINDA, Universidade Federal de Campina Grande. Cite: Pereira, Gomes e Campelo (2025), “{paper}”.</translation>
  </message>
  <message>
   <source>Free for research. For any other use, ask its makers.</source>
   <translation>Livre para pesquisa. Para outros usos, consulte os autores.</translation>
  </message>
  <message>
   <source>Made by</source>
   <translation>Autoria</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>Termos de uso</translation>
  </message>
  <message>
   <source>Repository</source>
   <translation>Repositório</translation>
  </message>
  <message>
   <source>Commit</source>
   <translation>Commit</translation>
  </message>
  <message>
   <source>Goes into</source>
   <translation>Destino</translation>
  </message>
  <message>
   <source>Nine debates among students, in Brazilian Portuguese, with their arguments, premises, evidence, claims and relations.</source>
   <translation>Nove debates entre estudantes, em português brasileiro, com seus argumentos, premissas, evidências, afirmações e relações.</translation>
  </message>
  <message>
   <source>The files, under 1 MB in all, come from {host}, and each is checked against its checksum. None of your texts is sent.</source>
   <translation>Os arquivos, com menos de 1 MB no total, vêm de {host}, e cada um é conferido pela soma de verificação. Nenhum texto seu é enviado.</translation>
  </message>
  <message>
   <source>Debate details</source>
   <translation>Detalhes do debate</translation>
  </message>
  <message>
   <source>Topic</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>New name for {speaker}</source>
   <translation>Novo nome para {speaker}</translation>
  </message>
  <message>
   <source>Fill in the likely names</source>
   <translation>Preencher com os nomes prováveis</translation>
  </message>
  <message>
   <source>New runs tell the model the topic and the language.</source>
   <translation>As novas execuções informam ao modelo o tema e o idioma.</translation>
  </message>
  <message>
   <source>To merge spellings, give them the same name.</source>
   <translation>Para unificar grafias, dê a elas o mesmo nome.</translation>
  </message>
  <message>
   <source>History of {debate}</source>
   <translation>Histórico de {debate}</translation>
  </message>
  <message>
   <source>Versions</source>
   <translation>Versões</translation>
  </message>
  <message>
   <source>What this version changed</source>
   <translation>O que esta versão alterou</translation>
  </message>
  <message>
   <source>Restoring brings back the text, the speakers and the layer “{layer}” as they were in that version. It adds a version, so nothing is lost.</source>
   <translation>Restaurar traz de volta o texto, os falantes e a camada “{layer}” como estavam naquela versão. Isso cria uma nova versão, e nada se perde.</translation>
  </message>
  <message>
   <source>Restore this version</source>
   <translation>Restaurar esta versão</translation>
  </message>
  <message>
   <source>Version</source>
   <translation>Versão</translation>
  </message>
  <message>
   <source>Change</source>
   <translation>Alteração</translation>
  </message>
  <message>
   <source>By</source>
   <translation>Por</translation>
  </message>
  <message>
   <source>When</source>
   <translation>Quando</translation>
  </message>
  <message>
   <source>Gold layers</source>
   <translation>Camadas de anotação</translation>
  </message>
  <message>
   <source>Edit this layer</source>
   <translation>Editar esta camada</translation>
  </message>
  <message>
   <source>Make it the reference…</source>
   <translation>Tornar principal…</translation>
  </message>
  <message>
   <source>Each annotator has a layer. Runs are scored against the reference, and so is every other layer: its score is the agreement between the two annotators.</source>
   <translation>Cada anotador tem uma camada. As execuções são avaliadas com a camada principal, assim como as outras camadas: o resultado de cada uma é a concordância entre os dois anotadores.</translation>
  </message>
  <message>
   <source>New layer…</source>
   <translation>Nova camada…</translation>
  </message>
  <message>
   <source>Import a layer…</source>
   <translation>Importar camada…</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>Principal</translation>
  </message>
  <message>
   <source>Edits go here</source>
   <translation>Em edição</translation>
  </message>
  <message>
   <source>Stays: it was placed by hand</source>
   <translation>Fica: foi posicionado à mão</translation>
  </message>
  <message>
   <source>Stays: it could not be carried over</source>
   <translation>Fica: não pôde ser transposto</translation>
  </message>
  <message>
   <source>Re-anchor {debate}</source>
   <translation>Reancorar {debate}</translation>
  </message>
  <message>
   <source>Spans that move</source>
   <translation>Trechos que mudam de lugar</translation>
  </message>
  <message>
   <source>As marked in the earlier text</source>
   <translation>Como marcado no texto anterior</translation>
  </message>
  <message>
   <source>Now</source>
   <translation>Agora</translation>
  </message>
  <message>
   <source>After re-anchoring</source>
   <translation>Depois de reancorar</translation>
  </message>
  <message>
   <source>Download it from {host}</source>
   <translation>Baixar de {host}</translation>
  </message>
  <message>
   <source>When a transcript is tidied after annotation, its spans drift off their words. Choose the earlier version, on which the gold was made, and each span is carried back onto the words that were marked. The text stays as it is now.</source>
   <translation>Quando uma transcrição é revisada depois da anotação, os trechos saem de suas palavras. Escolha a versão anterior, sobre a qual a referência foi feita, e cada trecho voltará às palavras que foram marcadas. O texto fica como está agora.</translation>
  </message>
  <message>
   <source>Choose the earlier version…</source>
   <translation>Escolher a versão anterior…</translation>
  </message>
  <message>
   <source>Re-anchor</source>
   <translation>Reancorar</translation>
  </message>
  <message>
   <source>Search: {list}</source>
   <translation>Buscar: {list}</translation>
  </message>
  <message>
   <source>Type to narrow the list…</source>
   <translation>Digite para filtrar a lista…</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Escolher…</translation>
  </message>
  <message>
   <source>Label scheme</source>
   <translation>Esquema de rótulos</translation>
  </message>
  <message>
   <source>Scheme name</source>
   <translation>Nome do esquema</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>Rótulos</translation>
  </message>
  <message>
   <source>Language of the texts</source>
   <translation>Idioma dos textos</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>Título</translation>
  </message>
  <message>
   <source>Definition</source>
   <translation>Definição</translation>
  </message>
  <message>
   <source>Colour</source>
   <translation>Cor</translation>
  </message>
  <message>
   <source>Its spans contain those of the other labels</source>
   <translation>Seus trechos contêm os dos outros rótulos</translation>
  </message>
  <message>
   <source>New runs give the model these definitions, in the debate's language. Runs made before a label was added have no answer for it, and so no score over all labels.</source>
   <translation>As novas execuções dão ao modelo estas definições, no idioma do debate. As execuções anteriores à inclusão de um rótulo não têm resposta para ele e, portanto, não têm resultado em “Todos os rótulos”.</translation>
  </message>
  <message>
   <source>Add…</source>
   <translation>Adicionar…</translation>
  </message>
  <message>
   <source>Add a label</source>
   <translation>Adicionar um rótulo</translation>
  </message>
  <message>
   <source>Name of the new label</source>
   <translation>Nome do novo rótulo</translation>
  </message>
  <message>
   <source>Span details</source>
   <translation>Detalhes do trecho</translation>
  </message>
  <message>
   <source>Subtype</source>
   <translation>Subtipo</translation>
  </message>
  <message>
   <source>A stand-alone wording is for words that would not read as a statement on their own. Maps, questions and dialogues use it; scores never do.</source>
   <translation>A redação autônoma serve para palavras que, isoladas, não formariam um enunciado. Mapas, questões e diálogos a usam; os resultados, nunca.</translation>
  </message>
  <message>
   <source>Spans move along with their words, in every layer. Runs keep their answers, and are marked as made on the earlier text.</source>
   <translation>Os trechos acompanham suas palavras, em todas as camadas. As execuções mantêm as respostas e ficam marcadas como feitas sobre o texto anterior.</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>Reduzir</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>Ampliar</translation>
  </message>
  <message>
   <source>Fit</source>
   <translation>Ajustar</translation>
  </message>
  <message>
   <source>Show the whole graph</source>
   <translation>Mostrar o grafo inteiro</translation>
  </message>
  <message>
   <source>Answers</source>
   <translation>Respostas</translation>
  </message>
  <message>
   <source>No run has answered this question.</source>
   <translation>Nenhuma execução respondeu a esta questão.</translation>
  </message>
  <message>
   <source>Raw reply of {run}</source>
   <translation>Resposta bruta de {run}</translation>
  </message>
  <message>
   <source>Prompt…</source>
   <translation>Prompt…</translation>
  </message>
  <message>
   <source>chance</source>
   <translation>acaso</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Contexto</translation>
  </message>
  <message>
   <source>✓ right</source>
   <translation>✓ certa</translation>
  </message>
  <message>
   <source>Show it in the context</source>
   <translation>Ver no contexto</translation>
  </message>
  <message>
   <source>Previous</source>
   <translation>Anterior</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Próximo</translation>
  </message>
  <message>
   <source>Leave the list</source>
   <translation>Sair da lista</translation>
  </message>
  <message>
   <source>Run in this pane</source>
   <translation>Execução deste painel</translation>
  </message>
  <message>
   <source>Hide this run</source>
   <translation>Ocultar esta execução</translation>
  </message>
  <message>
   <source>Quotes not in the utterance</source>
   <translation>Citações que não estão na fala</translation>
  </message>
  <message>
   <source>{tag} not in the utterance: “{quote}”</source>
   <translation>{tag} não está na fala: “{quote}”</translation>
  </message>
  <message>
   <source>No utterance fits this search and filter.</source>
   <translation>Nenhuma fala atende a esta busca e a este filtro.</translation>
  </message>
  <message>
   <source>Choose examples</source>
   <translation>Escolher exemplos</translation>
  </message>
  <message>
   <source>Annotated utterances</source>
   <translation>Falas anotadas</translation>
  </message>
  <message>
   <source>Hold Ctrl to choose several. One with no spans teaches the model to find nothing.</source>
   <translation>Segure Ctrl para escolher várias. Uma fala sem trechos ensina o modelo a não marcar nada.</translation>
  </message>
  <message>
   <source>No utterance of this debate is annotated. Choose another debate.</source>
   <translation>Nenhuma fala deste debate está anotada. Escolha outro debate.</translation>
  </message>
  <message>
   <source>No.</source>
   <translation>Nº</translation>
  </message>
  <message>
   <source>Spans</source>
   <translation>Trechos</translation>
  </message>
  <message>
   <source>Show the model examples</source>
   <translation>Mostrar exemplos ao modelo</translation>
  </message>
  <message>
   <source>Choose from the gold…</source>
   <translation>Escolher da referência…</translation>
  </message>
  <message>
   <source>Draw at random</source>
   <translation>Sortear</translation>
  </message>
  <message>
   <source>An example is never shown for the debate that it comes from. Take them from two debates or more: a debate that is left with none gets those that come with Tribuna.</source>
   <translation>Um exemplo nunca é mostrado para o debate de onde veio. Tire-os de dois debates ou mais: o debate que ficar sem nenhum recebe os que vêm com o Tribuna.</translation>
  </message>
  <message>
   <source>The examples are those that come with Tribuna, until you take some from your own gold.</source>
   <translation>Os exemplos são os que vêm com o Tribuna, até você escolher alguns da sua referência.</translation>
  </message>
  <message>
   <source>Exact prompt</source>
   <translation>Prompt exato</translation>
  </message>
  <message>
   <source>JSON schema</source>
   <translation>Esquema JSON</translation>
  </message>
  <message>
   <source>English</source>
   <translation>Inglês</translation>
  </message>
  <message>
   <source>Portuguese</source>
   <translation>Português</translation>
  </message>
  <message>
   <source>The debate's topic</source>
   <translation>O tema do debate</translation>
  </message>
  <message>
   <source>The speaker</source>
   <translation>O falante</translation>
  </message>
  <message>
   <source>The utterance</source>
   <translation>A fala</translation>
  </message>
  <message>
   <source>The utterance's numbered clauses</source>
   <translation>As orações numeradas da fala</translation>
  </message>
  <message>
   <source>The label's name</source>
   <translation>O nome do rótulo</translation>
  </message>
  <message>
   <source>The label's definition</source>
   <translation>A definição do rótulo</translation>
  </message>
  <message>
   <source>All labels asked for, with their definitions</source>
   <translation>Todos os rótulos pedidos, com as definições</translation>
  </message>
  <message>
   <source>The shape of the answer</source>
   <translation>O formato da resposta</translation>
  </message>
  <message>
   <source>An empty answer</source>
   <translation>Uma resposta vazia</translation>
  </message>
  <message>
   <source>Template</source>
   <translation>Template</translation>
  </message>
  <message>
   <source>Language of the template</source>
   <translation>Idioma do template</translation>
  </message>
  <message>
   <source>Text of the template</source>
   <translation>Texto do template</translation>
  </message>
  <message>
   <source>Insert a field</source>
   <translation>Inserir campo</translation>
  </message>
  <message>
   <source>Each language has its own templates. Definitions come from the label scheme.</source>
   <translation>Cada idioma tem seus templates. As definições vêm do esquema de rótulos.</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>Abas</translation>
  </message>
  <message>
   <source>Match threshold</source>
   <translation>Limiar de acerto</translation>
  </message>
  <message>
   <source>A quote matches if its similarity is above this.</source>
   <translation>Uma citação é um acerto se a similaridade for maior que este valor.</translation>
  </message>
  <message>
   <source>Counting rule</source>
   <translation>Regra de contagem</translation>
  </message>
  <message>
   <source>Strict</source>
   <translation>Estrita</translation>
  </message>
  <message>
   <source>Lenient</source>
   <translation>Branda</translation>
  </message>
  <message>
   <source>Strict: a pair under the threshold is a false positive and a false negative.
Lenient: it is a false positive only.</source>
   <translation>Estrita: um par abaixo do limiar é um falso positivo e um falso negativo.
Branda: é só um falso positivo.</translation>
  </message>
 </context>
</TS>
