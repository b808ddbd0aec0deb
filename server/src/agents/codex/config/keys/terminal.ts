import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { MapSchema } from '../../../../schema/schema';
import { flag, openTable, strings, unsigned } from './forms';

/** The names of keys and actions are not judged. */
const binding = text(undefined, {
  requires: (value) => (/^\s*$|\w\+\w/.test(value) ? 'keys joined by "-", such as "ctrl-t"' : undefined),
});

const KEYMAP_CONTEXTS = {
  global: 'everywhere',
  chat: 'in the conversation',
  composer: 'at the prompt',
  editor: 'while editing text',
  list: 'in lists',
  pager: 'in the transcript',
  approval: 'in a request for approval',
  agents: 'in the overview of agents',
  vim_normal: "in Vim's normal mode",
  vim_operator: 'after a Vim operator',
  vim_search: 'in a Vim search',
  vim_text_object: "for Vim's text objects",
};

const keymap = record(
  Object.fromEntries(
    Object.entries(KEYMAP_CONTEXTS).map(([context, where]) => [
      context,
      mapOf(either([binding, list(binding)]), `Key bindings ${where}, by action.`),
    ]),
  ),
  'Your own key bindings, by context.',
);

function switches(names: readonly string[], description: string): MapSchema {
  return record(Object.fromEntries(names.map((name) => [name, flag('Whether it is on.')])), description);
}

export const tuiTable = record(
  {
    agents_overview_grouping: oneOf(['project', 'status', 'model'], 'How the overview of agents is grouped.'),
    alternate_screen: oneOf(['auto', 'always', 'never'], "`never` keeps the terminal's own scrollback.", {
      default: 'auto',
    }),
    animations: flag('Whether spinners and other animations play.', true),
    auto_recap: flag('Whether a recap is shown unasked.'),
    collapse_turn_details: flag("Whether a turn's details are folded away."),
    copy_on_select: oneOf(['auto', 'always', 'never'], 'Whether selecting text copies it.'),
    copy_on_select_clear_selection: flag('Whether the selection is cleared once it is copied.'),
    default_cloud_environments: openTable('The cloud environments to use by default.'),
    default_hosts: openTable('The hosts to use by default.'),
    disable_paste_burst: flag('Whether to stop taking very fast typing for a paste.'),
    effects: switches(['effort', 'progress', 'shimmer', 'starfield', 'title', 'welcome'], 'Visual effects.'),
    fullscreen_transcript: flag('Whether the transcript fills the screen.'),
    keymap,
    max_conversation_width: unsigned('The greatest width of the conversation, in columns.', { min: 20, max: 65535 }),
    model_availability_nux: mapOf(
      unsigned('How often it was announced.'),
      'How often each new model was announced. Codex writes this.',
    ),
    mouse_scroll_speed: number('How fast the mouse wheel scrolls.', { above: 0 }),
    notification_condition: oneOf(['unfocused', 'always'], 'When to notify.', { default: 'unfocused' }),
    notification_method: oneOf(['auto', 'osc9', 'osc777', 'bel'], 'How to notify.', { default: 'auto' }),
    notifications: either([boolean(), list(text())], 'Whether the terminal notifies you, or of which events.', {
      default: true,
    }),
    pet: text('The id of the pet to show.'),
    pet_anchor: oneOf(['composer', 'screen-bottom'], 'Where the pet sits.', { default: 'composer' }),
    presets: openTable('Presets of the terminal interface.'),
    question_esc_back: flag('Whether Escape goes back in a question.'),
    raw_output_mode: flag('Whether to start with plain output that is easy to copy.', false),
    rendering: switches(['lists', 'math', 'mermaid', 'tables'], 'What is drawn, not shown as source.'),
    resume_cwd: oneOf(['current', 'session'], 'The folder in which a resumed session goes on.'),
    right_click_paste: oneOf(['auto', 'on', 'off'], 'Whether a right click pastes.'),
    screen_reader_detection_done: flag('Whether Codex has looked for a screen reader.'),
    session_picker_view: oneOf(['comfortable', 'dense'], 'The layout of the list of sessions.'),
    show_server_version_notice: flag("Whether to show the notice about the server's version."),
    show_tooltips: flag('Whether to show tips at the start.', true),
    sidebar_width_percent: unsigned('The width of the sidebar.', { max: 255 }),
    status_line: strings('The items of the status line, in order.'),
    status_line_provider: anything('A replacement for the built-in status line.', { guarded: true }),
    status_line_use_colors: flag("Whether the status line takes the theme's colours.", true),
    terminal_resize_reflow_max_rows: unsigned('How many rows are redrawn after a resize. 0 redraws all.'),
    terminal_title: strings("The items of the terminal's title, in order."),
    theme: text('The theme for highlighting code.'),
    vim_mode_default: flag('Whether the prompt starts in Vim mode.', false),
    whimsy: boolean('The old name of `effects.starfield`.', { deprecated: true }),
  },
  'The terminal interface.',
  { example: { notifications: true } },
);
