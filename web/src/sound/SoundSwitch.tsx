import { Volume2, VolumeX } from "lucide-react";
import { useField } from "../observable";
import { IconButton } from "../panels/controls";
import { prefer, preferences } from "../preferences";
import "../styles/sound.css";

export function SoundSwitch() {
  const isOn = useField(preferences, "sound");
  return (
    <div className="sound-switch">
      <IconButton
        icon={isOn ? Volume2 : VolumeX}
        label={isOn ? "Turn sound off" : "Turn sound on"}
        onPress={() => prefer("sound", !isOn)}
      />
    </div>
  );
}
