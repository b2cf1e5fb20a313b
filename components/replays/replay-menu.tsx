import { BookOpen, Download, ShieldCheck, Text, Volume2, VolumeX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { setSound, useSoundOn } from "@/components/board/sound/sound-setting";
import type { BoardToken } from "@/components/board/tokens/token-spots";
import { BoardText } from "@/components/board/words/board-text";
import { onDemand } from "@/components/game/on-demand";
import { LanguagePicker } from "@/components/i18n/language-picker";
import { RuleList } from "@/components/rules/rule-list";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, menuItemStyle } from "@/components/ui/menu";
import type { GameFile } from "@/lib/contracts/game-file";

const DiceCheck = onDemand(() => import("./dice-check").then((module) => module.DiceCheck));

type Topic = "rules" | "text" | "dice";

export function ReplayMenu({
  game,
  tokens,
  download,
}: {
  game: GameFile;
  tokens: BoardToken[];
  download: string;
}): ReactElement {
  const t = useTranslations("replay");
  const [topic, setTopic] = useState<Topic | null>(null);
  const soundOn = useSoundOn();
  const item = (name: Topic, icon: ReactElement): ReactElement => (
    <MenuItem onClick={() => setTopic(name)}>
      {icon} {t(`topics.${name}`)}
    </MenuItem>
  );
  return (
    <>
      <Menu size="icon">
        {item("rules", <BookOpen />)}
        {item("text", <Text />)}
        <MenuItem onClick={() => void setSound(!soundOn)}>
          {soundOn ? <VolumeX /> : <Volume2 />} {soundOn ? t("soundOff") : t("soundOn")}
        </MenuItem>
        {item("dice", <ShieldCheck />)}
        <a href={download} download className={menuItemStyle}>
          <Download /> {t("download")}
        </a>
        <LanguagePicker />
      </Menu>
      <Dialog open={topic !== null} onClose={() => setTopic(null)} title={topic && t(`topics.${topic}`)}>
        {topic === "rules" && <RuleList rules={game.rules} turnLimit={game.turnLimit} />}
        {topic === "text" && <BoardText setup={game} tokens={tokens} />}
        {topic === "dice" && <DiceCheck game={game} />}
      </Dialog>
    </>
  );
}
