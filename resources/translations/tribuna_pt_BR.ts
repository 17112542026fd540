<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
 <context>
  <name>Tribuna</name>
  <message>
   <source>The gold of {names} seems to have drifted from its text, so right answers may be scored as wrong. See the audit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold of {n} debates ({names}) seems to have drifted from their text, so right answers may be scored as wrong. See the audit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path}: a chart is saved as .svg, .pdf or .png.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} (agreement ceiling)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} (baseline)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There are no debates to compare runs on. Import a corpus first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{figure}, errors first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>F1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Precision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recall</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Accuracy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TP</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FP</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 4</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>mean over debates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>pooled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot write {path}: the name must end in {suffixes}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Participants added: {added}. Already in the project: {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project has other ratings by participant “{name}”. Rename the participant in the file, or remove those ratings. Nothing was imported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Too short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote is only part of the gold span.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Too long</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote holds the gold span and more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shifted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote and the gold span overlap only in part.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Split</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One gold span is quoted in several pieces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Several gold spans are quoted as one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wrong label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The words are found, under another label.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reworded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The right passage, but not in the speaker’s words.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Invented</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote is not in the utterance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied example</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote comes from an example in the prompt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spurious</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No gold span is left for this quote.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No quote is left for this gold span.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not asked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first step found no argument, so this label was not asked for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unreadable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No answer could be read from the reply.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drops a negation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A match, but the quote drops a negation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold labels these words “{label}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model labels these words “{label}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tribuna is set to work offline, so it downloads nothing. Turn that off in Settings, or open a copy of the corpus from a folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate} was changed elsewhere since then, and undoing or redoing this edit would overwrite that change. Nothing was altered. Gold ▸ History lists every change.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate} was changed elsewhere in the meantime, so this edit was not saved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore version {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Begin the layer “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This corpus already has a debate named “{name}”. Choose another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The debate as it was imported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Layer “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The text, the spans and the relations stayed as they were.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A layer needs a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A layer's name cannot hold | or @, which signatures use.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project already has a layer named “{name}”. Choose another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename the layer “{old}” to “{new}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reference cannot be deleted. Make another layer the reference first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the layer “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make “{name}” the reference layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re-anchor from {file}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} of {total} spans moves.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} of {total} spans move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} audit entry is settled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} audit entries are settled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} span was placed by hand and stays as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} spans were placed by hand and stay as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} span could not be carried over and stays as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} spans could not be carried over and stay as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label “{label}” cannot be removed: {n} gold span has it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label “{label}” cannot be removed: {n} gold spans have it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Imported {n} debate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Imported {n} debates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That project has no verdicts, notes or tags that are new here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New verdicts: {new}. Same as yours: {agreed}. Different from yours: {disagreed}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate}: {n} marked pair was left out, because its utterance reads differently here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate}: {n} marked pairs were left out, because their utterances read differently here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate}: {n} marked pair was left out, because this project has no such debate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate}: {n} marked pairs were left out, because this project has no such debate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot read {path}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is this project. Choose your colleague’s copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is not a Tribuna project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} exists already. Choose another name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Chance is {chance}. An unreadable reply counts as wrong; a question without a reply is left out. Macro F1 is the mean over the five positions. Intervals are 95%, widened where a document's questions go together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These runs answered different questions, so their figures do not compare directly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where a document has too few components, wrong options are borrowed from other documents, which makes the question easier.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no question set {id}. Sets: {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading the gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project's gold has no support links between components, so there is nothing to ask. Import a corpus that has relations, or draw some in the Map view.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Generating questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project has too few components to give any question four wrong options. Import more documents in the same language, or mark more components.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cap of {cap} questions per task and document applies to: {documents}. These give a seeded sample of their structures.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} question is left out: the project has too few components in its language for four wrong options.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} questions are left out: the project has too few components in their language for four wrong options.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set {id} · seed {seed} · linked premises in chains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set {id} · seed {seed}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All tasks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each gold span or quote that does not match has exactly one cause, given by fixed rules. A near miss counts twice, once for its gold span and once for its quote, so the total is FP + FN under strict counting.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors by cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Meaning</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors by label and cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Causes of errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All unmatched</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Chosen examples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Quoted as “{quote}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adjudicated figures stand beside the original ones and never replace them. “Model is right” makes a quote a TP and removes its FP and FN. “Model is wrong” makes a match a mismatch. “Gold is wrong” leaves the pair out. Pairs without a verdict count as before, so compare adjudicated figures only between runs that were judged equally.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The verdicts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Verdicts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pairs judged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Verdicts per run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean F1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean F1, adjudicated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pooled F1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pooled F1, adjudicated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Original and adjudicated F1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first {shown} of {n}. The table “verdicts” in the export has them all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Quote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Verdict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note and tags</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This would send text to {host}, which you have not agreed to.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To {host}: {n} request, with about {tokens} tokens of prompt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To {host}: up to {n} requests, with about {tokens} tokens of prompts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Offline mode is on, so nothing is sent to {host}. Use a model on this computer, or turn offline mode off in Settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no provider named “{name}”. Providers: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A compatible server needs its address: give it in Settings or --base-url.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{service} needs a key. Enter it in Settings, or set the variable {variable}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This run was made elsewhere, so there is no model to ask.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{model}” is no longer the model that this run began with: its digest was {old} and is now {new}. Start a new run, so that the answers of two models are not mixed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No key is set.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The key is kept until Tribuna is closed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The key comes from the variable {variable}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The key is in this computer's keyring.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The key has a line break or a character that no key has. Copy it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That run is no longer in the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading the stored replies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is a gold layer. Change it in the Gold menu.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give the model as PROVIDER:NAME, such as ollama:llama3.1:8b.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connected, but Ollama has no model yet. Use “Download model…” to get one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connected: {n} model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connected: {n} models.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ollama's library</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project has no debates. Import some first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no baseline named “{name}”. Baselines: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The run or one of its debates was deleted meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot write {path}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A strategy of this project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No strategy is named “{name}”. Strategies: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Precision, recall and F1 per run, debate and label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case and counts of each utterance and label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each gold span with its quote, cause and verdict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many errors each cause explains, per run and label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every verdict and note, with its author</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scores beside the same scores with your verdicts applied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each quote and where it was placed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The transcripts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Links between spans and between utterances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Warnings about the gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Results of the reasoning tasks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redo: {edit}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo: {edit}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold is shown as it was imported, so it cannot be edited. Turn off “Score on the gold as imported” in the Gold menu first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed by every run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Proposed by every run, but not in the gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fixed between two runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Broken between two runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors and matches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not judged yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Judged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In disagreement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Starred for the report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Disagreements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep ours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take theirs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show in Review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Theirs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Our verdict counts until you take theirs. The other one stays on record.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No disagreements. They appear here after File ▸ Merge verdicts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Settle a disagreement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Withdraw the verdict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Star for the report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select a span or a quote that a run was scored on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} of {total} judged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its quote: “{text}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its gold span: “{text}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In disagreement: {others}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tribuna project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge verdicts from a colleague’s copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge verdicts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors by cause and run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Judge in Review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any verdict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge verdicts…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Disagreements…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No runs yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run a model or a baseline. Its errors will be listed here, with their causes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run model…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Working… {done} of {total} debates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any speaker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any tag</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Judged: {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose two different runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tick at least one run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing passes these filters. Clear them to see more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is in this list. Only utterances with gold and an answer are judged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold spans and quotes that do not match: FP + FN under strict counting.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold spans: {gold}. Quotes: {quotes}. Click to open them in Review.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Similarity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CSV, with commas and decimal points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CSV for Excel in Portuguese, with semicolons and decimal commas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One Excel workbook, a sheet for each table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Format</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A report instead…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Exporting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Excel workbook</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These files exist already: {names}. Replace them?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replace</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scored as in the window: a match is above {threshold}, and the counting is {counting}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>strict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>lenient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold is taken as it was imported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something went wrong that Tribuna did not expect. Your project is safe: all work is saved as it is done.

If you report this, please attach {log}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As the system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Light</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Theme</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blind mode is on: runs are shown as letters. Exports still name them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blind mode is off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blind mode</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export tables…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keys and marks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the log file's folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>About Tribuna</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New project…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recent projects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save a copy…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the project's folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Projects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Projects and corpora</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a corpus folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The sample debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save a copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saving a copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to a debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to a debate…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To the text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show prompt and raw reply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search the utterances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Larger text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Smaller text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Normal text size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the side-by-side view…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redo: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write a note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous and next utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous and next span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scroll the text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select words in a pane; with Ctrl, letters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the selected words or span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Judge the selected pair, and move on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear the selection, or leave a list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A match, with a solid line. In the list: no errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No match, with a dashed line. In the list: some error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On a gold span: which runs found it, pane by pane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The quote is not word for word; it is drawn where it fits best</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request failed, or its reply could not be read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There are spans, but nothing to score them against</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No gold span and no quote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scoring method, the strategies and the DEBISS-Arg corpus</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reasoning tasks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The dialogue game and its study</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In Review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Marks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In the menus</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Judge how well language models find arguments in debates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>When you publish, please cite these works and your corpus.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Project: {project}
Log: {log}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{task}” is still going. Stop it? The answers so far are kept, and a run can be resumed later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>G&amp;o</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Questions per task and corpus</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Task</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Structure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All corpora</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Borrowed options</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>→ is support, + joins linked premises, and X and Y are hidden.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Generate questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let linked premises be steps of serial chains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most questions per task and document</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Questions are made from the support links in the reference gold. The same gold and seed always give the same questions. Earlier runs stay with the set that they answered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tick this for the counts of the ART paper's Table 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Generate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The structure with its gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Options</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Context · {question}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(from another document)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{role} · missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>supports</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>together support</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A baseline gives no reply.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>! Unreadable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>✓ Chose {option}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>✗ Chose {option}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Whose answers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No question matches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Loosen the filters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One mark for each run: ✓ right, ✗ wrong, ! unreadable, · no reply.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} question</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answered questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wrong answers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Disagreements between runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unreadable replies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Measure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Macro F1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Results by task</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Figures and their intervals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Figures of the selected row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Positions chosen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>with its 95% interval. Double-click a figure for its questions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The selected row in detail</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How often each position was chosen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answered: {questions}. Right: {right}. Unreadable: {unreadable}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The mean and standard deviation of the chosen measure over the tasks. The other figures pool the tasks' questions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean ± SD</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Questions whose right option stood here: {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>True positives: quotes that match a gold span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>False positives: quotes that match none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>False negatives: gold spans that were missed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>True negatives: no gold span and no quote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prec.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>1 empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 1: no gold span and no quote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>2 more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 2: more quotes than gold spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>3 fewer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 3: fewer quotes than gold spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>4 same</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case 4: as many quotes as gold spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>unread</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reply could not be read: its gold is missed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request failed: left out of the scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>pending</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No answer yet: left out of the scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Figures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This debate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The mean of the labels' figures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{run} ({share}% answered)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not annotated, so it is not scored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That was the last one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Selected pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click a span, or press ] and [, to see it beside its partner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stand-alone wording: {text}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not scored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>similarity {value} · match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>similarity {value} · no match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>missed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not in the utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not in the gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This label was not asked for: the first step found nothing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No answer yet: {labels}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request failed: {labels}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reply could not be read: {labels}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold as imported</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not annotated, so it is left out of the scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>found {n} of {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not annotated in this layer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No answer for this utterance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>all labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This run saw an earlier wording of the text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the side-by-side view</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path}: the name must end in .svg, .pdf or .png.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>all found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>has errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>has spans</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>failed or unreadable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no answer yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unanswered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unannotated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterances to list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} · {n} utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} · {n} utterances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Runs shown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This project has no debates yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a corpus file or folder, or drop one on this window.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After {turn}: “{text}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No utterances are behind that figure.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run {letter}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Importing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Everything is saved in {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{done} of {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>about {n} s left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>about {n} min left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>about {n} h left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No run is named “{name}”. Runs: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Several debates are named “{name}”. Say which: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No debate is named “{name}”. Debates: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spans seem to have drifted: {off} of the {n} that end inside an utterance stop in the middle of a clause. The transcript was probably edited after it was annotated. Re-anchor the debate from its earlier transcript before you trust its scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spans seem to have drifted: {off} of {n} run past the end of their utterance. The transcript was probably edited after it was annotated. Re-anchor the debate from its earlier transcript before you trust its scores.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The argument that starts “{text}” has no claim in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The speaker “{speaker}” looks like a slip for a name such as “{usual}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The speaker “{speaker}” is not identified.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This utterance has no speaker, while others have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A dialogue needs two different speakers who both say something.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>claims</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>argues</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>asks why</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>concedes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>retracts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{speaker} failed to persuade me.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>I could always tell what {speaker} was replying to.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each reply by {speaker} fits logically with what it answers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Taken together, the things that {speaker} says are inconsistent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>I often lost the thread of the discussion.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The conversation reads like one between real people.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The study needs at least one generated and one human dialogue. Choose them under Stored dialogues.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This link closes a circle, which a tree cannot have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This component already bears on another, and may bear on only one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another link already joins these two components.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This link leads away from the major claim.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This link leads from a component to itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This link is neither support nor attack.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It bears on nothing, so it would be a second major claim.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its links do not lead to the major claim.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has no support or attack link.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate} has no major claim. State one, and mark the claims that are for or against it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n}, speaker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n}, text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Span</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n} counts as annotated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n} counts as not annotated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} relation was added, changed or deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} relations were added, changed or deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A debate needs a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give the language as a two-letter code, such as pt or en.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label scheme needs a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme needs a label besides the one that contains others.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” cannot be the name of a label.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two labels are named “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{debate} cannot be re-anchored: that needs gold imported with its positions counted in words, as in DEBISS-Arg.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is not an earlier version of {debate}: only {same} of its {total} utterances with spans are there under the same number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold already has that relation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That relation is no longer in the gold.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A relation needs a source, a type and a target.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A relation cannot end where it starts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One end of that relation is no longer in the debate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A relation cannot be aimed at itself or at its own undercutter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That quote is not in the utterance, so it cannot become gold.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That span has no place in the text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A span with no place in the text needs a wording.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That span is no longer in the gold.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A span needs at least one word.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label scheme has no label “{label}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gold already has these words as “{label}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An utterance cannot be empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Serial</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Convergent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Divergent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conclusion of one step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Premise of one step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conclusion of two steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Premise of two steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One intermediate conclusion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two intermediate conclusions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One linked premise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two linked premises</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conclusion of linked premises</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One convergent premise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two convergent premises</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conclusion of convergent premises</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alternative chain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One divergent conclusion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two divergent conclusions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Premise of divergent conclusions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No task is named “{name}”. Tasks: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>attacks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>agrees with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>partly agrees with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>disagrees with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>partly disagrees with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>discusses with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>rephrases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>undercuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model's thinking before the answer was left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answer was taken out of a code block.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Text around the answer was left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The JSON was faulty, as with single quotes or a trailing comma.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reply held several answers; the final one was read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A label was spelled in another way.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answer was arranged in another way than was asked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A single value or null stood where a list was asked for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answer left out this label, which was read as having no spans.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A range of clauses was reversed, out of bounds or oddly written.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Model is right</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Model is wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold is wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No baseline is named “{name}”. Baselines: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The whole-turn rule, plus components that start at markers such as “eu acho”, “porque” and “for example”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calls every turn of 30 words or more one argument, unless a moderator speaks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The prompt and its answer may not fit the model's context of {n} tokens, and at this address Ollama would cut them in silence. Use the Ollama provider, which sets the context size.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The credit or quota at {server} is spent. Add credit, or wait for it to renew.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The prompt is longer than the model's context, or than {server} allows, and Tribuna never lets it be cut. Use a larger context size or a shorter strategy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} is limiting the rate of requests.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} refused the request.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} does not offer this model. Choose one from its list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} did not accept the key. Enter a valid one in Settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} has nothing at that address. Check the address and the model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} could not load the model. Close other programs, or use a smaller model or context size.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} reported an error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ollama is not answering at {address}. Start the Ollama program; if it is not installed, get it from ollama.com/download. Its address can be changed in Settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} cannot be reached. Check the network connection and the address.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{server} did not answer in time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answer from {server} broke off, or was not a model server's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ollama has no model named “{model}”. Get it with Run &gt; Download model, or with “ollama pull {model}”. Installed models: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ollama {version} cuts long prompts without saying so. Update it from ollama.com/download.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{done} of {total} MB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ollama could not download “{model}”. Check the name at ollama.com/library, the network connection and the free disk space. [{cause}]</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The proxy set in this computer's environment cannot be used. Set HTTPS_PROXY to an http:// proxy, or unset ALL_PROXY.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OpenAI-compatible server</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An address may not hold a password or a key. Give the key apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{address}” is not a server's address. One looks like http://localhost:8000/v1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The option sharing most words with the given parts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An option drawn at random</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Schematic: labelled statements and links</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prose: each task as a plain question</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No prompt set is named “{name}”. Prompt sets: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After a server error or a timeout, a request is tried up to {tries} times, with waits that double; after a rate limit, it waits as long as the server asks. A bad key, a spent quota, an unknown model, a lost connection or {n} failures in a row pause the run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Trying again in {n} s. {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One prompt with the definitions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One prompt with the definitions and examples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One prompt with the definitions and steps to follow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One prompt with the definitions, steps and examples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Asks for arguments; if there are any, asks for all their components at once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Asks for arguments; if there are any, asks for each kind of component in turn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Numbers the clauses and asks for ranges: one short answer, and no misquotation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The template has a mistake in line {line}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The template cannot be filled in: {cause}. It may use: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That debate is no longer in the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That dialogue is no longer in the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{host} answered with error {status} for {file}. Try again later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file} could not be downloaded from {host}: {cause}. Check the connection and try again; the files that arrived are kept.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file} did not arrive as it was published: its checksum differs. It was not kept. A network that asks you to sign in first can cause this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is a project: an export cannot take its place.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table “{name}” does not fit in a workbook, which holds 1,048,576 rows and 32,767 characters a cell. Export it as CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is busy: another program is writing to it. Try again when that has finished.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is damaged and cannot be read. Open a backup of it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The disk that holds {path} is full. What was saved before is safe: free some space and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The disk that holds {path} could not be read or written. What was saved before is safe: check that the disk is connected and has space, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is read-only. To change it, open a copy in your own folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} cannot be opened. Check that you may write to its folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} holds several debates. Choose one file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This JSON file is neither an AIF map nor CDCP.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The id “{name}” is used twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The map has no list of “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Item {n} of “{name}” has no “{field}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Locutions that are annotators' copies or reported speech were left out: {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Edges that lead to no node of the map were left out: {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Propositions that no locution puts forward: {n}. They keep their links, but have no place in the text, and utterances without a proposition count as not annotated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{text}” is put forward by {n} locutions. It is marked in the first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link {name} leads from a proposition to itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is tied to no text, so it has no place in the document.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This XML file is not an arggraph.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{text}” is not a brat annotation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Notes, events and attributes that gold has no place for were left out: {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The .ann file marks nothing, so the text counts as not annotated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} runs past the end of the text. It was cut to fit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} covers no text. It was left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} covers “{text}”, but the file quotes it as “{quotation}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is made of parts with different labels. It has the label of the first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“prop_offsets” and “prop_labels” must give two offsets and a label per proposition.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{field}” must list links as [[first, last], target].</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} ends at token {last}, but the utterance ends at token {end}. It was cut to fit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} starts at token {first}. It was cut to start with the utterance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} covers no text: it runs from token {first} to {last}, and the utterance ends at token {end}. It was left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spans of this file end one token late throughout, so their ends were read as exclusive.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n} occurs twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{text}” is not an utterance number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The row ends before the column “{column}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The column “{column}” holds “{text}”, not a list such as [('claim_1', 0, 5)].</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” names none of the four labels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} is one of three rows without speakers that open several tables alike, and seem to be examples from a blank form. It was left open.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} lacks an utterance at one end.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} names “{named}”, but utterance {n} is by “{speaker}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} is in utterance “{number}”, which the debate does not have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} is open: no span here is named “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} is open: {n} spans here answer to “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table has no column “{column}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} has no type.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A link names {source} as both its source and its target.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows of the {level} table that hold no link were passed over: {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The {level} table counts utterances from 1, and the debate from 0. Its numbers were lowered by one, which makes {after} of its {n} links fit instead of {before}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only one sheet of the workbook was read. Others like it: {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tribuna reads only these kinds of file: {kinds}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This table holds only relations. Keep it with its debate, as in debate3_argument_data.csv and micro/debate3_micro_data.csv.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No column of text was found. Name it “text” or “transcription” in a header row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file holds no text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is over the limit of {n} utterances or spans.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterance {n} is over the limit of {limit} characters. Split it into turns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This workbook has a password or an old format. Save it as .xlsx or CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A quotation mark is misplaced or never closed, or the file is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table is over the limit of {limit} rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not an .xlsx workbook, or it is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unpacked, the file is over the limit of {limit} MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link from {source} to {target} is written more than once. It was kept once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The link {name} lacks an end, or names one that is not in the file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing was imported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No debate was found in {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} file was passed over:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} files were passed over:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>…and {n} more file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>…and {n} more files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file}: It has no speakers. Import it by itself if it is a transcript.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no file or folder at {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The offsets count other line ends, accents or a byte order mark than the text file has. The text was read as they count it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its text, {name}, is not in the same folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The times of this subtitle cannot be read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file holds no subtitles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two columns are named “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The row has more cells than the header: “{text}” is left over. Put quotation marks around a text that holds the separator.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file}, line {line}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file}, row {row}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not an ordinary file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is over the limit of {limit} MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is damaged or cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not a text file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not valid JSON, or the file is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file declares XML entities, which are not read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not valid XML, or the file is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is nested over the limit of {n} levels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project has no gold layer named “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} was saved by a newer release of Tribuna. Update Tribuna to open it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is a folder, not a project file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no project at {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That question is no longer in the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Participant “{name}” is listed twice, but each may rate only one dialogue.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table has no ratings under its header.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The ratings lack these columns: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The row does not have one cell per column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The row names no participant.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The condition is “{value}”, but it must be “agent” or “human”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The row has no rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{column} is “{value}”, but a rating is a whole number from 1 to 5.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Imported</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This run is going now, here or in another program. Stop it first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A run needs a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project already has a run named “{name}”. Choose another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A made-up debate. Its text is model-written, its gold is model-labelled, and the facts that its speakers cite are invented. Use it to learn Tribuna, not to measure models.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drawing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OK</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Speaker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tag</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search gold, quotes and notes…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear filters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Runs: {n} of {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Requests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No request was sent for this yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raw reply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Thinking</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reply was cut off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prompt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{prompt} prompt tokens, {answer} answer tokens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>from the cache</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} s</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Type part of the name…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get DEBISS-Arg</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also get debate 12, which was published after the paper</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The AINDA project, Federal University of Campina Grande. Please cite: Pereira, Gomes and Campelo (2025), “{paper}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Free for research. For any other use, ask its makers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Made by</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repository</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Commit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Goes into</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nine debates among students, in Brazilian Portuguese, with their arguments, premises, evidence, claims and relations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The files, under 1 MB in all, come from {host}, and each is checked against its checksum. None of your texts is sent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Debate details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Topic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New name for {speaker}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fill in the likely names</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New runs tell the model the topic and the language.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Speakers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To merge spellings, give them the same name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(no name)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} utterances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>History of {debate}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Versions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What this version changed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restoring brings back the text, the speakers and the layer “{layer}” as they were in that version. It adds a version, so nothing is lost.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore this version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>By</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>When</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gold layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Edit this layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make it the reference…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each annotator has a layer. Runs are scored against the reference, and so is every other layer: its score is the agreement between the two annotators.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New layer…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Import a layer…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Debates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reference</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Edits go here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stays: it was placed by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stays: it could not be carried over</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re-anchor {debate}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spans that move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As marked in the earlier text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After re-anchoring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download it from {host}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>When a transcript is tidied after annotation, its spans drift off their words. Choose the earlier version, on which the gold was made, and each span is carried back onto the words that were marked. The text stays as it is now.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the earlier version…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re-anchor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No earlier version is chosen yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Label scheme</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scheme name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Language of the texts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Title</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Definition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Colour</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its spans contain those of the other labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New runs give the model these definitions, in the debate's language. Runs made before a label was added have no answer for it, and so no score over all labels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name of the new label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Span details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subtype</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stand-alone wording</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Words</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A stand-alone wording is for words that would not read as a statement on their own. Maps, questions and dialogues use it; scores never do.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct utterance {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spans move along with their words, in every layer. Runs keep their answers, and are marked as made on the earlier text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the whole graph</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No run has been asked this question.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raw reply of {run}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prompt…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>chance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Context</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>✓ right</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show it in the context</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave the list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run in this pane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hide this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Quotes not in the utterance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{tag} not in the utterance: “{quote}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Utterances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No utterance fits this search and filter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Views</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Match threshold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A quote matches if its similarity is above this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counting rule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Strict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lenient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Strict: a pair under the threshold is a false positive and a false negative.
Lenient: it is a false positive only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Match above</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Star as an example for the report (4)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tags, separated by commas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tags…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This gold span and quote are about different words, so each has its own verdict.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
