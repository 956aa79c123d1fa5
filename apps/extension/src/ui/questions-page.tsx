import { render } from 'preact';
import { QuestionList } from './question-list.js';
import { StopBar, StoppedCard } from './stop-bar.js';
import { text } from './text.js';
import { useView } from './use-view.js';

document.documentElement.lang = text('language');

function QuestionsPage() {
  const { view, send } = useView('question-window');
  if (!view) return null;
  return (
    <>
      <StopBar condition={view.choices.stopped ? 'stopped' : 'asking'} send={send} />
      <main>
        {view.choices.stopped && <StoppedCard send={send} />}
        <QuestionList questions={view.questions} send={send} />
        {view.questions.length > 0 && <p class="hint">{text('windowHint')}</p>}
      </main>
    </>
  );
}

render(<QuestionsPage />, document.body);
