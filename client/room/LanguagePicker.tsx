/** Lets each player choose their own language. */

import { Languages } from "lucide";
import { chooseLanguage, language, languages, t } from "../browser/text.ts";
import { Icon } from "../ui/Icon.tsx";

export function LanguagePicker() {
  return (
    <div class="language">
      <Icon of={Languages} />
      <select
        aria-label={t("language")}
        value={language.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {Object.entries(languages.value).map(([code, name]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
    </div>
  );
}
