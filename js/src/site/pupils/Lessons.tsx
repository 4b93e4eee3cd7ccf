/** scripts/lite/lessons.py lists these in the page. */
export interface Listed {
  name: string;
  title: string;
  page: boolean;
  /** Its path in JupyterLite. */
  notebook: string;
}

const inAnEditor = ({ notebook }: Listed) => `lab/index.html?path=${encodeURIComponent(notebook)}`;

/** For a link that names no lesson of this site. */
export function Lessons({ lessons, wanted }: { lessons: Listed[]; wanted: string }) {
  return (
    <main class="mj mj-site-card mj-welcome">
      <div>
        <h1>{wanted ? "That lesson is not here" : "Which lesson?"}</h1>
        <p>
          {wanted ? `This site has no lesson called “${wanted}”.` : "This link does not name one."}{" "}
          Choose yours, or ask your teacher.
        </p>
        <ul>
          {lessons.map((each) => (
            <li key={each.name}>
              <a
                class="mj-button"
                href={each.page ? `lesson.html#name=${each.name}` : inAnEditor(each)}
              >
                {each.title}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}

export function HasCode({ lesson }: { lesson: Listed }) {
  return (
    <main class="mj mj-site-card">
      <div class="mj-site-die" />
      <div>
        <h1>{lesson.title}</h1>
        <p>In this lesson you change some Python, so it opens in a notebook.</p>
        <a class="mj-button mj-start" href={inAnEditor(lesson)}>
          Open the notebook
        </a>
      </div>
    </main>
  );
}
