// Keeps the streak of each practice in this browser. Visitors have stored this form.

const PREFIX = "bouton ";

// A browser may refuse storage. Practice then goes on, and the streak lasts until a reload.
export const streaks = {
  recall(question) {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + question));
    } catch {
      return null;
    }
  },

  keep(_, { question, answers, is_checked }) {
    try {
      localStorage.setItem(PREFIX + question, JSON.stringify({ answers, is_checked }));
    } catch {}
  },
};
