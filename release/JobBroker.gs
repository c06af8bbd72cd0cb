/*!
JobBroker: a durable job queue and scheduler for Google Apps Script

apps-script-jobqueue 2.0.0

MIT License

Copyright (c) 2027 The JobBroker authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

fastest-levenshtein 1.0.16

MIT License

Copyright (c) 2020 Kasper Unn Weihe

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

croner 11.2.1

The MIT License (MIT)

Copyright (c) 2015-2026 Hexagon <github.com/Hexagon>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var JobBroker = ((([e,t,r,n,l,i,s,o,a,u,h,f,d,c,p,w,m,y,g,v,b,$,k,A,T,S,D,q,N,j,x,E,M,C,R,O,F,U,W,B,I,L,J,_,P,G,z,Z,X,H,K,Y,Q,V,ee,te,re,ne,le,ie,se,oe,ae,ue,he,fe,de,ce,pe,we,me,ye,ge,ve,be,$e,ke,
Ae,Te,Se,De,qe,Ne,je,xe,Ee,Me,Ce,Re,Oe,Fe,Ue,We,Be,Ie,Le,Je,_e,Pe,Ge,ze,Ze,Xe,He,Ke,Ye,Qe,Ve,et,tt,rt,nt,lt,it,st,ot,at,ut,ht,ft,dt,ct,pt,wt,mt,yt,gt,vt,bt,$t,kt,At,Tt,St,Dt,qt,Nt,
jt,xt])=>{return Et=Math.max,Mt=Math.min,Ct=Math.ceil,Rt=Math.floor,Ot=Math.round,Ft=Math.abs,Ut=Object.entries,Wt=Object.keys,Bt=Object.assign,It=Object.fromEntries,Lt=JSON.stringify,
Jt=JSON.parse,_t=Array.isArray,function(Pt){"use strict";var Gt,zt=Object.defineProperty,Zt=(e,t,r)=>((e,t,r)=>t in e?zt(e,t,{enumerable:!0,configurable:!0,writable:!0,value:r}):e[t]=r)(e,
"symbol"!=typeof t?t+"":t,r),Xt=/^\s+at (?:.*? \()?(.+?):(\d+):(\d+)\)?$/,Ht=new Error,Kt=Ht,Yt=e=>{var t;let[,r,n,l]=null!=(t=Xt.exec(e))?t:[];return r===Pt?Pt:{file:r,line:Number(n),
column:Number(l)}},Qt=(e,t)=>e.line===t.line?e.column<t.column:e.line<t.line,Vt=(r,n)=>{let{name:l,message:i,stack:s}=(e=>{try{let{name:t,message:r,stack:n}=Object(e);return{name:t,
message:r,stack:n}}catch{return{}}})(r);if(typeof s!==e)return;let o=s.replace(String(i),"").split("\n").slice(1).filter(e=>{let t=Yt(e);return t&&!t.file.startsWith("__GS_INTERNAL")&&!((e,
t)=>{let[r,n]=null!=Gt?Gt:Gt=[Ht,Kt].map(({stack:e})=>{var t;return Yt(null!=(t=er(e)[0])?t:"")});return!(!r||!n||e.file!==r.file)&&(t||!(Qt(e,r)||Qt(n,e)))})(t,n!==globalThis)}).slice(0,
10).map(e=>e.trim().slice(0,200));return[String(l).replace(/\s+/g,t).slice(0,200),...o].join("\n")},er=e=>{var t;return null!=(t=null==e?Pt:e.split("\n").slice(1))?t:[]},tr=(e,t)=>[`${e.split("\n",
1)[0]}: ${t}`,...er(e)].join("\n    "),rr=(e,t)=>(t.stack=[`${t.name}: ${t.message}`,...er(e.stack)].join("\n"),t),nr="default",lr="async",ir=1e9,sr=({steps:e})=>e.map(e=>e.run).join(" > "),
or=new Uint32Array(65536),ar=(e,t)=>{if(e.length<t.length){let r=t;t=e,e=r}return 0===t.length?e.length:e.length<=32?((e,t)=>{let r=e.length,n=t.length,l=1<<r-1,i=-1,s=0,o=r,a=r;for(;
a--;)or[e.charCodeAt(a)]|=1<<a;for(a=0;a<n;a++){let e=or[t.charCodeAt(a)],r=e|s;e|=(e&i)+i^i,s|=~(e|i),i&=e,s&l&&o++,i&l&&o--,s=s<<1|1,i=i<<1|~(r|s),s&=r}for(a=r;a--;)or[e.charCodeAt(a)]=0;
return o})(e,t):((e,t)=>{let r=t.length,n=e.length,l=[],i=[],s=Ct(r/32),o=Ct(n/32);for(let e=0;e<s;e++)i[e]=-1,l[e]=0;let a=0;for(;a<o-1;a++){let s=0,o=-1,u=32*a,h=Mt(32,n)+u;for(let t=u;
t<h;t++)or[e.charCodeAt(t)]|=1<<t;for(let e=0;e<r;e++){let r=or[t.charCodeAt(e)],n=i[e/32|0]>>>e&1,a=l[e/32|0]>>>e&1,u=r|s,h=((r|a)&o)+o^o|r|a,f=s|~(h|o),d=o&h;f>>>31^n&&(i[e/32|0]^=1<<e),
d>>>31^a&&(l[e/32|0]^=1<<e),f=f<<1|n,d=d<<1|a,o=d|~(u|f),s=f&u}for(let t=u;t<h;t++)or[e.charCodeAt(t)]=0}let u=0,h=-1,f=32*a,d=Mt(32,n-f)+f;for(let t=f;t<d;t++)or[e.charCodeAt(t)]|=1<<t;
let c=n;for(let e=0;e<r;e++){let r=or[t.charCodeAt(e)],s=i[e/32|0]>>>e&1,o=l[e/32|0]>>>e&1,a=r|u,f=((r|o)&h)+h^h|r|o,d=u|~(f|h),p=h&f;c+=d>>>n-1&1,c-=p>>>n-1&1,d>>>31^s&&(i[e/32|0]^=1<<e),
p>>>31^o&&(l[e/32|0]^=1<<e),d=d<<1|s,p=p<<1|o,h=p|~(a|d),u=d&a}for(let t=f;t<d;t++)or[e.charCodeAt(t)]=0;return c})(e,t)},ur=Error,hr=class e extends Error{constructor(t,r){var n;super(r),
this.code=t,this.name="JobBrokerError";let l=ur.stackTraceLimit;ur.stackTraceLimit=40,null==(n=ur.captureStackTrace)||n.call(ur,this,e),ur.stackTraceLimit=l}},fr=(e,...t)=>e instanceof hr&&t.includes(e.code),
dr=t=>{try{let r=null==t?Pt:t.message;return typeof r===e&&r?r:"[object Object]"===Object.prototype.toString.call(t)?Lt(t):String(t)}catch{return"a value that cannot be shown"}},cr="Call JobBroker.configure() at the top level of the script, outside any function.",
pr=e=>Object.prototype.toString.call(e).slice(8,-1),wr=e=>"Date"===pr(e),mr=(e,t)=>e.length>t?`${e.slice(0,t-1)}\u2026`:e,yr=(e,t)=>`${e} ${t}${1===e?"":"s"}`,gr=e=>`${Ct(e/1024)} KB`,
vr=t=>typeof t===e?Lt(mr(t,60)):typeof t===r?"a function":wr(t)?isNaN(t.getTime())?"an invalid Date":t.toISOString():_t(t)?`an array of ${t.length}`:typeof t===n&&null!==t?l:String(t),
br=(e,t)=>{if(0===t.length)return"";let r=e.trim().toLowerCase().slice(0,60),n=t.map(e=>e.toLowerCase()),l=((e,t)=>{let r=1/0,n=0;for(let l=0;l<t.length;l++){let i=ar(e,t[l]);i<r&&(r=i,
n=l)}return t[n]})(r,n);return ar(r,l)>Et(2,Et(r.length,l.length)/2.3)?"":` Did you mean "${t[n.indexOf(l)]}"?`},$r=(e,t,r,{hint:n="",code:l=i}={})=>new hr(l,`${e} must be ${t}, but got ${vr(r)}.${n}`),
kr=(e,t,r)=>n=>$r(e,t,r,{hint:n}),Ar=r=>typeof r!==e||r.length>1e3?"":r.trim().replace(/\s+/g,t).toLowerCase(),Tr=(e,t,r)=>{let n=typeof e===s?String(e):Ar(e),l=/^\d+$/.test(n)?Number(n):NaN;
return l>=t&&l<=r?l:Pt},Sr=e=>{let t=_t(e)?e.flat():[];return t.length>0?t:[e]},Dr=e=>e.split(/ ?[,;&] ?(?:and )?| and /),qr=e=>[...new Set(e)],Nr=e=>qr(e).sort((e,t)=>e-t),jr=1e3,
xr=6e4,Er=60*xr,Mr=24*Er,Cr=365e3*Mr,Rr=[{name:"week",length:7*Mr,spelling:/^(w|wks?|weeks?)$/},{name:o,length:Mr,spelling:/^(d|days?)$/},{name:a,length:Er,spelling:/^(h|hrs?|hours?)$/},
{name:u,length:xr,spelling:/^(m|mins?|minutes?)$/},{name:h,length:jr,spelling:/^(s|secs?|seconds?)$/},{name:"millisecond",length:1,spelling:/^(ms|msecs?|millis|milliseconds?)$/}];function parseDuration(e,
t){let r=kr(t,'a duration (milliseconds, or text such as "30s" or "5 minutes")',e);if(wr(e))throw r(" Read a duration cell as text, with getDisplayValues().");let n=typeof e===s?Ct(e):Fr(Ar(e),
r);if(Number.isNaN(n))throw r();if(typeof e===s&&e<0)throw r(f);if(n>Cr)throw r(" It cannot be over 1,000 years.");return Ft(n)}var Or,Fr=(e,t)=>{var r;let n=((e,t)=>{var r,n;let[,
l,i,s]=null!=(r=/^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/.exec(e))?r:[];if(s)return`${l}h ${i}m ${s}s`;if(l)throw t(` It is ambiguous: write "${l}h ${i}m" or "${l}m ${i}s".`);let[o,
a="",u=""]=null!=(n=/^p((?:[\d.,]+[ymwd])*)(?:t((?:[\d.,]+[hms])+))?$/.exec(e))?n:[];return o?a.replace("m","mo")+u:e.replace(/^an? /,"1 ")})(e,t);if(n.startsWith("-"))throw t(f);if(/\d,\d/.test(n))throw t(" A comma in a number is ambiguous: write 1.5 or 1500.");
let l=new RegExp("(\\d+(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)(?:,? and (?=.)|, ?(?=.)| ?)","y"),i=[],s=0;do{let[,e,o]=null!=(r=l.exec(n))?r:[];if(!e)throw t();if(!o)throw t(` ${e} has no unit.`);
let a=Rr.find(({spelling:e})=>e.test(o));if(!a)throw t(Ur(o));if(i.includes(a.name))throw t(` It gives ${a.name}s twice.`);i.push(a.name),s+=Number(e)*a.length}while(l.lastIndex<n.length);
return Ot(s)},Ur=e=>{if(/^(mos?|months?|y|yrs?|years?)$/.test(e))return" Months and years vary in length. A single job can wait for a date, with runAt.";let t=Rr.map(({name:e})=>`${e}s`),
r=/...days?$/.test(e)?"":br(e,t);return` Its unit is not one of ${t.join(d)}.${r}`},Wr=e=>{let r=Ot(e),n=[];for(let{name:e,length:t}of Rr.filter(e=>e.length<=Mr))r>=t&&n.push(yr(Rt(r/t),
e)),r%=t;return n.join(t)||"0 seconds"},Br=(e,t)=>{let r=parseDuration(e,t);if(r>0)return r;throw $r(t,"longer than zero",e)},Ir=(e,t,r,n=0,l=0,i=0,s=0)=>{let o=e>=0&&e<100,a=Date.UTC(o?e+400:e,
t,r,n,l,i,s);return o?a-126227808e5:a},Lr=e=>Ir(e.y,e.m-1,e.d,e.h,e.i,e.s),Jr=(e,t)=>e.y===t.y&&e.m===t.m&&e.d===t.d&&e.h===t.h&&e.i===t.i&&e.s===t.s,_r=e=>{let t=/^\s*(?:[+-]\d{6}|\d{4})-\d{2}-\d{2}/.exec(e),
r=t?e.slice(t[0].length):e.substring(9);return/z/i.test(r)||r.includes("+")||r.includes("-")},Pr=(e,t,r)=>{let{tp:n,ms:l}=((e,t)=>{var r;let n=new Date(Date.parse(e));if(isNaN(n))throw new Error(c);
let l=/^\s*([+-]\d{6}|\d{4})-(\d{2})-(\d{2})/.exec(e);if(l&&Number(l[3])>new Date(Ir(Number(l[1]),Number(l[2]),0)).getUTCDate())throw new Error(c);if(_r(e))return{tp:Vr(n.getUTCFullYear(),
n.getUTCMonth()+1,n.getUTCDate(),n.getUTCHours(),n.getUTCMinutes(),n.getUTCSeconds(),"Etc/UTC"),ms:n.getUTCMilliseconds()};let i=/^((?:[+-]\d{6}|\d{4})-\d{2}-\d{2})(?:[Tt ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?))?$/.exec(e),
s=i?new Date(Date.parse(`${i[1]}T${null!=(r=i[2])?r:"00:00:00"}Z`)):Pt;return s&&!isNaN(s.getTime())?{tp:Vr(s.getUTCFullYear(),s.getUTCMonth()+1,s.getUTCDate(),s.getUTCHours(),s.getUTCMinutes(),
s.getUTCSeconds(),t),ms:s.getUTCMilliseconds()}:{tp:Vr(n.getFullYear(),n.getMonth()+1,n.getDate(),n.getHours(),n.getMinutes(),n.getSeconds(),t),ms:n.getMilliseconds()}})(e,t);return new Date(Gr(n,
r).getTime()+l)},Gr=(e,t)=>{let r=zr(e);if("single"===r.kind)return r.date;if(r.kind===p)return r.earlier;if(t)throw new Error("Invalid date passed to fromTZ()");return r.after},zr=e=>{
let t=Lr(e),r=t=>Xr(new Date(t),e.tz),n=t-r(t),l=Qr(new Date(n),e.tz);if(Jr(l,e)){let t=Lr(l)-n,i=n-(r(n-Zr)-t);if(i<n&&Jr(Qr(new Date(i),e.tz),e))return{kind:p,earlier:new Date(i),
later:new Date(n)};let s=n+(t-r(n+Zr));return s>n&&Jr(Qr(new Date(s),e.tz),e)?{kind:p,earlier:new Date(n),later:new Date(s)}:{kind:"single",date:new Date(n)}}let i=t-(Lr(l)-n);return Jr(Qr(new Date(i),
e.tz),e)?{kind:"single",date:new Date(i)}:{kind:"gap",before:new Date(Mt(n,i)),after:new Date(Et(n,i))}},Zr=108e5,Xr=(e,t)=>Lr(Qr(e,t))-(e.getTime()-e.getUTCMilliseconds()),Hr=Ir(1,
0,1),Kr=864e5,Yr=new Map,Qr=(e,t)=>{if(t===Pt)return Vr(e.getFullYear(),e.getMonth()+1,e.getDate(),e.getHours(),e.getMinutes(),e.getSeconds());let r,n=Yr.get(t);try{n||(n=new Intl.DateTimeFormat("en-US",
{timeZone:t,year:w,month:w,day:w,hour:w,minute:w,second:w,hour12:!1}),Yr.set(t,n)),r=n.formatToParts(e)}catch(e){let r=e instanceof Error?e.message:String(e);throw new RangeError(`toTZ: Invalid timezone '${t}' or date. Please provide a valid IANA timezone (e.g., 'America/New_York', 'Europe/Stockholm'). Original error: ${r}`)}let l={
year:0,month:0,day:0,hour:0,minute:0,second:0};for(let e of r)(e.type===m||e.type===y||e.type===o||e.type===a||e.type===u||e.type===h)&&(l[e.type]=parseInt(e.value,10));if(isNaN(l.year)||isNaN(l.month)||isNaN(l.day)||isNaN(l.hour)||isNaN(l.minute)||isNaN(l.second))throw new Error(`toTZ: Failed to parse all date components from timezone '${t}'. This may indicate an invalid date or timezone configuration. Parsed components: ${Lt(l)}`);
let i=e.getTime()-Hr;return(i<-Kr||i<Kr&&12===l.month)&&(l.year=1-l.year),24===l.hour&&(l.hour=0),{y:l.year,m:l.month,d:l.day,h:l.hour,i:l.minute,s:l.second,tz:t}},Vr=(e,t,r,n,l,i,
s)=>({y:e,m:t,d:r,h:n,i:l,s:i,tz:s}),en=[h,u,a,o,y,g,m],tn=(e,t,r)=>Bt(e,{field:en[t],value:r[t]}),rn=[1,2,4,8,16],nn={"5-part":[5],"6-part":[6],"7-part":[7],"5-or-6-parts":[5,6],"6-or-7-parts":[6,
7]},ln={second:[0,59],minute:[0,59],hour:[0,23],day:[0,30],nearestWeekdays:[0,30],month:[0,11],dayOfWeek:[0,6],year:[1,9999]},sn=(Or=class{constructor(e,t,r){var n,l,i,s;Zt(this,"pattern"),
Zt(this,"timezone"),Zt(this,"mode"),Zt(this,"alternativeWeekdays"),Zt(this,"sloppyRanges"),Zt(this,"fixedTimeRule"),Zt(this,h),Zt(this,u),Zt(this,a),Zt(this,o),Zt(this,y),Zt(this,g),
Zt(this,m),Zt(this,"lastDayOfMonth"),Zt(this,"lastWeekday"),Zt(this,v),Zt(this,"starDOM"),Zt(this,"starDOW"),Zt(this,"starYear"),Zt(this,"useAndLogic"),Zt(this,"isFixedTime"),this.pattern=e,
this.timezone=t,this.mode=null!=(n=null==r?Pt:r.mode)?n:"auto",this.alternativeWeekdays=null!=(l=null==r?Pt:r.alternativeWeekdays)&&l,this.sloppyRanges=null!=(i=null==r?Pt:r.sloppyRanges)&&i,
this.fixedTimeRule=null!=(s=null==r?Pt:r.fixedTimeRule)?s:"single-value",this.second=Array(60).fill(0),this.minute=Array(60).fill(0),this.hour=Array(24).fill(0),this.day=Array(31).fill(0),
this.month=Array(12).fill(0),this.dayOfWeek=Array(7).fill(0),this.year=[],this.lastDayOfMonth=!1,this.lastWeekday=!1,this.nearestWeekdays=Array(31).fill(0),this.starDOM=!1,this.starDOW=!1,
this.starYear=!1,this.useAndLogic=!1,this.isFixedTime=!1,this.parse()}parse(){if(!(typeof this.pattern==e||this.pattern instanceof String))throw new TypeError("CronPattern: Pattern has to be of type string.");
this.pattern.indexOf("@")>=0&&(this.pattern=this.e(this.pattern).trim());let t=this.pattern.match(/\S+/g)||[""],r=t.length;if(t.length<5||t.length>7)throw new TypeError("CronPattern: invalid configuration format ('"+this.pattern+"'), exactly five, six, or seven space separated parts are required.");
if("auto"!==this.mode){let e=Object.prototype.hasOwnProperty.call(nn,this.mode)?nn[this.mode]:[0];if(!e.includes(r))throw new TypeError(`CronPattern: mode '${this.mode}' requires exactly ${e.join(" or ")} parts, but pattern '${this.pattern}' has ${r} parts.`)}5===t.length&&t.unshift("0"),
6===t.length&&t.push(b);let n=t.slice(),l=(e,t)=>{try{t()}catch(t){throw tn(t,e,n)}};if(this.pattern.indexOf("?")>=0)for(let e=0;e<t.length;e++)t[e]=t[e].replace(/\?/g,b);if(this.starDOM=t[3].split(",")[0]===b,
t[3].toUpperCase().indexOf("L")>=0){let e=t[3].split(",");if(e.some(e=>""===e||"L"!==e.toUpperCase()&&"LW"!==e.toUpperCase()&&/l/i.test(e)))throw tn(new TypeError("CronPattern: Syntax error, L and LW have to be values of their own in day-of-month ('"+t[3]+"')."),
3,n);e.some(e=>"L"===e.toUpperCase())&&(this.lastDayOfMonth=!0),e.some(e=>"LW"===e.toUpperCase())&&(this.lastWeekday=!0),t[3]=e.filter(e=>!/^LW?$/i.test(e)).join(",")}if(t[6]==b&&(this.starYear=!0),
t[4].length>=3&&l(4,()=>{t[4]=this.t(t[4],Or.MONTH_NAMES)}),t[5].length>=3){let e=this.alternativeWeekdays?Or.DAY_NAMES_QUARTZ:Or.DAY_NAMES;l(5,()=>{t[5]=this.t(t[5],e)})}if(t[5].startsWith("+")&&(this.useAndLogic=!0,
t[5]=t[5].substring(1),""===t[5]))throw tn(new TypeError("CronPattern: Day-of-week field cannot be empty after '+' modifier."),5,n);this.starDOW=t[5].split(",")[0]===b,this.r(t,n),
l(0,()=>this.n(h,t[0],0,1)),l(1,()=>this.n(u,t[1],0,1)),l(2,()=>this.n(a,t[2],0,1)),l(3,()=>this.n(o,t[3],-1,1)),l(4,()=>this.n(y,t[4],-1,1));let i=this.alternativeWeekdays?-1:0;l(5,
()=>this.n(g,t[5],i,63)),t[6]===b?this.year=Array(1e4).fill(1):(this.year=Array(1e4).fill(0),l(6,()=>this.n(m,t[6],0,1))),!this.alternativeWeekdays&&this.dayOfWeek[7]&&(this.dayOfWeek[0]=this.dayOfWeek[7]);
let s="single-value"===this.fixedTimeRule,f=(e,t)=>!(e.includes(b)||e.includes("/")||s&&1!==t.filter(e=>e).length);this.isFixedTime=f(t[0],this.second)&&f(t[1],this.minute)&&f(t[2],
this.hour)}n(e,t,r,n){let l=this[e];if(""===t&&(e!==o||!this.lastDayOfMonth&&!this.lastWeekday))throw new TypeError($+e+" ("+t+") is empty, check for trailing spaces.");if(t===b)return l.fill(n);
let i=t.split(",");if(i.length>1)for(let t of i)this.n(e,t,r,n);else t.includes("-")&&t.includes("/")?this.l(t,e,r,n):t.includes("-")?this.o(t,e,r,n):t.includes("/")?this.a(t,e,r,n):""!==t&&this.u(t,
e,r,n)}r(e,t){for(let r=0;r<e.length;r++)if((3===r?/[^/*0-9,\-WwLl]+/:5===r?/[^/*0-9,\-#Ll]+/:/[^/*0-9,\-]+/).test(e[r]))throw tn(new TypeError($+r+" ("+e[r]+") contains illegal characters."),
r,t)}u(e,t,r,n){let l=this.f(e,t),i=e.toUpperCase().includes("W");if(t!==o&&i)throw new TypeError("CronPattern: Nearest weekday modifier (W) only allowed in day-of-month.");i&&(t=v);
let s=i?l[0].replace(/W$/i,""):l[0],a=Or.c(s)+r;if(isNaN(a))throw new TypeError("CronPattern: "+(t===v?o:t)+" is not a number: '"+e+"'");this.p(t,a,l[1]||n)}w(e,t){e===g&&7===t&&!this.alternativeWeekdays&&(t=0);
let[r,n]=ln[e];if(t<r||t>n)throw new RangeError("CronPattern: Invalid value for "+this.g(e,t)+(e===m?" (supported range: 1-9999)":""));return t}g(e,t){switch(e){case o:case y:return e+": "+(t+1);
case v:return"day: "+(t+1)+"W";case g:return e+": "+(this.alternativeWeekdays?t+1:t);default:return e+": "+t}}p(e,t,r){if(!Object.prototype.hasOwnProperty.call(this,e))throw new TypeError("CronPattern: Invalid part specified: "+e);
let n=this.w(e,t);e!==g?this[e][n]=r:this.v(n,r)}static c(e){return/^\d+$/.test(e)?parseInt(e,10):NaN}b(e,t){if(isNaN(e))throw new TypeError(t)}$(e,t,r,n,l){if(e>t)throw new TypeError("CronPattern: From value is larger than to value: '"+l+"'");
if(r!==Pt){if(0===r)throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");let e=n===m?this[n].length-1:this[n].length;if(r>e)throw new TypeError("CronPattern: Syntax error, steps cannot be greater than maximum value of part ("+e+")")}}k(e,
t,r){return r===g&&this.alternativeWeekdays&&e>t&&e>=0&&e<=6&&t>=0&&t<=6?t+7:t}l(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in ranges with stepping.");
let l=this.f(e,t),i=l[0].match(/^(\d+)-(\d+)\/(\d+)$/);if(null===i)throw new TypeError("CronPattern: Syntax error, illegal range with stepping: '"+e+"'");let[,s,o,a]=i,u=parseInt(s,
10)+r,h=parseInt(o,10)+r,f=parseInt(a,10),d=this.k(u,h,t);this.$(u,d,f,t,e),this.w(t,u),this.w(t,h);for(let e=u;e<=d;e+=f)this.p(t,d>h?e%7:e,l[1]||n)}f(e,t){let r,n=e;if(n.includes("#")){
if(t!==g)throw new Error("CronPattern: nth (#) only allowed in day-of-week field");let l=n.split("#");if(2!==l.length||""===l[1])throw new TypeError("CronPattern: Syntax error, illegal nth weekday: '"+e+"'");
n=l[0],r=l[1]}else if(n.toUpperCase().endsWith("L")){if(t!==g)throw new Error("CronPattern: L modifier only allowed in day-of-week field (use L alone for day-of-month)");r="L",n=n.slice(0,
-1)}return[n,r]}o(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in a range.");let l=this.f(e,t),i=l[0].split("-");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal range: '"+e+"'");
let s=Or.c(i[0])+r,o=Or.c(i[1])+r;this.b(s,"CronPattern: Syntax error, illegal lower range (NaN)"),this.b(o,"CronPattern: Syntax error, illegal upper range (NaN)");let a=this.k(s,o,
t);this.$(s,a,Pt,t,e);for(let e=s;e<=a;e++)this.p(t,a>o?e%7:e,l[1]||n)}a(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in parts with stepping.");
let l=this.f(e,t),i=l[0].split("/");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal stepping: '"+e+"'");if(this.sloppyRanges)""===i[0]&&(i[0]=b);else{if(""===i[0])throw new TypeError("CronPattern: Syntax error, stepping with missing prefix ('"+e+k);
if(i[0]!==b)throw new TypeError("CronPattern: Syntax error, stepping with numeric prefix ('"+e+k)}let s=i[0]===b,o=0;s||(o=Or.c(i[0])+r,this.b(o,"CronPattern: Syntax error, illegal stepping start (NaN)"));
let a=Or.c(i[1]);if(this.b(a,"CronPattern: Syntax error, illegal stepping: (NaN)"),this.$(0,this[t].length-1,a,t,e),s)t===m&&(o=a);else{if(t===g&&!this.alternativeWeekdays&&7===o)return void this.p(t,
7,l[1]||n);o=this.w(t,o)}for(let e=o;e<this[t].length;e+=a)this.p(t,e,l[1]||n)}t(e,t){let r=e;for(let[n,l]of Ut(t))r=r.replace(new RegExp(n,"gi"),(t,r,n)=>{let i=r+t.length-3,s=n.charAt(i-1),
o=n.charAt(i+3);if(/[a-z\d/#]/i.test(s)||/[a-km-z\d]/i.test(o))throw new TypeError(`CronPattern: Syntax error, a month or day name has to stand alone ('${e}').`);return"-"===t.charAt(0)&&/(^|[^a-z\d])sun$/i.test(n.slice(0,
r))?"-0":l});return r}e(e){let t=e.trim().toLowerCase();if("@reboot"===t)throw new TypeError("CronPattern: @reboot is not supported in this environment. This is an event-based trigger that requires system startup detection.");
return Or.NICKNAME_MAP[t]||e}v(e,t){if(typeof t!=s&&"L"===t.toUpperCase())this.dayOfWeek[e]=32|this.dayOfWeek[e];else if(63===t)this.dayOfWeek[e]=63;else{if(!(t<6&&t>0))throw new TypeError(`CronPattern: nth weekday out of range, should be 1-5 or L. Value: ${t}, Type: ${typeof t}`);
this.dayOfWeek[e]=this.dayOfWeek[e]|rn[t-1]}}},Zt(Or,"DAY_NAMES",{"-sun":"-7",sun:"0",mon:"1",tue:"2",wed:"3",thu:"4",fri:"5",sat:"6"}),Zt(Or,"DAY_NAMES_QUARTZ",{sun:"1",mon:"2",tue:"3",
wed:"4",thu:"5",fri:"6",sat:"7"}),Zt(Or,"MONTH_NAMES",{jan:"1",feb:"2",mar:"3",apr:"4",may:"5",jun:"6",jul:"7",aug:"8",sep:"9",oct:"10",nov:"11",dec:"12"}),Zt(Or,"NICKNAME_MAP",{"@yearly":"0 0 1 1 *",
"@annually":"0 0 1 1 *","@monthly":"0 0 1 * *","@weekly":"0 0 * * SUN","@daily":"0 0 * * *","@midnight":"0 0 * * *","@hourly":"0 * * * *"}),Or),on=[31,28,31,30,31,30,31,31,30,31,30,
31],an=[[y,m,0],[o,y,-1],[a,o,0],[u,a,0],[h,u,0]],un=class t{constructor(r,n){if(Zt(this,"tz"),Zt(this,"instantMs"),Zt(this,"instantFields"),Zt(this,"ms"),Zt(this,h),Zt(this,u),Zt(this,
a),Zt(this,o),Zt(this,y),Zt(this,m),this.tz=n,r&&r instanceof Date){if(isNaN(r))throw new TypeError("CronDate: Invalid date passed to CronDate constructor");this.A(r)}else if(null==r)this.A(new Date);
else if(r&&typeof r==e)this.T(r);else{if(!(r instanceof t))throw new TypeError("CronDate: Invalid type ("+typeof r+") passed to CronDate constructor");this.S(r)}}D(e,t){return 1!==t?on[t]:new Date(Ir(e,
t+1,0)).getUTCDate()}q(e,t){let r=this.D(e,t),n=new Date(Ir(e,t,r)).getUTCDay();return 0===n?r-2:6===n?r-1:r}N(e,t,r){let n=this.D(e,t);if(r>n)return-1;let l=new Date(Ir(e,t,r)).getUTCDay();
return 0===l?r===n?r-2:r+1:6===l?1===r?r+2:r-1:r}j(e,t,r,n){let l=Rt((r-1)/7);return!!(rn[l]&n)||!!(32&n)&&r+7>this.D(e,t)}A(e){if(this.tz!==Pt)if(typeof this.tz==s)this.x(e),this.minute+=this.tz,
this.apply();else try{let t=Qr(e,this.tz);this.ms=e.getMilliseconds(),this.second=t.s,this.minute=t.i,this.hour=t.h,this.day=t.d,this.month=t.m-1,this.year=t.y,this.E(e.getTime()-this.ms)}catch(e){
let t=e instanceof Error?e.message:String(e);throw new TypeError(`CronDate: Failed to convert date to timezone '${this.tz}'. This may happen with invalid timezone names or dates. Original error: ${t}`)}else this.ms=e.getMilliseconds(),
this.second=e.getSeconds(),this.minute=e.getMinutes(),this.hour=e.getHours(),this.day=e.getDate(),this.month=e.getMonth(),this.year=e.getFullYear(),this.E(e.getTime()-this.ms)}x(e){
this.ms=e.getUTCMilliseconds(),this.second=e.getUTCSeconds(),this.minute=e.getUTCMinutes(),this.hour=e.getUTCHours(),this.day=e.getUTCDate(),this.month=e.getUTCMonth(),this.year=e.getUTCFullYear()}E(e){
this.instantMs=e;let{year:t,month:r,day:n,hour:l,minute:i,second:s}=this;this.instantFields=[t,r,n,l,i,s,this.tz]}M(){let e=this.instantFields;if(e!==Pt&&e[6]===this.tz&&e[5]===this.second&&e[4]===this.minute&&e[3]===this.hour&&e[2]===this.day&&e[1]===this.month&&e[0]===this.year)return this.instantMs}S(e){
this.tz=e.tz,this.year=e.year,this.month=e.month,this.day=e.day,this.hour=e.hour,this.minute=e.minute,this.second=e.second,this.ms=e.ms,this.instantMs=e.instantMs,this.instantFields=e.instantFields}apply(){
if(this.month>11||this.month<0||this.day>this.D(this.year,this.month)||this.day<1||this.hour>23||this.minute>59||this.second>59||this.hour<0||this.minute<0||this.second<0){let e=new Date(0);
return e.setUTCFullYear(this.year,this.month,this.day),e.setUTCHours(this.hour,this.minute,this.second,this.ms),this.x(e),!0}return!1}T(e){return typeof this.tz!=s?this.A(Pr(e,this.tz)):_r(e)?this.A(Pr(e)):(this.x(Pr(e,
"Etc/UTC")),void this.apply())}C(e,t,r,n){let l=e;if(!l)for(let e=0;e<r.nearestWeekdays.length;e++)if(r.nearestWeekdays[e]){let r=this.N(this.year,this.month,e+1);if(-1!==r&&r===t){
l=1;break}}if(r.lastWeekday&&t===this.q(this.year,this.month)&&(l=1),r.lastDayOfMonth&&t===this.D(this.year,this.month)&&(l=1),!r.starDOW){let e=new Date(Ir(this.year,this.month,1,
0,0,0,0)).getUTCDay(),i=r.dayOfWeek[(e+(t-1))%7];i&&63&i&&(i=this.j(this.year,this.month,t,i)?1:0),l=r.useAndLogic||n.domAndDow||r.starDOM?l&&i:l||i}return l}R(e,t,r,n,l){let i=this[t],
s=t===o?this.D(this.year,this.month):0,a=1===l?e=>e<r[t].length:e=>e>=0;for(let u=this[t]+n;a(u);u+=l){let l=r[t][u];if(t===o){if(u-n>s)continue;l=this.C(l,u-n,r,e)}if(l)return this[t]=u-n,
i!==this[t]?2:1}return 3}O(e,t,r){let n=this.year,l=r;for(;typeof l==s;){if(e.starYear&&Ft(this.year-n)>400)return null;l=this.F(e,t,l)}return l}F(e,t,r){if(0===r&&!e.starYear){if(this.year>=0&&this.year<e.year.length&&0===e.year[this.year]){
let t=-1;for(let r=this.year+1;r<e.year.length&&r<1e4;r++)if(1===e.year[r]){t=r;break}if(-1===t)return null;this.year=t,this.month=0,this.day=1,this.hour=0,this.minute=0,this.second=0,
this.ms=0}if(this.year>=1e4)return null}let n=this.R(t,an[r][0],e,an[r][2],1);if(n>1){let t=r+1;for(;t<an.length;)this[an[t][0]]=-an[t][2],t++;if(3===n){if(this[an[r][1]]++,this[an[r][0]]=-an[r][2],
this.apply(),0===r&&!e.starYear){for(;this.year>=0&&this.year<e.year.length&&0===e.year[this.year]&&this.year<1e4;)this.year++;if(this.year>=1e4||this.year>=e.year.length)return null}return 0}if(this.apply())return r-1}return(r+=1)>=an.length?this:this.year>=1e4?null:r}U(e,
t,r){return this.instantMs=Pt,this.instantFields=Pt,this.second+=t.interval!==Pt&&t.interval>1&&r?t.interval:1,this.ms=0,this.apply(),this.O(e,t,0)}getDate(e){if(!e&&typeof this.tz!=s){
let e=this.M();if(e!==Pt)return new Date(e+(this.tz===Pt?this.ms:0))}if(e||this.tz===Pt){if(this.year>=0&&this.year<100){let e=new Date(0);return e.setFullYear(this.year,this.month,
this.day),e.setHours(this.hour,this.minute,this.second,this.ms),e}return new Date(this.year,this.month,this.day,this.hour,this.minute,this.second,this.ms)}return typeof this.tz==s?new Date(Ir(this.year,
this.month,this.day,this.hour,this.minute-this.tz,this.second,this.ms)):Gr(Vr(this.year,this.month+1,this.day,this.hour,this.minute,this.second,this.tz),!1)}getTime(){return this.getDate(!1).getTime()}match(e,
t){if(!e.starYear&&(this.year<0||this.year>=e.year.length||0===e.year[this.year]))return!1;for(let r=0;r<an.length;r++){let n=an[r][0],l=an[r][2],i=this[n];if(i+l<0||i+l>=e[n].length)return!1;
let s=e[n][i+l];if(n===o&&(s=this.C(s,i,e,t)),!s)return!1}return!0}},hn=new Map;function parseZone(e,t){let r=kr(t,'a time zone such as "Europe/Berlin" or "UTC"',e),n=Ar(e).replace(/ ?\/ ?/g,
"/").replace(/ /g,"_");if(["utc","gmt","z"].includes(n))return"UTC";if(/^[a-z]{2,3}t$|^(utc|gmt)?_?[+-]/.test(n))throw r(" An abbreviation or an offset does not say when the clocks change.");
let l=hn.get(n);try{null!=l||(l=new Intl.DateTimeFormat("en-US",{timeZone:n}).resolvedOptions().timeZone)}catch{throw r(n&&" No zone has that name.")}return hn.set(n,l),l.toLowerCase()===n?l:n.replace(/^us\b|\b(utc|gmt)|(^|[/_-])[a-z]/g,
e=>e.toUpperCase())}var fn=(e,t)=>{let{year:r,month:n,day:l,hour:i,minute:s,second:o,ms:a}=new un(new Date(e),t);return Date.UTC(r,n,l,i,s,o,a)},dn=(e,t)=>fn(e,t)-e,cn=(e,t,r)=>{let n=dn(e,
r),l=Rt(e/jr),i=Rt(t/jr);for(;i-l>1;){let e=Rt((l+i)/2);dn(e*jr,r)===n?l=e:i=e}return i*jr},pn=(e,t)=>{let r=[e-dn(e-Mr,t),e-dn(e+Mr,t)],n=Mt(...r),l=Et(...r);return n===l||fn(n,t)===e?n:fn(l,
t)===e?l:cn(n,l,t)},wn=e=>Rt(e/Mr)*Mr,mn=e=>new Date(e).toISOString().replace(/(:00)?\.\d+Z$/,"").replace("T",t),yn=Date.UTC(1899,11,30),gn="Give the spreadsheet and the script the same time zone, or read the cell as text with getDisplayValues().",
vn=e=>e>yn-Mr&&e<yn+2*Mr,bn=(e,t)=>{let r=t=>wn(fn(e,t)),n=t.filter(t=>pn(r(t),t)===e);return n[0]?{day:r(n[0]),zones:n}:Pt},$n="Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(t),
kn="January February March April May June July August September October November December".split(t),An="first second third fourth fifth last".split(t),Tn=(e,t,r=3)=>{let n=e.toLowerCase().replace(/\.$/,
"").replace(/(day|wed)s$/,"$1"),[l,i]=t.filter(e=>e.toLowerCase().startsWith(n));return l&&!i&&n.length>=r?t.indexOf(l):-1},Sn=(e,t)=>{let r=e=>[...e].sort().join(),n=e.length>6?3:e.length>4?2:1,
l=t.filter(t=>{let l=t.toLowerCase();return l[0]===e[0]&&(ar(e,l)<=n||r(e)===r(l))});return br(e,l)},Dn=(e,t)=>e.length<2?"":Sn(e,e.length>4?t:t.map(e=>e.slice(0,3))),qn=(e,t)=>{var r;
let n=Ar(e),l=null!=(r=Tr(e,0,7))?r:Tn(n,$n,1);if(l>=0)return l;throw $r(t,'a day of the week, such as "Monday" or "Mon-Fri"',e,{hint:/\d(:|[ap]m)/.test(n)?" A time goes in at().":Dn(n,
$n)})},Nn=(e,t)=>{var r;let n=null!=(r=Tr(e,1,12))?r:Tn(Ar(e),kn)+1;if(n>0)return n;throw $r(t,'a month, such as "March", "March 15" or "first Monday of March"',e,{hint:Dn(Ar(e),kn)})},
jn=e=>An.slice(0,-1).indexOf(e)+1||Tr(e.replace(/(st|nd|rd|th|\.)$/,""),1,31),xn=/^(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?(?: o['\u2019]?clock)? ?(?:([ap])\.?(?: ?m\.?)?)?$/,
En=(e,t)=>Sr(e).flatMap(e=>{let r=kr(t,'a time of day such as "09:00" or "2:30 PM"',e);if(wr(e)){if(vn(e.getTime()))return{kind:"cell",at:e.getTime()};throw r(" A Date serves as a time only if it comes from a cell that has no date.")}let n=Number.isInteger(e)?String(e):Ar(e),
l=/^[^,]*\d,\d+[^:,]*$/.test(n)?[n]:Dr(n),i=l.map(e=>Mn(e,r));if(l.some((e,t)=>{var r,n;return/^(1[0-2]|[1-9])([:.]\d\d)?$/.test(e)&&(/\d ?[ap]/.test(l.join())||i[t].time<(null!=(n=null==(r=i[t-1])?Pt:r.time)?n:0))}))throw r(" Give am or pm with each time.");
return i}),Mn=(e,t)=>{let r=e.length>2?Pt:Tr(e,0,59);if(r!==Pt)return r>23?{kind:T,time:r*xr}:{kind:"clock",time:r*Er,asMinutes:r*xr};let n=e.startsWith(":"),l=Rn(n?`0${e}`:e,t);if(l%jr!==0)throw t(" It cannot be finer than a second.");
return{kind:n?T:"clock",time:l}},Cn=e=>{var t;return"cell"===e.kind?1/0:null!=(t="clock"===e.kind?e.asMinutes:Pt)?t:e.time},Rn=(e,t)=>{var r;if(/^(12 )?midnight$/.test(e))return 0;
if(/^(12 )?(noon|midday)$/.test(e))return 12*Er;let[,n,l="0",i="0",s="",o]=null!=(r=xn.exec(e))?r:[];if(!n)throw t(/\d.*([-\u2013]| to ) ?\d/.test(e)?" For a span of hours, list each time or use cron().":"");
let a=Number(n);if(a>23)throw t(" Hours run from 0 to 23.");if(Number(l)>59||Number(i)>59)throw t(" Minutes and seconds run from 0 to 59.");if(o){if(a<1||a>12)throw t(" With am or pm, hours run from 1 to 12.");
a=a%12+("p"===o?12:0)}let u=Number(s.padEnd(3,"0").slice(0,3));return a*Er+Number(l)*xr+Number(i)*jr+u},On=/^(\d{4})[-/.](\d\d?|[a-z]+)[-/.](\d\d?)(?!\d)(.*)$/,Fn=/^(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ /-]?([a-z]+)\.?,?[ /-]?(\d{4})(?!\d)(.*)$/,
Un=/^([a-z]+)\.?[ /-]?(\d\d?)(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4})(?!\d)(.*)$/,Wn=/^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)(.*)$/,Bn=/ ?(?:z|utc|gmt|(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?(?: \([^()]*\))?)$/,
In=(e,t)=>{var r,n;let[,l]=null!=(r=/^(?:t|,? at |,? )(.+)$/.exec(e))?r:[];if(!l)throw t();let[i,s,o="0",a="0"]=null!=(n=Bn.exec(l))?n:[];if(!i)return{time:Rn(l,t)};let u=l.slice(0,
-i.length);if((i.startsWith("-")||i.startsWith(" -"))&&!e.startsWith("t")&&!/:\d\d:\d\d/.test(u))throw t(' It could be a span of time: write an offset as in "2027-01-12T08:00-05:00".');
let h=Number(o)*Er+Number(a)*xr;if(h>14*Er)throw t(" No zone is that far from UTC.");return{time:Rn(u,t),offset:"-"===s?-h:h}},Ln=Date.UTC(1900,0,1),Jn=Date.UTC(1e4,0,1),_n=(e,t)=>{
let r=kr(t,'a Date, epoch milliseconds or text such as "2027-01-12 08:00"',e),n=Gn(e,r),l="at"in n?n.at:n.wall;if(Number.isNaN(l))throw r();if(vn(l))throw r(" That is a time of day from a cell, with no date.");
if(l<Ln||l>=Jn)throw r(" Years run from 1900 to 9999.");return n},Pn=(e,t)=>{let r=_n(e,t);if("at"in r||r.wall===wn(r.wall))return r;throw $r(t,"a whole day, with no time",e)},Gn=(e,
t)=>{if(wr(e))return{kind:"date",at:e.getTime()};if(typeof e===s){if(0!==e&&e<1e11)throw t(" That is too small to be milliseconds since 1970: is it in seconds?");return{kind:"exact",
at:Ct(e)}}let{day:r,time:n,offset:l}=((e,t)=>{var r;let[n="",l=""]=null!=(r=/^([a-z]+)\.?,? /.exec(e))?r:[],i=Tn(l,$n),[s,o,a,u]=((e,t)=>{let r=On.exec(e);if(r)return r.slice(1);if(r=Fn.exec(e))return[r[3],
r[2],r[1],r[4]];if(r=Un.exec(e))return[r[3],r[1],r[2],r[4]];if(!(r=Wn.exec(e)))throw t(/^\d\d?[-/.]\d\d?[-/.]\d\d(?!\d)/.test(e)?" A two-digit year is ambiguous.":"");let[,n,l,i,s]=r,
[o,a]=[Number(n),Number(l)];if(o!==a&&Mt(o,a)>=1&&Et(o,a)<=12)throw t(` It is ambiguous: ${a} ${kn[o-1]} or ${o} ${kn[a-1]}?`);return o>12?[i,l,n,s]:[i,n,l,s]})(i<0?e:e.slice(n.length),
t),h=((e,t,r,n)=>{let l=/^\d/.test(t)?Number(t)-1:Tn(t,kn);if(!kn[l])throw n(` There is no such month.${Dn(t,kn)}`);let i=new Date(0);if(i.setUTCFullYear(e,l,r),i.getUTCMonth()!==l)throw n(` ${kn[l]} ${e} has no day ${r}.`);
return i.getTime()})(Number(s),null!=o?o:"",Number(a),t),f=new Date(h).getUTCDay();if(i>=0&&i!==f)throw t(` That date is a ${$n[f]}.`);return u?{day:h,...In(u,t)}:{day:h}})(Ar(e),t);
return n===Pt?{kind:o,wall:r}:l===Pt?{kind:"local",wall:r+n}:{kind:"exact",at:r+n-l}},zn=(e,t)=>"at"in e?e.at:pn(e.wall,t());function parseInstant(e,t,r){return zn(_n(e,t),r)}var Zn=e=>e,
Xn=(e,t)=>{if(typeof e===S)return e;throw $r(t,"true or false",e)},Hn=(t,r)=>(n,l)=>{let i=typeof n===e&&/^\s*-?\d+\s*$/.test(n)?Number(n):n;if(typeof i===s&&Number.isInteger(i)&&i>=t&&i<=r)return i;
throw $r(l,`a whole number from ${t} to ${r}`,n)},Kn=(t,r,n)=>{let l=typeof t===e||typeof t===s&&isFinite(t)?String(t).trim():"";if(""!==l&&l.length<=200)return l;throw $r(r,"a number or text of 1 to 200 characters",
t,{code:n})},Yn=(e,t,n)=>{if(typeof e===r)return e;throw $r(t,"a function",e,{code:n})},Qn=(t,r)=>{if(typeof t===e)return r.find(e=>e.toLowerCase()===t.trim().toLowerCase())},Vn=(t,
r)=>(n,l)=>{let i=Qn(n,t);if(i)return i;let s=typeof n===e?br(n,t):"";throw $r(l,`one of ${t.map(vr).join(d)}`,n,{hint:s,code:r})},el=(e,t)=>{if(e===Pt||null===e)return[];if(pr(e)!==D)throw $r(t,
l,e);return Ut(e).filter(([,e])=>e!==Pt&&null!==e)},tl=(e,t,r)=>{let n=Wt(r),l=el(e,`The options of ${t}`).map(([e,l])=>{let s=n.includes(e)?r[e]:Pt;if(s)return[e,s(l,`The option "${e}" of ${t}`)];
let o=br(e,n)||` Its options are ${n.join(d)}.`;throw new hr(i,`${t} has no option ${vr(e)}.${o}`)});return It(l)},rl=([e,t,r])=>_t(r)&&typeof t===s&&r[t]===e,nl=(e,t="")=>{let r=e;
for(let n of Wt(e)){let e=r[n];r[n]=(...r)=>{if(!r.slice(e.length).some(e=>e!==Pt&&null!==e)||rl(r))return e(...r);let l=`${t}${n} takes ${yr(e.length,"argument")}, but got ${r.length}.`;
throw new hr(q,l)}}return e},ll=(e,t)=>HtmlService.createHtmlOutput(e).setTitle(t).addMetaTag("viewport","width=device-width, initial-scale=1"),il=102400,sl=e=>{let t=e.length;if(!/[\u0080-\uffff]/.test(e))return t;
for(let r=0;r<e.length;r++){let n=e.charCodeAt(r);n>=128&&(t+=n<2048||n>=55296&&n<=57343?1:2)}return t},ol=e=>{var t;return sl(null!=(t=Lt(e))?t:"")},al=(t,l,i)=>{if(t===Pt)return;
let o=[],a=[],u=0,h=e=>{let t=o.map(e=>typeof e===s?`[${e}]`:`.${e}`).join("");return new hr(N,`${l}${mr(t,200)} is ${e}. Only JSON values and Dates can be stored.`)},f=()=>{let e=i===il?', or configure "overflow" for up to 5 MB':"";
return new hr(j,`${l} is over the limit of ${gr(i)}. Pass an id or a row number instead${e}.`)};function d(e,t){o.push(e);let r=c(t);return o.pop(),r}function c(t){if(u+=typeof t===e?t.length+1:1,
u>i)throw f();if(null===t||typeof t===S)return t;if(typeof t===e)return"~"===t[0]?`~${t}`:t;if(typeof t===s&&isFinite(t))return t;if(typeof t===r&&a.length>0)throw h("a function. For a Sheet, a Range or a file, pass its id or name");
if("bigint"==typeof t)throw h("a BigInt");if(typeof t!==n)throw h(vr(t));if(wr(t)){if(isNaN(t.getTime()))throw h(vr(t));return`~${t.getTime()}`}if(a.includes(t))throw h("a cycle");
if(a.length>=100)throw h("nested over 100 deep");a.push(t);let l=_t(t)?Array.from(t,(e,t)=>d(t,e)):(e=>{var t;let r=Object.getPrototypeOf(e);if(pr(e)!==D||r&&Object.getPrototypeOf(r))throw h(`an instance of ${(null==(t=e.constructor)?Pt:t.name)||pr(e)}`);
let n=Ut(e).filter(([,e])=>e!==Pt);return It(n.map(([e,t])=>[e,d(e,t)]))})(t);return a.pop(),l}let p=c(t);if(ol(p)>i)throw f();return p},ul=(t,r)=>{if(t===Pt)return;let n=Lt(t);return r.JSON.parse(n,
n.includes('"~')?(t,n)=>typeof n!==e||"~"!==n[0]?n:"~"===n[1]?n.slice(1):new r.Date(Number(n.slice(1))):Pt)},hl=e=>Lt(e,(e,t)=>pr(t)===D?It(Ut(t).sort(([e],[t])=>e<t?-1:1)):t),fl='Declare it at the top level with "function" or "var". A "const", "let" or "class" is hidden from libraries; name those with JobBroker.define(), also at the top level. For a method, give its path, such as "Billing.send".',
dl=new RegExp("^[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*(\\.[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*)*$","u"),cl=["constructor","prototype","__proto__","globalThis"],pl=["JobBroker","console","JSON",
"Math","Reflect","Intl","Atomics"],wl=e=>typeof e===r&&/\{\s*\[native code\]\s*\}\s*$/.test(Function.prototype.toString.call(e)),ml=(e,t)=>null==e?Pt:e[t],yl=/(App|Service)$|^(Utilities|Session|Logger)$/,
gl=Object.getOwnPropertyNames(globalThis).filter(e=>yl.test(e)&&typeof ml(globalThis,e)===n&&!(e=>{var t;return!1===(null==(t=Object.getOwnPropertyDescriptor(globalThis,e))?Pt:t.configurable)})(e)),
vl=e=>{if(e.length>200||!dl.test(e))return!1;let t=e.split("."),r=t[0];return![...pl,...gl].includes(r)&&!t.some(e=>cl.includes(e))&&!wl(ml(globalThis,r))},bl=(e,t)=>{if(!vl(t))return;
let n=t.split("."),l=n.slice(0,-1).reduce(ml,e),i=ml(l,n[n.length-1]);return typeof i!==r||wl(i)?Pt:{run:i,owner:n.length>1?l:Pt}},$l=new RegExp(["too many times for one day","too frequently in one day",
"Service invoked too many times:","too much computer time for one day","Daily Limit Exceeded","Trop d.appels pour ce service aujourd.hui","demasiadas veces en un mismo d\xeda","muitas vezes no mesmo dia",
"troppe volte in un giorno","\u0441\u043b\u0438\u0448\u043a\u043e\u043c \u043c\u043d\u043e\u0433\u043e \u0440\u0430\u0437 \u0437\u0430 \u0434\u0435\u043d\u044c","qu\xe1 nhi\u1ec1u l\u1ea7n trong m\u1ed9t ng\xe0y",
"\u65e5\u306b\u30b5\u30fc\u30d3\u30b9.*\u3092\u5b9f\u884c\u3057\u305f\u56de\u6570\u304c\u591a\u3059\u304e\u307e\u3059"].join("|"),"i"),kl=e=>$l.test(e.slice(0,1e3)),Al=e=>{e>0&&Utilities.sleep(Ct(e))},
Tl=[50,200,800],Sl=(e,t,r=Tl)=>{for(let n=0;;n++)try{return t()}catch(t){if(t instanceof hr)throw t;let l=dr(t),i=r[n],s=kl(l)?x:E;if(i===Pt||s===x)throw new hr(s,`${e} failed: ${l}`);
Al(i)}},Dl=e=>{try{return e()}catch{return}},ql=e=>{let t=[];for(;e.hasNext();)t.push(e.next());return t},Nl=e=>{Sl(M,()=>{try{e.setTrashed(!0)}catch{e.getSize()>0&&e.setContent(""),
Dl(()=>e.setTrashed(!0))}})},jl=class{constructor(e){this.open=e,this.W=new Map}id(){return this.call(e=>e.getId())}B(e,t){let r=this.call(r=>r.createFile(e,t));this.W.set(e,r)}I(e){
let t=this.find(e);return t&&this.call(()=>t.getBlob().getDataAsString())}remove(e){let t=this.find(e);this.W.delete(e),t&&Nl(t)}removeAll(e){this.call(t=>{for(let r of ql(t.getFiles()))e(r.getName())&&!r.isTrashed()&&Nl(r)})}names(){
return this.call(e=>ql(e.getFiles()).map(e=>e.getName()))}find(e){var t;let r=null!=(t=this.W.get(e))?t:this.call(t=>ql(t.getFilesByName(e))[0]);return r&&this.W.set(e,r),r}call(e){
return Sl(M,()=>{var t;return e(null!=(t=this.L)?t:this.L=this.open())})}},xl=class{constructor(e){this.lock=e,this.ours=!1,this.J=!1}_(e,t=25e3){if(!this.ours&&Sl("Checking the lock",
()=>this.lock.hasLock()))return e();this.ours=!0;try{let r=Date.now(),n=this.P(r+t);if(this.J=Date.now()-r>150,n)return e();throw this.ours=!1,new hr("STORE_BUSY",`The lock on the job store stayed taken for ${t/jr} s. If your script holds that lock itself, release it before calling JobBroker.`)}finally{
this.ours&&Dl(()=>this.release())}}P(e){let t=()=>this.lock.tryLock(Et(1,e-Date.now()));for(let r=!0;;r=!1)try{return Sl("Taking the lock",t,r?Pt:[])}catch(t){if(!fr(t,E)||Date.now()+2e3>e)throw t;
Al(2e3*(1+Math.random())/2)}}release(){Sl("Releasing the lock",()=>this.lock.releaseLock()),this.ours=!1}},El=e=>Utilities.gzip(Utilities.newBlob("").setDataFromString(e,"UTF-8")).getBytes(),
Ml=e=>Utilities.ungzip(Utilities.newBlob(e,"application/x-gzip")).getDataAsString("UTF-8"),Cl=e=>{let{DigestAlgorithm:t,Charset:r}=Utilities,n=Utilities.computeDigest(t.SHA_256,e,r.UTF_8);
return Utilities.base64EncodeWebSafe(n).slice(0,20)},Rl=e=>{let t=e.padEnd(4*Ct(e.length/4),"=");return Utilities.newBlob(Utilities.base64DecodeWebSafe(t)).getDataAsString("UTF-8")},
Ol=()=>Utilities.getUuid().slice(0,8),Fl=()=>Utilities.getUuid()+Utilities.getUuid(),Ul=(e,t)=>{let r=Utilities.computeHmacSha256Signature(e,t,Utilities.Charset.UTF_8);return Utilities.base64EncodeWebSafe(r).replace(/=+$/,
"")},Wl=Array.from({length:88},(e,t)=>String.fromCharCode(35+t)).filter(e=>!"'\\`".includes(e)).join(""),Bl=Array.from({length:128},(e,t)=>Wl.indexOf(String.fromCharCode(t))),Il=e=>{
let{min:t}=Math,r=[];for(let n=0;n<e.length;n+=5){let l=t(5,e.length-n)-1,i=0;for(let t=l;t>=0;t--)i=85*i+Bl[e.charCodeAt(n+t)];for(let e=l-1;e>=0;e--)r.push(i<<24-8*e>>24)}return r},
Ll=2,Jl=e=>((e=>{let{imul:t}=Math,r=-2128831035;for(let n=0;n<e.length;n++)r=t(r^e.charCodeAt(n),16777619);return r})(e)>>>0).toString(16).padStart(8,"0"),_l=(e,t)=>{let r=t===C?`j${e}`:`z${(e=>{
let{min:t,floor:r}=Math,n="";for(let l=0;l<e.length;l+=4){let i=t(4,e.length-l),s=0;for(let t=0;t<i;t++)s=256*s+(255&e[l+t]);for(let e=0;e<=i;e++,s=r(s/85))n+=Wl[s%85]}return n})(El(e))}`;
return`${Ll}:${Jl(r)}:${r}`},Pl=e=>new hr(R,e),Gl=(e,t)=>{var r;if(null===e||e===Pt)throw Pl(`${t} was deleted.`);let[n="",l,i]=null!=(r=/^([1-9]\d{0,2}):([0-9a-f]{8}):/.exec(e))?r:[],
s=Number(l);if(s>Ll)throw new hr("NEWER_FORMAT",`The jobs were stored in format ${s} by a newer JobBroker, and this one reads format ${Ll}. Nothing was changed. Update the library.`);
let o=e.slice(n.length).trimEnd();if(i!==Jl(o))throw Pl(`${t} was edited.`);let a="z"===o[0]?Ml(Il(o.slice(1))):o.slice(1);return{value:Jt(a),format:s}},zl=8880,Zl=2*xr,Xl=({bytes:e,
file:t})=>t?0:e+90*Ct(e/zl),Hl=e=>`JobBroker-${e}-`,Kl=class{constructor(e,t,r){this.properties=e,this.G=t,this.folder=r}z({id:e,bytes:t,file:r}){let n=r?0:Ct(t/zl);return Array.from({
length:n},(t,r)=>`${this.G}${e}.${r}`)}Z(e){let t=e.startsWith(this.G)&&/^(\d+)\.\d+$/.exec(e.slice(this.G.length));return t?Number(t[1]):Pt}I(e){if(e.file)return Gl(this.X(e.file),
`The overflow file "${e.file}"`);let t=this.z(e),r=t.map(e=>Sl("Reading stored jobs",()=>this.properties.getProperty(e)));return Gl(r.includes(null)?null:r.join(""),`The property "${t[0]}"`)}B(e){
let t={};for(let{ref:r,text:n}of e)r.file&&this.H().B(r.file,n),this.z(r).forEach((e,r)=>{t[e]=n.slice(r*zl,(r+1)*zl)});0!==Wt(t).length&&Sl("Storing jobs",()=>this.properties.setProperties(t))}remove(e){
e.file&&this.H().remove(e.file);for(let t of this.z(e))this.K(t)}K(e){Sl("Deleting a page",()=>this.properties.deleteProperty(e))}H(){if(this.folder)return this.folder;throw new hr(O,
`Some jobs lie in an overflow folder, but "overflow" is not configured in this execution. They are kept. ${cr}`)}X(e){let t=this.H().I(e);if(t!==Pt||Date.now()-Number(e.split("-").pop())>Zl)return t;
throw new hr(E,`The new overflow file "${e}" is not listed yet.`)}},Yl=({status:e})=>e.type===F?e:Pt,Ql=({status:e})=>e.type!==F,Vl=e=>{var t;return(null==(t=Yl(e))?Pt:t.as)===U},ei=(e,
t)=>{var r,n,l,i,s,o,a,u,h;return{kind:W,seq:e,id:t.id,unique:t.unique,steps:null!=(r=t.steps)?r:[],queue:null!=(n=t.queue)?n:nr,policy:null!=(l=t.policy)?l:{},status:null!=(i=t.status)?i:{
type:B},createdAt:t.createdAt,runAt:null!=(s=t.runAt)?s:t.createdAt,dueAt:t.dueAt,startedAt:t.startedAt,lines:t.lines,attempt:null!=(o=t.attempt)?o:{},checkpoint:null!=(a=t.checkpoint)?a:{
},origin:null!=(u=t.origin)?u:{},errors:null!=(h=t.errors)?h:[],data:t.data,input:t.input,result:t.result,resultLost:t.resultLost,summary:t.summary,keptFor:t.keptFor}},ti=(e,{spec:t,
createdAt:r,runAt:n},l)=>{let{steps:i,queue:s,policy:o}=t;return ei(e,{steps:i,queue:s,policy:o,createdAt:r,runAt:n,...l})},ri=({status:e})=>e.type===F?e.as:{ready:I,scheduled:L,blocked:J}[e.type],
ni=({status:e})=>e.type===J?e.on:Pt,li=e=>{var t;return e.steps[null!=(t=e.checkpoint.step)?t:0]},ii=e=>{var t;return(null!=(t=e.checkpoint.step)?t:0)===e.steps.length-1},si=e=>{var t;
return(null!=(t=e.attempt.earlier)?t:0)+1},oi=e=>{var t;return null!=(t=e.dueAt)?t:e.runAt},ai=(e,t)=>{var r;return t>oi(e)+(null!=(r=e.policy.expiresAfter)?r:1/0)},ui=(e,t)=>t.errors===e.errors?Pt:t.errors[t.errors.length-1],
hi=e=>Vl(e)||e.attempt.failures?e.errors[e.errors.length-1]:Pt,fi={span:Mr,buckets:24},di={span:30*xr,buckets:30},ci=e=>({name:e,waiting:0,delayed:0,blocked:0,failed:0,succeeded:0,
cancelled:0,suspended:[]}),pi=(e,t)=>{let r=e.queues.find(e=>e.name===t);if(r)return r;let n=ci(t);return e.queues.push(n),n},wi=({waiting:e,delayed:t,blocked:r})=>e+t+r,mi=({queues:e,
schedules:t})=>t>0||e.some(e=>wi(e)>0),yi=({quotaHolds:e},t,r)=>null==e?Pt:e.find(e=>e.run===t&&e.until>r),gi=(e,t)=>{var r;let{count:n,samples:l}=null!=(r=e.unreported)?r:{count:0,
samples:[]};e.unreported={count:n+1,samples:[...l,t].slice(0,5)}},vi={};((e,t)=>{for(var r in t)zt(e,r,{get:t[r],enumerable:!0})})(vi,{ATTACHMENTS(){return Di},BY_FINISH(){return xi},
BY_ID(){return ji},KEPT_BATCHES(){return Ni},LINE_NAMES(){return _i},MARKS(){return ts},READY(){return Ei},RESERVATIONS(){return Mi},STACKS(){return qi},TABLES(){return Ti},TIMERS(){
return Ci},UNFINISHED(){return Si},attachmentKey(){return Ui},indexKeysOf(){return ls},Y(){return Ki},linePrefix(){return Pi},logPrefix(){return Fi},markIn(){return ns},nameIn(){return Xi},
namePrefix(){return zi},queueIn(){return Ji},readyKeyIn(){return Li},readyPrefix(){return Ii},recordKey(){return Oi},recordKeyIn(){return Zi},seqOf(){return Wi},tableOf(){return Hi},
timeOf(){return Bi}});var bi=e=>e.kind===_?e.name:sr(e),$i=e=>(null==e?Pt:e.kind)===P?[e.data,e.input]:(null==e?Pt:e.kind)===G?[e.result]:(null==e?Pt:e.kind)!==W?[]:[e.data,e.input,
e.result,...$i(e.origin.subject)],ki=e=>$i(e).filter(e=>e!==Pt&&"blob"in e).map(({blob:e})=>e),Ai=e=>{if((null==e?Pt:e.kind)!==W)return[];let t=Ai(e.origin.subject);for(let{stack:r}of e.errors)r&&t.push(r);
return t},Ti={pending:"j/",history:"h/",failed:"f/",kept:"n/",batches:"b/",schedules:"s/",log:"m/"},Si=[Ti.pending,Ti.batches,Ti.schedules],Di="a/",qi="c/",Ni="e/",ji="i/",xi="o/",
Ei="q/",Mi="x/",Ci={failed:"g/",delayed:"t/",fineSchedule:"v/",schedule:"w/",timeout:"y/"},Ri=(e,t=7)=>Et(0,Ct(e)).toString(36).padStart(t,"0"),Oi=(e,t)=>e+Ri(t),Fi=e=>Ti.log+Ri(e),
Ui=e=>Di+Ri(e),Wi=e=>parseInt(e.slice(-7),36),Bi=e=>parseInt(e.slice(2,13),36),Ii=e=>`${Ei}${e}/`,Li=e=>Ei+e.slice(13),Ji=e=>e.split("/")[1],_i={group(e,t){return`g${e}/${t}`},schedule(e){
return`s${e}`},successors(e){return`a${e}`},quota(e){return`q${e}`},room:"r"},Pi=e=>"p/"+Lt(e),Gi={id:ji,unique:"u/"},zi=(e,t)=>Gi[e]+Lt(t),Zi=e=>e.slice(-9),Xi=e=>Jt(e.slice(2,-9)),
Hi=e=>{if(e.kind===G)return Ti.log;let t=Yl(e);return(null==t?Pt:t.as)===U?Ti.failed:t?e.kind!==P&&e.keptFor?Ti.kept:Ti.history:{job:Ti.pending,batch:Ti.batches,schedule:Ti.schedules}[e.kind]},
Ki=e=>Oi(e.kind===G?Fi(e.job):Hi(e),e.seq),Yi=e=>e===Pt?"":e<0?`!${Ri(78364164095+e)}`:Ri(e),Qi=e=>{var t;let r=e.attempt.rescued?0:1000000001-(null!=(t=e.policy.priority)?t:0);return`${e.queue}/${Ri(r,
6)}`},Vi=(e,t)=>e+Ri(t,11),es=e=>{let{status:t}=e;if(t.type===z)return Ei+Qi(e)+Yi(t.place);if(t.type!==J)return Vi(Ci.delayed,e.runAt)+Qi(e);let{on:r}=t;return r.type===Z?Pi(_i.quota(li(e).run)):"room"===r.type?Pi(_i.room):r.type===X&&r.until?Vi(Ci.timeout,
r.until):Pt},ts={Q:"+",lasting:b},rs=e=>{var t;if(e.kind!==W)return ts.lasting;let{origin:r,data:n,result:l,summary:i}=e;return r.batch||r.parent||(null==(t=r.subject)?Pt:t.kind)===W?"":ki(e).length>0||Lt([n,
l,i]).length>1500?ts.Q:ts.lasting},ns=e=>e.slice(13,-7),ls=e=>{if(!e||e.kind===G)return[];let t=Ki(e),r=(e=>{var t,r;let n=Yl(e);if(n){let t=Hi(e);if(t===Ti.kept&&e.kind===W)return[];
let r=t===Ti.kept?Ni:xi;return[Vi(n.as===U?Ci.failed:r,n.at)+rs(e)]}if(e.kind===_)return[];if(e.kind===P){let r=e.fine?Ci.fineSchedule:Ci.schedule;return"active"!==e.status.type||e.isBusy?[]:[Vi(r,
null!=(t=e.nextAt)?t:0)]}let{names:l=[],place:i}=null!=(r=e.lines)?r:{};return[es(e),...l.map(e=>Pi(e)+Yi(i))]})(e).filter(e=>e!==Pt).map(e=>e+t.slice(2));return e.id!==Pt&&r.push(zi(H,
e.id)+t),e.kind!==P&&e.unique&&!Yl(e)&&r.push(zi("unique",e.unique)+t),r},is=1e4,ss=(e={},t,r)=>{if(typeof e===s)return e;let{initial:n=is,max:l=Et(Er,n)}=e,i=Mt(l,n*2**Mt(t-1,60)),
o=Mt(l,1.1*i);return Ot(o/(1+.1*r))},os=e=>e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:0)}),as=e=>{let t=0;return e.map(e=>t+=e)},us=({leases:e},t)=>e.filter(e=>e.queue===t),hs=({
gaps:e})=>as(e),fs=({leases:e})=>new Map(e.flatMap(e=>hs(e).map(t=>[t,e]))),ds=({leases:e},t)=>e.some(e=>hs(e).includes(t)),cs=e=>e.reduce((e,{gaps:t,cancelled:r=0})=>e+t.length-r,
0),ps=(e,t)=>{var r;return null!=(r=null==t?Pt:t.inFlight)?r:hs(e).slice(0,e.slots)},ws=(e,t,r)=>e.filter(([e])=>e>=r-t),ms=(e,t,r,n)=>{var l,i;let s=e=>Rt(e*t.buckets/t.span),o=ws(e,
t.span,r),a=o.find(([e])=>s(e)===s(r)),u=[Et(r,null!=(l=null==a?Pt:a[0])?l:r),n+(null!=(i=null==a?Pt:a[1])?i:0)];return[...o.filter(e=>e!==a),u].sort(([e],[t])=>e-t)},ys=(e,t,r)=>ws(e,
t,r).reduce((e,[,t])=>e+t,0),gs=(e,t,r,n)=>{let l=ys(e,t,n),i=n;for(let[s,o]of ws(e,t,n)){if(l<r)break;l-=o,i=s+t+1}return i},vs=6*xr,bs=30*xr,$s=vs-15e3,ks=1e4,As=100,Ts=20,Ss=2*xr,
Ds=30*Mr,qs=2*xr,Ns=50,js=(e,t)=>{let{run:r}=li(t);return e.find(e=>e.run===r)},xs=(e,t)=>Ot(e===Pt?t:.8*e+.2*t),Es=(e,t,r)=>{var n,l,i;let{ran:s={elapsed:0,stretch:0,yields:Pt,shared:Pt},
outcome:o}=r,a=js(e,t),u={...a,run:li(t).run,yields:null!=(n=s.yields)?n:null==a?Pt:a.yields};for(let e of["busy","load"]){if(!s.shared)break;let[t,r]=[null==a?Pt:a[e],s.shared[e]],
n=o.type===K||(null==a?Pt:a.usual)===Pt;u[e]=n?Et(null!=t?t:0,r):xs(t,r)}return o.type!==K&&(u.usual=xs(null==a?Pt:a.usual,null!=(i=null==(l=s.shared)?Pt:l.cost)?i:s.elapsed),([Y,Q,
V].includes(o.type)||u.longest!==Pt)&&(u=((e,t,r)=>{var n,l;let{longest:i=0,longestAt:s=0,since:o,memory:a=Ns}=e;if(t>i||r-s>Ds){let n=Et(t,Ct(i/2));return{...e,longest:n,longestAt:r,
since:Pt}}if(i<qs||t>i/2)return{...e,since:Pt};let u={runs:(null!=(n=null==o?Pt:o.runs)?n:0)+1,longest:Et(null!=(l=null==o?Pt:o.longest)?l:0,t)};return u.runs<a?{...e,since:u}:{...e,
longest:u.longest,longestAt:r,since:Pt,memory:2*a}})(u,s.stretch,r.at))),[u,...e.filter(e=>e!==a)].slice(0,30)},Ms=e=>{if((null==e?Pt:e.busy)===Pt)return 1;let{busy:t,load:r=0,longest:n}=e,
l=Mt(n===Pt?20:As,3e4/t,Et(Ss,null!=n?n:0)/r);return Et(1,l-l%(l>Ts?Ts:1))},Cs=(e,t)=>{if((null==t?Pt:t.usual)===Pt)return;let r=!e.policy.idempotent&&t.busy===Pt;return t.usual+(r?60:0)},
Rs=e=>e+Mt(e/2,3e4)+jr,Os=(e,t,r)=>{var n;if((null==e?Pt:e.busy)===Pt)return Rs(t);let l=Ct((r+(null!=(n=e.load)?n:0))/Et(1,t));return Et(Rs(Et(1,l)*t),65e3)},Fs=(e,t)=>t.reduce((t,
r)=>{var n,l;return t+(null!=(l=null==(n=js(e,r))?Pt:n.load)?l:0)},0),Us=15e3,Ws=20*xr,Bs=(e,{per:t},r,n)=>ms(e,{span:t,buckets:40},r,n),Is=(e,t,r,n)=>{var l,i;let s=null==(l=t.queues.get(e.name))?Pt:l.rateLimit;
s&&n>0&&(e.starts=Bs(null!=(i=e.starts)?i:[],s,r,n))},Ls=(e,t,r)=>{var n,l;let i=us(e,t).map(({slots:e})=>e),s=i.reduce((e,t)=>e-t,null!=(l=null==(n=r.queues.get(t))?Pt:n.concurrency)?l:0);
return i.some(e=>e>=Ts&&e>4*s)?0:s},Js=(e,t,r)=>{var n;let l=null==(n=r.queues.get(t))?Pt:n.rateLimit,i=us(e,t).reduce((e,t)=>e+t.starts,0);return l&&{count:Et(0,l.count-i),per:l.per}},
_s=(e,t,r,n=0)=>{var l;return t?Et(0,t.count-ys(null!=(l=e.starts)?l:[],t.per,r+n))+t.count*Rt(n/t.per):1/0},Ps=(e,t,r)=>{var n,l;let i=t.queues.get(e.name);if(!i)return 1/0;let s=0===e.suspended.length?i.rateLimit:Pt,
o=s?gs(null!=(n=e.starts)?n:[],s.per,s.count,r):r;return Et(o,null!=(l=e.heldUntil)?l:r)},Gs=(e,t)=>ys(e.runtime,fi.span,t),zs=({leases:e},t)=>e.reduce((e,r)=>e+Et(ks,r.expected,t-r.claimedAt),
0),Zs=(e,{count:t,per:r},n)=>Mt(r,Us)<=2500*t||Gs(e,n)<Ws,Xs=(e,{dailyRuntime:t},r)=>{var n;if(t===Pt)return r;let l=25e3+Et(0,(null!=(n=e.runtimeNeeded)?n:0)-.05*t),i=Et(t-l,t/2)-zs(e,
r);return i>0?gs(e.runtime,fi.span,i,r):r+xr},Hs=e=>e.paused?[]:e.queues.filter(e=>!e.paused),Ks=(e,t,r)=>e.filter(({waiting:e})=>e>0).map(e=>Ps(e,t,r)),Ys=e=>{var t;if(e.paused)return;
let{delayed:r,timeout:n,schedule:l,fineSchedule:i}=e.timers,s=t=>Hs(e).some(e=>e[t]>0),o=(null!=(t=e.quotaHolds)?t:[]).map(({until:e,check:t})=>{var r;return Mt(e,null!=(r=null==t?Pt:t.at)?r:e)});
return Qs([s(L)?r:Pt,...s(J)?[n,...o,e.lackingRoom?1/0:Pt]:[],l,i])},Qs=e=>{let t=e.filter(e=>e!==Pt);return t.length>0?Mt(...t):Pt},Vs={type:ee,timeout:!0,message:"Its execution ended twice before the job did. Work longer than 6 minutes must be a generator."},
eo=(e,t,r)=>{var n,l,i,s;switch(t.type){case te:return t.isBehind?ro(e,{type:re}):to(e,r,t.place);case"ran":{let l=t.advance?so(e,t.advance):e;return oo(l,t.outcome,{at:t.at,now:r,
random:null!=(n=t.random)?n:0})}case"block":return ro(e,t.on);case ne:return to(e,r,t.place);case"joinLine":return{...e,lines:{...e.lines,names:[...null!=(i=null==(l=e.lines)?Pt:l.names)?i:[],
t.name]}};case"beginLog":return{...e,checkpoint:{...e.checkpoint,hasLog:!0}};case le:{let t={...e,runAt:Mt(e.runAt,r)};return e.status.type===J?t:to(t,r,-1)}case ie:return no(e,se,
null!=(s=t.at)?s:r);case"reopen":{let n=e.lines&&{names:e.lines.names,place:t.place},l={...e,...t.content,lines:n,attempt:{},runAt:r,dueAt:Pt};return t.isBehind?ro(l,{type:re}):to(l,
r)}case"trimErrors":return po(e)}},to=(e,t,r)=>({...e,status:e.runAt>t?{type:B}:{type:z,place:r}}),ro=(e,t)=>({...e,status:{type:J,on:t}}),no=(e,t,r)=>({...e,status:{type:F,as:t,at:r},
attempt:{earlier:e.attempt.earlier}}),lo=(e,t,r)=>to({...e,dueAt:oi(e),runAt:t},r),io=(e,t={})=>{let{earlier:r,failures:n,quotaAt:l,room:i}=e.attempt;return{...e,attempt:{earlier:r,
failures:n,quotaAt:l,room:i,...t}}},so=(e,{startedAt:t,cursor:r,moved:n,progress:l,children:i,hasLog:s})=>{var o,a;let u={...e.checkpoint};r&&([u.cursor,u.firstYield]=[r.value,r.firstYield]),
l&&(u.progress=l),i&&(u.children=(null!=(o=u.children)?o:0)+i),s&&(u.hasLog=!0);let{earlier:h,failures:f,suspended:d,elapsed:c}=e.attempt,p=n?{earlier:h,suspended:d,elapsed:c,failures:n===oe?Pt:f}:e.attempt;
return{...e,checkpoint:u,attempt:p,startedAt:null!=(a=e.startedAt)?a:t}},oo=(e,t,r)=>{var n;let{at:l,now:i}=r;switch(t.type){case Y:return co(e,t,r);case K:return t.error?ho(e,t.error,
l):e;case Q:return{...e,attempt:{...e.attempt,suspended:!0,elapsed:t.elapsed}};case ae:{let r=t.reason===Pt?Pt:e.attempt.quotaAt;return lo(io(e,{delayedBy:t.reason,quotaAt:r}),l+t.ms,
i)}case V:{let{what:r}=t,{expiresAfter:n}=e.policy,l=Qs([t.until,n&&oi(e)+n+1]),s=io(e);return r===Pt?lo(s,null!=l?l:i,i):ro(s,{type:X,what:r,until:l})}case ue:{let r=Et(t.bytes,Ct(1.5*(null!=(n=e.attempt.room)?n:0)));
return ro(io(e,{room:r}),{type:"room",bytes:r})}case Z:return uo(e,t.error,r);case he:return no(e,se,l);case fe:{let{unwritten:r,reason:n}=t,s=!!r||e.attempt.suspended;return lo(io(e,
{unwritten:r,delayedBy:n,suspended:s}),l+t.ms,i)}case"died":return e.attempt.unwritten?e:e.attempt.rescued?fo(e,Vs,r):{...e,attempt:{...e.attempt,rescued:!0}};case ee:return fo(e,t,
r)}},ao=(e,t,r)=>{if(t.type===Y)return;let n=eo(e,{type:"ran",outcome:t,at:0,advance:{moved:r}},0),l=ui(e,n);if(!l)return;let{message:i,stack:s,timeout:o}=l;return{type:ee,message:i,
stack:s,timeout:o,final:Yl(n)&&!0}},uo=(e,t,r)=>{let{quotaAt:n}=e.attempt;if(n===Pt||e.policy.idempotent&&r.at<=n+Mr){let l=io(e,{quotaAt:null!=n?n:r.at,delayedBy:t.message});return ro(l,
{type:Z})}let l=`${t.message} The job met this quota again after waiting for it to come back. Divide the work into smaller jobs, or into the steps of a generator or a workflow.`;return fo(e,
{...t,message:l},r)},ho=(e,t,r)=>{let{attempt:n=si(e),message:l,stack:i,timeout:s}=t,o={attempt:n,at:r,message:l,stack:i,timeout:s};return{...e,errors:[...e.errors,o].slice(-5)}},fo=(e,
t,{at:r,now:n,random:l})=>{var i,s;let o=(null!=(i=e.attempt.failures)?i:0)+1,a=ho(e,t,r),u=t.final||o>(null!=(s=e.policy.retries)?s:0),h=ss(e.policy.backoff,o,l),f=u?no(a,U,r):lo({
...a,attempt:{earlier:si(e),failures:o}},r+h,n);return t.trimmed?po(f):f},co=(e,{result:t,resultLost:r},{at:n,now:l})=>{let{step:i=0,progress:s,children:o,hasLog:a}=e.checkpoint;if(ii(e)){
let l={step:e.checkpoint.step,progress:s&&{...s,percent:100},hasLog:a};return no({...e,checkpoint:l,input:Pt,result:t,resultLost:r},de,n)}let u={...e,checkpoint:{step:i+1,children:o,
hasLog:a},attempt:{},data:t,input:Pt},{delay:h,name:f,run:d}=li(u);return u.checkpoint.progress={percent:0,step:null!=f?f:d},h?lo(u,n+h,l):u},po=e=>{var t,r;let n=e.errors.slice(-1).map(e=>{
let t=mr(e.message.replace(/\S{24,}|\S*\d\S*/g,wo),80);return{...e,message:t,trimmed:!0}});return{...e,errors:n,startedAt:null!=(r=null==(t=Yl(e))?Pt:t.at)?r:e.startedAt}},wo=e=>/^\W?[45]\d\d\W?$/.test(e)?e:"\u2026",
mo=e=>{let t;for(let r of Wt(e))e[r]!==Pt&&((null!=t?t:t={})[r]=e[r]);return t},yo=e=>{var t,r;if(e.kind!==W)return{...e,seq:Pt};let{status:n,startedAt:l,createdAt:i}=e,s=n.type===B||n.type===z&&!n.place,
o=mo({...e,kind:Pt,seq:Pt,queue:e.queue===nr?Pt:e.queue,status:s?Pt:n,runAt:e.runAt===i?Pt:e.runAt,startedAt:Pt,policy:mo(e.policy),attempt:mo(e.attempt),checkpoint:mo(e.checkpoint),
origin:mo(e.origin),errors:e.errors.length>0?e.errors:Pt});return l!==Pt&&(o.took=(null!=(r=null==(t=Yl(e))?Pt:t.at)?r:i)-l),o},go=(e,t,r)=>{var n,l;if(e.kind)return{...e,seq:t};let{
took:i}=e,s=ei(t,e);return i!==Pt&&(s.startedAt=(null!=(l=null==(n=Yl(s))?Pt:n.at)?l:s.createdAt)-i),((e,t)=>e.status.type===B&&e.runAt<=t?to(e,t):e)(s,r)},vo=e=>Number.isInteger(e)&&Number.isSafeInteger(2*e),
bo=e=>{if(e.length<8||!e.every(vo))return e;let t=os(e),r=e=>e.slice(1).reduce((e,t)=>e+Ft(t),0);return 10*r(t)<r(e)?{gaps:t}:e},$o=e=>_t(e)?e:as(e.gaps),ko=new Map,Ao=e=>(ko.has(e)||ko.set(e,
Lt(e)),ko.get(e)),To=(e,t)=>{let r=_t(e);if(typeof e!==n||null===e||r&&e.length>64)return t.push(e),"0";if(r)return`[${e.map(e=>To(e,t)).join()}]`;let l="";for(let r of Wt(e)){let n=e[r];
n!==Pt&&(l+=`${l&&","}${Ao(r)}:${To(n,t)}`)}return`{${l}}`},So=e=>{let t=[];return{shape:To(e,t),leaves:t}},Do=(e,t)=>{if(0===e)return t.pop();let r=e;for(let e of Wt(r))r[e]=Do(r[e],
t);return r},qo=e=>{let t=new Map,r=[],n=e.map(({shape:e,leaves:n})=>{let l=t.get(e);l===Pt&&t.set(e,l=r.push(n.map(()=>[]))-1);let i=r[l];for(let e=0;e<n.length;e++)i[e].push(n[e]);
return l});return{shapes:[...t.keys()].map(e=>Jt(e)),shapeOf:n,columns:r.map(e=>e.map(bo))}},No=class{constructor(e,t){this.key=e,this.row=t,this.V=Pt,this.ee=0}get value(){var e;return null!=(e=this.V)?e:this.V=(({
shape:e,leaves:t})=>Do(Jt(e),t.slice().reverse()))(this.row)}get te(){return this.ee||(this.ee=(({shape:e,leaves:t})=>e.length+(t.length&&Lt(t).length-2*t.length-1))(this.row)+6)}},
jo=(e,t)=>new No(e,So(t)),xo=e=>e.sort((e,t)=>e.key<t.key?-1:1),Eo="#".charCodeAt(0),Mo=e=>{let{min:t}=Math,r="";return{keys:e.map(({key:e})=>{let n=0,l=t(90,e.length,r.length);for(;
n<l&&e.charCodeAt(n)===r.charCodeAt(n);)n++;return r=e,String.fromCharCode(Eo+n)+e.slice(n)}),...qo(e.map(({row:e})=>e))}},Co=e=>Lt(Mo(e)),Ro=e=>{let t=(({shapes:e,shapeOf:t,columns:r})=>{
let n=e.map((e,t)=>{var n;let l=Lt(e),i=(null!=(n=r[t])?n:[]).map($o),s=-1,o=e=>e[s];return()=>(s++,{shape:l,leaves:i.map(o)})});return t.map(e=>n[e]())})(e),r="";return e.keys.map((e,
n)=>(r=r.slice(0,e.charCodeAt(0)-Eo)+e.slice(1),new No(r,t[n])))},Oo=e=>e.reduce((e,{te:t})=>e+t,0),Fo=(e,t)=>{var r,n;let l=Oo(e),i=Ct(l/t(l));if(1===i)return[e];let s=l/i,o=[],a=0;
for(let t of e)(null!=(n=o[r=Rt((a+t.te/2)/s)])?n:o[r]=[]).push(t),a+=t.te;return o.filter(Boolean)},Uo=(e,t)=>{let r=Oo(e),n=_l(Co(e),ce),l=Et(n.length/zl,r/122880),i=null!=t?t:l>5?3:1;
if(l<=i||1===e.length)return[{entries:e,text:n,raw:r}];let s=Et(2,l/i/.88);return Fo(e,e=>e/s).flatMap(e=>Uo(e,i))},Wo=e=>({entries:e,text:_l(Co(e),C),raw:Oo(e)}),Bo=["e/","k/"],Io=({
state:e,finishedAt:t=0})=>e===pe?Pt:{type:F,as:e,at:t},Lo=({seq:e,schedule:t,after:r,successor:n})=>{if(t)return{names:[_i.schedule(t.seq)]};let l=[r,n&&e].filter(e=>e!==Pt);return l.length>0?{
names:l.map(_i.successors)}:Pt},Jo=(e,t)=>e.kind===W?((e,t)=>{var r,n;let{failures:l=0,error:i,rescued:s,suspended:o,elapsed:a,subject:u}=e,h=Io(e),f=(null==h?Pt:h.as)===U,d=Mt(null!=(r=e.dueAt)?r:e.runAt,
t),c=l+Number(f),p={attempt:c,at:null!=(n=null==h?Pt:h.at)?n:d,message:null!=i?i:"",timeout:e.timedOut};return ei(e.seq,{id:e.id,unique:e.unique,steps:e.steps,queue:e.queue,policy:e.policy,
data:e.data,input:e.input,result:e.result,status:null!=h?h:e.after?{type:J,on:{type:re}}:{type:B},createdAt:d,runAt:e.runAt,dueAt:e.dueAt,lines:Lo(e),attempt:{earlier:e.failures,failures:h?Pt:e.failures,
rescued:s,suspended:o,elapsed:a,delayedBy:0===c?i:Pt},checkpoint:{step:e.step,cursor:e.cursor,firstYield:e.firstYield,progress:e.progress,children:e.children},origin:{batch:e.batch,
schedule:e.schedule,subject:u&&Jo(u,t)},errors:c>0&&i!==Pt?[p]:[]})})(e,t):((e,t)=>{var r;let{kind:n,seq:l,id:i,name:s,queue:o,unique:a,runAt:u,startedAt:h,counts:f,open:d,onComplete:c}=e;
return{kind:n,seq:l,id:i,name:s,queue:o,unique:a,runAt:u,startedAt:h,counts:f,open:d,onComplete:c,status:null!=(r=Io(e))?r:{type:we},createdAt:Mt(u,t)}})(e,t),_o=(e,t)=>e.filter(([e])=>!Bo.includes(e.slice(0,
2))).map(e=>{let[r,n,...l]=e,i={...n,seq:Wi(r)};if(![W,_,P].includes(i.kind))return e;let s=i.kind===P?(({state:e,current:t,finishedAt:r=0,...n})=>{let l=n.fingerprint?me:se,i=e===me?{
type:F,as:l,at:r}:{type:e};return{...n,status:i,isBusy:t!==Pt||Pt}})(i):Jo(i,t);return[r,yo(s),...l]}),Po=5e5,Go=39e4,zo=45e4,Zo=class extends hr{constructor(e,t,r){let n=Et(0,Rt(t/1024));
super(ge,`The property store is too full: this needs ${gr(e)} and ${n} KB is free.`),this.re=e,this.free=t,this.ne=r}},Xo={properties:0,files:0,raw:0},Ho=(e,t,r=1)=>({properties:e.properties+r*Xl(t),
files:e.files+(t.file?r*t.bytes:0),raw:e.raw+r*t.raw}),Ko=class{constructor(){this.le=0}get ie(){return Po-Et(5e4,this.le)}get se(){return Rt(this.ie*Go/zo)}get oe(){return Rt(41e4*this.ie/zo)}ae(e){
return this.se*(e>17760?.6:.9)}get ue(){return this.le>5e4}},Yo=(e,t)=>{let r=0,n=e.length;for(;r<n;){let l=r+n>>>1;t(e[l])?r=l+1:n=l}return r},Qo=(e,t)=>Yo(e,e=>e.key<t),Vo=(e,t)=>{
let r=e[Qo(e,t)];return(null==r?Pt:r.key)===t?r:Pt},ea=class{constructor(e,t,r){this.pages=e,this.load=r,this.buffer=new Map(t.map(e=>[e[0],e]))}he(e){return Et(0,Yo(this.pages,t=>t.first<=e)-1)}get(e){
var t,r;let n=this.buffer.get(e);return n?null!=(t=n[1])?t:Pt:null==(r=Vo(this.fe(this.he(e)),e))?Pt:r.value}insert(e,t){this.buffer.set(e,this.buffer.has(e)?[e,t]:[e,t,1])}update(e,
t){var r;this.buffer.set(e,(null==(r=this.buffer.get(e))?Pt:r[2])?[e,t,1]:[e,t])}remove(e){var t;(null==(t=this.buffer.get(e))?Pt:t[2])?this.buffer.delete(e):this.buffer.set(e,[e,null])}*keys(e,
{from:t=e,reverse:r=!1,count:n}={}){let l=`${e}\uffff`,{buffer:i}=this,s=e=>{var t,r;return null!==(null!=(r=null==(t=i.get(e))?Pt:t[1])?r:null)},o=[...i.keys()].filter(e=>e>=t&&e<l&&s(e)).sort();
if(n!==Pt&&o.length>=n){for(let e of r?o.reverse():o)s(e)&&(yield e);return}let a=this.he(t),u=this.he(l);for(let e=0;e<=u-a;e++){let n=r?u-e:a+e,h=this.fe(n),f=h.slice(Qo(h,t),Qo(h,
l)),d=o.slice(Yo(o,e=>this.he(e)<n),Yo(o,e=>this.he(e)<=n)).filter(e=>!Vo(h,e)),c=d.length>0?xo(f.concat(d.map(e=>({key:e})))):f;for(let e of r?c.reverse():c)(i.has(e.key)?s(e.key):e instanceof No)&&(yield e.key)}}fe(e){
let t=this.pages[e];return t?this.load(t):[]}},ta={properties:8192,overflow:32768},ra=class{constructor(e,t,r,n,l,i){this.de=e,this.ce=t,this.pe=r,this.space=n,this.we=l,this.me=new Map,
this.dropped=[],this.ye=0,this.ge=!1,this.ve=new Map,this.be=new ea(e.pages,e.buffer,e=>this.$e(e)),this.ke=this.usage().properties+(i?Xl(i):0),i&&this.dropped.push(i)}usage(){return((e,
t)=>{let r={...t,properties:t.properties+9080};return e.reduce((e,t)=>Ho(e,t),r)})(this.be.pages,this.de.attached)}Ae(e){return this.ke+this.ye+e<=this.space.ie}Te(e){if(!this.pe.folder)return!1;
let t=this.usage().properties+e;return!this.Ae(e)||t>this.space.ae(e)}Se(e,t,r){let n=this.de.nextBlobId++,l=r?((e,t)=>`${Hl(e)}${t}-${Date.now()}`)(this.de.tag,n):Pt;return{ref:{id:n,
bytes:sl(e),raw:t,file:l},text:e}}add(e){this.me.set(e.ref.id,e),this.ye+=Xl(e.ref)}De(e){this.me.delete(e.id)?this.ye-=Xl(e):this.dropped.push(e)}qe(e){if(e===Pt)return;let t=Lt(e);
if(t.length<=ta[this.pe.folder?"overflow":"properties"])return{value:e};let r=this.pe.folder&&t.length>il?Pt:_l(t,ce),n=r&&!this.Te(r.length)?this.Se(r,t.length,!1):this.Se(_l(t,C),
t.length,!0);return this.ve.set(n.ref.id,n),{blob:n.ref}}valueOf(e){if(!e||ve in e)return null==e?Pt:e.value;let t=this.ve.get(e.blob.id);return(t?Gl(t.text,"New data"):this.Ne(e.blob)).value}je(e,
t){var r,n;let l=Ui(e.id),i=null!=(n=null==(r=this.be.get(l))?Pt:r.holders)?n:0,s={blob:e,holders:i+t};if(i>0&&s.holders>0)return this.be.update(l,s);if(this.de.attached=Ho(this.de.attached,
e,t),t<0)return this.be.remove(l),this.De(e);this.be.insert(l,s);let o=this.ve.get(e.id),a=this.dropped.findIndex(({id:t})=>t===e.id);o?this.add(o):a>=0&&this.dropped.splice(a,1)}xe(){
var e,t;let r=this.pe.H().id();if((null!=(t=(e=this.de).folder)?t:e.folder=r)!==r)throw new hr(O,`Jobs lie in the overflow folder ${this.de.folder}, but "overflow" now gives ${r}. They are kept. Go back to the first folder until they have finished.`)}Ne(e){
return e.file&&this.xe(),this.pe.I(e)}$e(e){var t,r;let n=this.we.get(e.id);if(n)return n;null==(t=this.Ee)||t.call(this,e);let{value:l,format:i}=this.Ne(e),s=Ro(l),o=i<Ll?((e,t)=>{
let r=e.map(({key:e,value:t})=>[e,t]);return _o(r,t).map(([e,t])=>jo(e,t))})(s,null!=(r=this.de.migratedAt)?r:Date.now()):s;return this.we.set(e.id,o),o}},na=e=>({tag:e,nextBlobId:1,
pages:[],buffer:[],attached:Xo,state:{nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,
failedDropped:0,timings:[],runtime:[],throughput:[],wake:{}}}),la=({buffer:e,...t})=>{if(_t(e))return{...t,buffer:e};let r=Ro(e).map(({key:e,value:t})=>[e,...t]);return{...t,buffer:r}},
ia=({value:e,format:t})=>t<Ll?(e=>{let{queues:t,leases:r,wake:n,pass:l,...i}=e.state;delete i.shelves;let s={...i,queues:t.map(({caution:e,...t})=>({...t,blocked:0,crashIsolation:e})),
leases:r.map(({marked:e,settled:t,...r})=>({...r,slots:1,expected:0,hasCheckpoints:e,saved:t})),retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},
wake:{...n,extras:Pt},ownerToken:l};return{...e,state:s,buffer:_o(e.buffer,s.clock),triggerNote:n.handler||l?{theirs:[]}:Pt,migratedAt:s.clock,migrating:ye}})(e):la(e),sa=class{constructor(e,
t){this.Me=e,this.G=`JobBroker:${Sl("Reading the script id",()=>ScriptApp.getScriptId())}:`,this.Ce=`${this.G}root`,this.Re=`${this.G}marker`,this.space=new Ko,this.we=new Map,this.Oe={
tag:"",nextBlobId:0},this.lock=new xl(e.lock),this.pe=new Kl(e.properties,this.G,t)}open(){let e=this.get(this.Ce),t=`The property "${this.Ce}"`;if(null===e){if(null!==this.get(this.Re))throw Pl(`${t} was deleted.`);
return this.Fe(na(Ol()),null)}let{value:r,format:n}=Gl(e,t);if(!("spill"in r))return this.Fe(ia({value:r,format:n}),e);let l=ia(this.pe.I(r.spill));return null!=l.triggerNote||(l.triggerNote=r.triggerNote),
this.Fe(l,e,r.spill)}Fe(e,t,r){let n=e.tag===this.Oe.tag?this.Oe.nextBlobId:0,l=new Set(e.pages.map(({id:e})=>e));for(let e of this.we.keys())(e>=n||!l.has(e))&&this.we.delete(e);return this.Ue(e),
new ra(e,t,this.pe,this.space,this.we,r)}Ue({tag:e,nextBlobId:t}){this.Oe={tag:e,nextBlobId:t}}get(e){return Sl(be,()=>this.Me.properties.getProperty(e))}getAll(){return Sl(be,()=>this.Me.properties.getProperties())}We(){
let e={ours:0,others:0};for(let[t,r]of Ut(this.getAll()))e[t.startsWith(this.G)?"ours":"others"]+=sl(t+r);return e}keys(){return Sl("Listing pages",()=>this.Me.properties.getKeys())}Be(e){
return this.Me.cache.get(this.G+e)}Ie(e,t){var r;let n=()=>this.Me.cache.put(this.G+e,t,21600);return null!=(r=Dl(()=>(n(),!0)))&&r}Le(e){Dl(()=>this.Me.properties.setProperty(this.Re,
e))}Je(e){try{Sl("Storing jobs",()=>this.Me.properties.setProperty(this.Ce,e))}catch(t){let r=Dl(()=>this.get(this.Ce));if((null==r?Pt:r.trimEnd())===e.trimEnd())return;if(r!==Pt)throw t;
throw new hr($e,`${dr(t)} It is not known whether the change was stored. Enqueueing again with the same "id" is safe.`)}}},oa=e=>e._e.sharedStore?ke:Ae,aa=(e,t=oa(e))=>{var r,n;let{
sharedStore:l,overflow:i}=e._e;return null!=(n=(r=e.Pe)[t])?n:r[t]=new sa(t===ke&&l?l():{properties:PropertiesService.getUserProperties(),lock:LockService.getUserLock(),cache:CacheService.getUserCache()},
i&&new jl(i))},ua=({_e:e})=>e.overflow?5242880:il,ha=({Ge:e,ze:t},r)=>{let n=e.get(r);return n?{run:n.run,owner:Pt}:bl(t,r)},fa=({_e:e})=>{var t;return null!=(t=e.timeZone)?t:(()=>{
let e=Sl("Reading the time zone",()=>Session.getScriptTimeZone());return"Etc/GMT+12"===e?Pt:e})()},da=e=>{let t=fa(e);if(t)return t;throw new hr(O,"Google does not tell the library your script's time zone. Give it at the top level of the script: JobBroker.configure({ timeZone: Session.getScriptTimeZone() }).")},
ca=({_e:e})=>{var t;return null!=(t=e.triggerFunction)?t:"jobEventHandler"},pa=e=>typeof(null==e?Pt:e.then)===r,wa=async(e,t)=>{for(let r=0;r<e&&!t();r++)await Promise.resolve()},ma=/jbt\.(\d{1,15})\.([\w-]{1,1200})\.[\w-]{43}/,
ya=/jbt\.\d+\.[\w-]+\.[\w-]*/g,ga=e=>e.replace(ya,"[token]"),va=({_e:e},t,r,n=[])=>{if("none"===e.log||"info"===t&&e.log!==Te)return;let l=[`JobBroker: ${ba(r)}`,...n.map(e=>`    ${ba(e)}`)];
console[t](ga(l.join("\n")))},ba=e=>e.replace(new RegExp("[\\s\\p{Cc}]+","gu"),t),$a=(e,t,r,n)=>{var l;let i=null!=(l=e.Ze.get(t))?l:[];if(0===i.length&&e._e.log!==Te)return;let s=i.length>0?n():Pt,
o=r=>va(e,ee,`A listener for "${t}" failed: ${dr(r)}`);return()=>{va(e,"info",`${t} ${r}`.trim());let n=Date.now();for(let e of i)try{let t=e(s);pa(t)&&t.then(Pt,o)}catch(e){o(e)}e.Xe+=Date.now()-n}},
ka=[Se,"ticker",De,"alarm"],Aa=e=>{let{standing:t,backstop:r,predecessor:n,alarm:l,extras:i=[],ticker:s}=e;return[t,r,n,l,...i,s].filter(e=>e!==Pt)},Ta=(e,t)=>{var r;let n=new Set([...null!=(r=e.retired)?r:[],
...t.filter(e=>e!==Pt)]);e.retired=n.size>0?[...n]:Pt},Sa=e=>Aa(e).map(({id:e})=>e),Da=(e,t,r)=>({kind:_,seq:e,id:t.id,name:sr(t.spec),queue:t.spec.queue,unique:t.unique,status:{type:we},
createdAt:t.createdAt,runAt:t.runAt,counts:{total:0,succeeded:0,failed:0},open:0,onComplete:t.onComplete,items:t.items.length,keptFor:r?"parent":t.onComplete?qe:Pt,parent:r}),qa=({
counts:{total:e},open:t})=>0===t?100:100*Et(0,e-t)/(e||1),Na=({status:e,startedAt:t,runAt:r},n)=>e.type===F?e.as:t!==Pt?K:r>n?L:I,ja={mode:"5-or-6-parts",sloppyRanges:!0,fixedTimeRule:"no-wildcard"},
xa=new Map,Ea=e=>{var t;xa.size>100&&xa.clear();let r=null!=(t=xa.get(e))?t:new sn(e,Pt,ja);return xa.set(e,r),r},Ma=(e,t,r)=>{for(let n=t;;){let t=e.flatMap(e=>{var t,r;return null!=(r=null==(t=new un(new Date(n),
0).U(e,ja,!1))?Pt:t.getTime())?r:[]});if(0===t.length)return null;let l=Mt(...t),i=null==r?Pt:r(wn(l));if(i===Pt)return l;n=i-1}},Ca=(e,t,r,n)=>{var l;let i=e.map(Ea),s=e=>Ma(i,e,n);
if(!(null==(l=i[0])?Pt:l.isFixedTime))return Ra(s,t,r);for(let e=s(fn(r,t));null!==e;e=s(e)){let n=pn(e,t);if(n>r)return n}return null},Ra=(e,t,r)=>{for(let n=r;;){let r=dn(n+1,t),
l=e(n+r);if(null===l)return null;let i=l-r,s=Mt(i,n+Mr);if(dn(s,t)!==r)n=cn(n+1,s,t)-1;else{if(i===s)return i;n=Et(s,i-Mr)}}},Oa=e=>Fa(Ea(e).second).length>1,Fa=e=>e.flatMap((e,t)=>e?t:[]),
Ua=e=>{let{hour:t,minute:r,second:n}=Ea(e),l=Fa(n),i=Fa(r),s=[];for(let e of Fa(t))for(let t of i)for(let r of l)s.push(e*Er+t*xr+r*jr);return s},Wa=(e,t,r)=>{var n,l;let i=Et(t,(null!=(n=e.begin)?n:-1/0)-1),
s=Ba(e,i,r);return null!==s&&s<=(null!=(l=e.end)?l:1/0)?s:null},Ba=(e,t,r)=>{let n=e.except&&(e=>t=>e.includes(t/Mr)?t+Mr:Pt)(e.except);if(e.kind!==Me)return((e,t,r,n)=>{let l=e(r);
for(;null!==l;){let r=null==n?Pt:n(wn(fn(l,t)));if(r===Pt)break;l=e(Et(l,pn(r,t)-1))}return l})(t=>Ia(e,t,r),e.zone,t,n);let{patterns:l,repeat:i,begin:s,zone:o}=e;if(!i)return Ca(l,
o,t,n);let a=s===Pt?fn(r,o):wn(fn(s,o))-1,u=Ma(l.map(Ea),a);if(null===u)return null;let h=(({count:e,unit:t},r)=>{let n=t===y||t===m,l={day:1,week:7,month:1,year:12}[t],i=e=>{let t=new Date(e),
r=12*t.getUTCFullYear()+t.getUTCMonth();return Rt((n?r:e/Mr+3)/l)},s=i(r);return t=>{let r=i(t),o=s+Et(0,Ct((r-s)/e))*e;if(o!==r)return n?Date.UTC(2e3,o*l-24e3):(o*l-3)*Mr}})(i,u);
return Ca(l,o,t,e=>{var t;return null!=(t=h(e))?t:null==n?Pt:n(e)})},Ia=(e,t,r)=>{var n;if(e.kind===Ce){let l=null!=(n=e.begin)?n:r+e.period;return l+Et(0,Rt((t-l)/e.period)+1)*e.period}let l=e.kind===Re?e.at:r;
return l>t?l:null},La=(e,t)=>Wa(e,e.kind===Me?t:t-1,t),Ja=e=>{let{begin:t,end:r,times:n,except:l}=e,i=t=>mn(fn(t,e.zone)).replace(/ 23:59:59$/,""),s=[_a(e)];if(t!==Pt&&s.push(`from ${i(t)}`),
r!==Pt&&s.push(`until ${i(r)}`),n!==Pt&&s.push(yr(n,"time")),l){let e=l.map(e=>mn(e*Mr).slice(0,10));s.push(`except on ${e.length>3?yr(e.length,"date"):Ha(e)}`)}return s.join(d).replace(/^./,
e=>e.toUpperCase())},_a=e=>{switch(e.kind){case Me:return Pa(e.patterns,e.repeat);case Ce:return Ka(e.period);case Re:return`once, at ${mn(fn(e.at,e.zone))}`;case Oe:return"once, when started"}},
Pa=(e,t)=>{let r=Ga(Nr(e.flatMap(Ua)));if(!r)return`cron ${e.join("; ")}`;let n=qr(e.map(e=>za(Ea(e)))).join(" and ").replace(/(every month.*) and the last day of February$/,"$1 (in February, the last day)");
if(!t)return n||r.startsWith("at")?`${n||Fe} ${r}`:r;let l=n&&` on ${n.replace(/ of every month/g,"")}`;return`every ${yr(t.count,t.unit)}${l} ${r}`},Ga=e=>{let t=(e,t=11)=>Ha(e.map(e=>mn(e).slice(t))),
r=e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:e[e.length-1]-Mr)}),n=r.reduce((e,t)=>Mt(e,t)),l=r.filter(e=>e>n).length;if(e.length>4){if(0===l&&0===e[0])return Ka(n);let i=e.filter(e=>e<Er);
if(e.length===24*i.length&&i.length<=12&&e.every(e=>i.includes(e%Er)))return`every hour at ${t(i,13)}`;if(l<=1){let i=l&&r.findIndex(e=>e>n),s=(i||e.length)-1;return`${Ka(n)} from ${t([e[i]])} to ${t([e[s]])}`}}return e.length>60?Pt:`at ${t(e)}`},
za=e=>{let{dayOfWeek:t,starDOM:r,starDOW:n,useAndLogic:l}=e,i=e.month.every(Boolean)?"":Ha(Xa(e.month,e=>kn[e])),s=e=>e.length>0?`the ${Ha(e)} of ${i||"every month"}`:"",o=Xa(e.day,
e=>Ya(e+1));for(let t of Fa(e.nearestWeekdays))o.push(0===t?"first weekday":`weekday nearest the ${Ya(t+1)}`);e.lastWeekday&&o.push("last weekday"),e.lastDayOfMonth&&o.push("last day");
let a=$n.flatMap((e,r)=>An.filter((e,n)=>63!==t[r]&&t[r]&1<<n).map(t=>`${t} ${e}`)),u=Za([1,2,3,4,5,6,0].filter(e=>63===t[e]));if(r&&u===Fe&&!i)return"";let h=r?"":s(o);if(h&&n)return h;
let f=[u&&u+(i&&` in ${i}`),s(a)].filter(Boolean).join(" and ");return h?`${h}${l?", but only on":" and also"} ${f}`:f},Za=e=>{let t=e.join("");return"12345"===t?"weekdays":"60"===t?"weekends":7===e.length?Fe:Ha(e.map(e=>`${$n[e]}s`))},
Xa=(e,t)=>Fa(e).flatMap(r=>{if(e[r-1])return[];let n=r;for(;e[n+1];)n++;return n-r>1?`${t(r)} to ${t(n)}`:qr([r,n]).map(t)}),Ha=e=>e.join(d).replace(/, ([^,]*)$/," and $1"),Ka=e=>`every ${Wr(e).replace(/^1 (\w+)$/,
"$1")}`,Ya=e=>`${e}${["","st","nd","rd"][e>10&&e<14?0:e%10]||"th"}`,Qa=10*xr,Va=30*Mr,eu=(e,t,r)=>({...e,status:{type:F,as:t,at:r},nextAt:Pt,isBusy:Pt}),tu=(e,t)=>{var r;let n=e.runs>=(null!=(r=e.rule.times)?r:1/0)?null:Wa(e.rule,
t,e.startedAt);return{...e,nextAt:null!=n?n:Pt}},ru=(e,t)=>{let{rule:r,startedAt:n,nextAt:l=t}=e,i=r.missed===Te?l:((e,t,r,n)=>{let l=t,i=r;for(let s=t;l<i;s=Rt((l+i)/2)){let t=Wa(e,
s,n);null!==t&&t<=r?l=t:i=s}return l})(r,l,t,n);return"skip"===r.missed&&t-i>Qa?tu(e,i):tu({...e,runs:e.runs+1,lastAt:i,isBusy:!0},i)},nu=(e,t)=>e.nextAt!==Pt&&e.nextAt<t&&"skip"===e.rule.missed?tu(e,
t):e,lu=class{constructor(e,t,r){this.be=e,this.state=t,this.now=r}find(e,t){if(!this.state.reservations)return;let r=this.He(iu(e)).find(e=>e[1]===t||0===e[1]);return r&&{owner:t,
until:r[0]*jr,holder:r[2]||Pt}}add(e,{owner:t,until:r,holder:n}){var l,i;let s=iu(e),o=r-this.now>=Mr?xr:jr,a=Ct(r/o)*o/jr,u=this.state.reservations?this.He(s):[],h=!this.state.reservations||this.be.get(s)===Pt;
this.be[h?"insert":"update"](s,[...u,[a,null!=t?t:0,null!=n?n:0]]);let f=null!=(i=(l=this.state).reservations)?i:l.reservations={count:0,pruneAt:1/0};f.count+=Number(h),f.pruneAt=Mt(f.pruneAt,
a*jr)}remove(e){this.state.reservations&&this.be.get(iu(e))&&this.Ke(iu(e))}Ye(){var e,t;return this.now>=(null!=(t=null==(e=this.state.reservations)?Pt:e.pruneAt)?t:1/0)}Qe(){let e=this.state.reservations;
if(!e)return;let[t,r,n]=[0,1/0,this.now];for(let l of this.be.keys(Mi,{from:e.pruneFrom})){let i=Et(...this.He(l).map(([e])=>e*jr));if(i>this.now)[r,n]=[Mt(r,i),Et(n,i)];else{if(!(t++<400))return void(e.pruneFrom=l);
this.Ke(l)}}let l=Mt(Mr,Et(Er/4,(n-this.now)/8));e.pruneAt=Et(e.pruneFrom||r===1/0?0:r,this.now+l),delete e.pruneFrom}Ve(){let e=[...this.be.keys(Mi)].length;this.state.reservations=e>0?{
pruneAt:0,...this.state.reservations,count:e}:Pt}He(e){var t;return(null!=(t=this.be.get(e))?t:[]).filter(([e])=>e*jr>this.now)}Ke(e){this.be.remove(e),this.state.reservations&&--this.state.reservations.count<=0&&delete this.state.reservations}},
iu=e=>Mi+Cl(e).slice(0,10),su=e=>`id:${e}`,ou=e=>`schedule:${e}`,au=function*({et:e},t,r,n=t.seq){var l;let i=r===pe?t.open:t.counts.failed;if(0!==i)for(let s of e.scan(Ti[r],{after:n}))if(s.kind===W&&(null==(l=s.origin.batch)?Pt:l.seq)===t.seq&&(yield s,
0===--i))return},uu=(e,{policy:{group:t}})=>{var r,n;e.cancelled=(null!=(r=e.cancelled)?r:0)+1,t!==Pt&&(null!=(n=e.heldGroups)?n:e.heldGroups=[]).push(t)},hu=function*({et:e,state:t,
now:r},n){let l=fs(t);for(let t of[...n].reverse()){let n=e.find(t,[Ti.pending,Ti.failed]);if(!n)continue;let i=l.get(t);i&&uu(i,n),yield[n,{type:ie,at:r+Number(i!==Pt)}]}},fu=function*(e,
t){if(t.kind===W)return yield*hu(e,[t.seq]);if(t.kind===P)return yield[t,{type:ie}],yield*hu(e,[...e.et.seqs(Pi(_i.schedule(t.seq)))]);let r=[...au(e,t,Vl(t)?U:pe)];yield[t,{type:ie,
at:e.now+2}],yield*hu(e,r.map(({seq:e})=>e))},du=[Le,Je,_e,"call","map"],cu=({et:e},t,r=15e4)=>e.tt(t).filter(({type:e})=>du.includes(e)).sort((e,t)=>e.startedAt-t.startedAt).map(e=>(({
createdAt:e},t)=>{let{state:r,startedAt:n,finishedAt:l,error:i}=t,s=ga(t.name),o=l===Pt?null:l-n,a=n-e;return i&&r!==de?[s,r,a,o,i.message]:[s,r,a,o]})(t,e)).reverse().filter(e=>(r-=ol(e)+1)>=0).reverse(),
pu=[Ti.batches,Ti.failed,Ti.kept,Ti.history],wu=({et:e},{origin:t})=>t.batch&&e.find(t.batch.seq,pu),mu=e=>{var t;let{result:r,origin:n}=e,l=r&&"blob"in r&&r.blob.file;return{...e,
data:(i=e.data,i&&ve in i?i:Pt),input:Pt,result:l?Pt:r,resultLost:l?"It was too large for the history.":e.resultLost,origin:(null==(t=n.subject)?Pt:t.kind)===W?{...n,subject:mu(n.subject)}:n,
keptFor:Pt};var i},yu=function*({et:e},t){for(let r of e.scan(Ti.kept,{after:t.seq}))r.kind===W&&r.keptFor===t.seq&&(yield r)},gu=(e,t)=>{for(let r of[...yu(e,t)])e.et.rt(mu(r))},vu=({
type:e})=>e===Pe||e===Ge,bu=({type:e,name:t,nth:r})=>`${e} ${r} ${t}`,$u=({et:e},{child:t})=>t===Pt?Pt:e.find(t,[Ti.pending,...pu]),ku=function*({et:e,now:t},r,n){var l;e.rt({...r,
...n,state:n.error?U:de,finishedAt:t});let i=e.nt(r.job);i&&(null==(l=ni(i))?Pt:l.type)===X&&(yield[i,{type:ne}])},Au=function*(e,t){let r=t.kind===W?t.origin.parent:t.parent,n=r&&e.et.get(Fi(r.job),
r.entry);(null==n?Pt:n.state)!==we||Ql(t)||(yield*ku(e,n,(e=>{var t,r;let n=t=>({error:{name:ze,message:`${bi(e)} ${t}`}});if((null==(t=Yl(e))?Pt:t.as)===se)return n("was cancelled.");
if(e.kind===_){let{failed:t,total:r}=e.counts;return t>0?n(`failed for ${t} of ${r} items.`):{}}return Vl(e)?n(`failed: ${null==(r=hi(e))?Pt:r.message}`):e.resultLost?n(`gave a result that was not kept. ${e.resultLost}`):{
result:e.result}})(t)))},Tu=function*(e,t){var r;let n=e.et.tt(t).filter(e=>!(Ql(t)&&vu(e)));for(let t of n)e.et.remove(t);let l=(null==(r=Yl(t))?Pt:r.as)===se;for(let t of n){let r=l&&t.state===we||"map"===t.type?$u(e,
t):Pt;r&&l&&Ql(r)?yield*fu(e,r):(null==r?Pt:r.kind)===_&&r.keptFor&&(yield[r,{type:xe,keptFor:Pt}])}},Su=({lt:e},t)=>t===Pt?null:new e.ze.Date(t),Du=({lt:e,et:t},r)=>ul(t.it.valueOf(r),
e.ze),qu=({et:e},t)=>`${bi(t)} (${e.st(t.seq)})`,Nu=e=>t=>{try{return Du(e,t)}catch(e){if(fr(e,R))return;throw e}},ju=(e,t,r)=>{var n;let{subject:l}=t.origin;if(!l||t.data)return r(t.data);
if(l.kind===_)return r({value:{...l.counts}});if(ri(l)===de)return r(l.result);let{message:i="",timeout:s=!1}=null!=(n=hi(l))?n:{};return e.lt.ze.JSON.parse(Lt({error:i,timeout:s}))},
xu=e=>{let t=ni(e);if(!t)return null;if(t.type===X)return t.what;if("room"===t.type)return`${gr(t.bytes)} of room in the store`;if(t.type===Z&&t.sheet)return"its sheet, which cannot be used";
if(t.type===Z)return`the daily quota that ${li(e).run} has used up`;let{group:r}=e.policy;return r!==Pt?`its turn in the group ${vr(r)}`:e.origin.schedule?"an earlier run of its schedule":"the job that it follows"},
Eu=(e,t)=>t.errors.map(({attempt:t,at:r,message:n,stack:l})=>{let i=l&&e.et.ut.ot(l);return{attempt:t,at:Su(e,r),message:n,stack:i?tr(i,n):null}}),Mu=(e,t)=>{var r;return(null!=(r=t.summary)?r:cu(e,
t,1/0)).map(([r,n,l,i,s])=>({name:r,state:n===we?I:n,startedAt:Su(e,t.createdAt+l),finishedAt:Su(e,null===i?Pt:t.createdAt+l+i),error:null!=s?s:null}))},Cu=(e,t,r)=>{var n,l,i;let{
et:s,now:o}=e,a=Nu(e),u={id:s.Z(t),logId:s.st(t.seq),name:bi(t),queue:t.queue,createdAt:Su(e,t.createdAt),runAt:Su(e,t.runAt),startedAt:Su(e,t.startedAt),finishedAt:Su(e,null==(n=Yl(t))?Pt:n.at)};
if(t.kind===_){let{counts:e}=t;return{...u,state:Na(t,o),waitingFor:null,data:Pt,result:Pt,attempt:1,progress:{percent:Rt(qa(t))},error:e.failed>0?`${e.failed} of ${e.total} jobs failed.`:null,
timeout:!1,errors:[],steps:[],counts:{...e}}}let{checkpoint:h,origin:f,attempt:d}=t,c=hi(t);return{...u,state:null!=r?r:ri(t),waitingFor:xu(t),data:ju(e,t,a),result:a(t.result),attempt:si(t),
progress:h.progress?{...h.progress}:null,error:null!=(i=null!=(l=d.delayedBy)?l:null==c?Pt:c.message)?i:null,timeout:!0===(null==c?Pt:c.timeout),errors:Eu(e,t),...!h.hasLog&&{steps:Mu(e,
t)},...f.batch&&{batch:s.Z(f.batch)},...f.schedule&&{schedule:f.schedule.id}}},Ru=(e,t)=>{let{id:r,queue:n,status:l,rule:i,runs:s}=t;return{id:r,name:bi(t),queue:n,state:l.type===F?me:l.type,
runs:s,data:Nu(e)(t.data),rule:Ja(i),timeZone:i.zone,nextRun:Su(e,t.nextAt),lastRun:Su(e,t.lastAt)}},Ou=(e,t,r,n)=>{let l=$a(e.lt,t,r,n);l&&e.ht(l)},Fu=(e,t,r)=>{Ou(e,t,qu(e,r),()=>Cu(e,
r))},Uu=(e,t,r)=>{Ou(e,t,e.et.st(r.seq),()=>Ru(e,r))},Wu=(e,t,r)=>{var n;null==(n=$a(e.lt,t,qu(e,r),()=>Cu(e,r,K)))||n()},Bu=({et:e},{stack:t})=>er(t&&e.ut.ot(t)),Iu=e=>{var t,r;let{
group:n}=e.policy;if(n===Pt)return e;let l=[...null!=(r=null==(t=e.lines)?Pt:t.names)?r:[],_i.group(e.queue,n)];return{...e,lines:{...e.lines,names:l}}},Lu=({et:e},t)=>{var r,n;return(null!=(n=null==(r=t.lines)?Pt:r.names)?n:[]).some(r=>{
var n;return(null!=(n=e.ft(r))?n:t.seq)!==t.seq})},Ju=(e,t,r)=>{let n=Iu(t);return[n,{type:te,isBehind:Lu(e,n),place:r}]},_u=function*({et:e,now:t},r,n,l,i){var s,o;let a=null!=(s=l.open)?s:0,
u=r.open+a-n.backlog<=(null!=(o=n.scanAt)?o:-1);if(!i&&!u||e.nt(n.scanner))return void(yield[r,{type:Ne,change:l,rows:n}]);let h=e.nextSeq(),f={...n.spec,policy:{priority:ir,idempotent:!0,
retries:1}},d=ti(h,{spec:f,createdAt:t,runAt:Et(t,r.runAt)},{origin:{batch:{seq:r.seq,id:r.id},role:Ze},attempt:{suspended:!0}});yield[r,{type:Ne,change:{...l,open:a+1},rows:{...n,
scanner:h}}],yield[d,{type:te,isBehind:!1}]},Pu=function*(t,r,n){var l;if(!r)return;let{et:i,now:s}=t,o=typeof r===e?{steps:[{run:r}],queue:nr,policy:{}}:r,a={spec:{...o,policy:{...o.policy,
priority:null!=(l=o.policy.priority)?l:ir}},createdAt:s,runAt:s};yield Ju(t,ti(i.nextSeq(),a,{origin:{subject:n}}))},Gu=function*(e,r,n,l){if(l.type===te&&n.origin.role!==Ze&&Fu(e,
Xe,n),!r)return;let i=Ql(r)&&!Ql(n);i&&(yield*function*(e,r){let{state:n}=e,l=Yl(r);if(!l||l.as===se)return;let{onSuccess:i,onFailure:s}=r.policy;Fu(e,l.as,r),n.throughput=ms(n.throughput,
di,l.at,1),yield*Pu(e,l.as===U?s:i,r);let o=r.errors[r.errors.length-1];if(l.as===de||!o||s)return;let a=mr(`${qu(e,r)} failed: ${o.message}`,250);gi(n,[a,...Bu(e,o).slice(0,3)].join(t))}(e,
n)),yield*function*(e,t,r){var n,l,i,s,o;let{et:a}=e,u=Ql(t)&&null!=(l=null==(n=t.lines)?Pt:n.names)?l:[];if(1!==u.length||(null==(i=ni(t))?Pt:i.type)!==re)for(let t of u){if(Ql(r)&&(null==(s=r.lines)?Pt:s.names.includes(t)))continue;
let n=a.nt(a.ft(t));if(!n||(null==(o=ni(n))?Pt:o.type)!==re||Lu(e,n))continue;let l=n.policy.group===Pt?Pt:a.nextSeq();yield[n,{type:ne,place:l}]}}(e,r,n),yield*function*(e,t,r){(Ql(r)?r.checkpoint.step!==t.checkpoint.step:!Vl(r))&&(yield*Tu(e,
r))}(e,r,n),ri(r)!==ri(n)&&(Ql(n)||(yield*function*(e,t){let{subject:r}=t.origin,n=(null==r?Pt:r.kind)===_&&e.et.find(r.seq,[Ti.kept,Ti.failed]);n&&n.keptFor&&"parent"!==n.keptFor&&(yield[n,
{type:xe,keptFor:Vl(n)||Vl(t)?Ee:Pt}])}(e,n)),i&&(yield*function*({et:e},t){var r;let n=null==(r=t.origin.schedule)?Pt:r.seq,l=n===Pt?Pt:e.get(Ti.schedules,n);if(!(null==l?Pt:l.isBusy)||e.ft(_i.schedule(l.seq)))return;
let{as:i,at:s}=Yl(t);yield[l,{type:Ue,last:{as:i,at:s,took:t.startedAt&&s-t.startedAt}}]}(e,n),yield*Au(e,n)),yield*function*(e,t,r,n){let l=e=>Number(ri(r)===e)-Number(ri(t)===e),
i={open:Number(Ql(r))-Number(Ql(t)),succeeded:l(de),failed:l(U)},s=pi(e.state,r.queue);s.succeeded+=l(de),s.cancelled+=l(se);let o=Object.values(i).some(Boolean)&&wu(e,r);o&&o.rows?yield*((e,
t,r,n,l)=>{var i;let s=t.rows;if(!Ql(t)||!Yl(r))return[[t,{type:Ne,change:n}]];if(r.origin.role===Ze){let{open:e=0,failed:t=0}=n;n={failed:t,open:e-s.backlog,total:t-s.backlog},s={
...s,backlog:0,scanAt:Pt}}else l&&r.origin.role&&r.data&&(s={...s,cancelled:[...null!=(i=s.cancelled)?i:[],r.data]});return _u(e,t,s,n)})(e,o,r,i,n.type===ie):o&&(yield[o,{type:Ne,
change:i}])}(e,r,n,l))},zu=(e,t,r)=>{let{et:n,now:l}=e;if(t.kind===W){let i=eo(t,r,l),s=n.rt(((e,t)=>{if(Ql(t)||Vl(t))return t;let{result:r,resultLost:n,checkpoint:l}=t,i=l.hasLog?{
...t,summary:cu(e,t),checkpoint:{...l,hasLog:Pt}}:t,s=(null!=r?r:n)?wu(e,t):Pt;return(null==s?Pt:s.keptFor)?{...mu(i),result:r,resultLost:n,keptFor:s.seq}:mu(i)})(e,i));return Zu(e,
Gu(e,s,i,r)),i}if(t.kind===_){let i=((e,t,r)=>{var n,l;switch(t.type){case Ne:return((e,t,r)=>{var n,l;let{total:i=0,succeeded:s=0,failed:o=0}=t,a={total:e.counts.total+i,succeeded:e.counts.succeeded+s,
failed:e.counts.failed+o},u={...e,counts:a,open:e.open+(null!=(n=t.open)?n:0)},h=e.status.type===F?e.status:Pt;if((null==h?Pt:h.as)===se)return u;if(u.open>0){let t=e.keptFor===Ee?qe:e.keptFor;
return{...u,status:{type:we},keptFor:t}}let f=a.failed>0?U:de;return{...u,status:{type:F,as:f,at:null!=(l=null==h?Pt:h.at)?l:r}}})({...e,rows:null!=(n=t.rows)?n:e.rows},t.change,r);
case je:return{...e,startedAt:null!=(l=e.startedAt)?l:r};case le:return{...e,runAt:Mt(e.runAt,r)};case xe:return{...e,keptFor:t.keptFor};case ie:return{...e,status:{type:F,as:se,at:t.at},
keptFor:Pt}}})(t,r,l);return Zu(e,function*(e,t,r){var n;(null==t?Pt:t.keptFor)&&!r.keptFor&&gu(e,r),Ql(r)||t&&!Ql(t)||((null==(n=Yl(r))?Pt:n.as)!==se&&(yield*Pu(e,r.onComplete,r)),
yield*Au(e,r))}(e,n.rt(i),i)),i}let i=((e,t,r)=>{if(t.type===ie)return eu(e,se,r);let n=((e,t,r)=>{var n,l;switch(t.type){case je:{let n={...e,...t.terms};return t.firstAt===Pt?n:{
...n,startedAt:r,nextAt:t.firstAt,runs:0}}case"fire":return ru(e,r);case"occupy":return{...e,isBusy:!0};case Ue:return nu({...e,isBusy:Pt,last:t.last},null!=(l=null==(n=t.last)?Pt:n.at)?l:r);
case We:return{...e,status:{type:Be}};case Ie:return nu({...e,status:{type:"active"}},r)}})(e,t,r);return n.nextAt!==Pt||n.isBusy?n:eu(n,me,r)})(t,r,l),s=i.status.type===F;return n.rt(s?{
...i,data:Pt,input:Pt}:i),s&&((e,t)=>{var r;if(Uu(e,He,t),(null==(r=Yl(t))?Pt:r.as)!==me)return;let n={owner:t.fingerprint,until:e.now+Va};e.et.reservations.add(ou(t.id),n)})(e,i),
i},Zu=(e,t)=>{for(let[r,n]of t)zu(e,r,n)},Xu=[Ke,U,Ye],Hu=({errors:e})=>e.some(({trimmed:e})=>!e),Ku=(e,t)=>(null!=e?e:0)+t||Pt,Yu=(e,t,r,n)=>{var l;let i=Hi(t);i===Ti.schedules&&(e.schedules+=n);
let s=Xu.find(e=>Ti[e]===i);if(s){let l=e.retention[s],i=ki(t).reduce((e,t)=>e+t.raw,0);l.count+=n,l.bytes+=n*(Lt(r).length+i)}if(t.kind!==W)return;let o=ri(t);if(o===de||o===se)return;
let a=pi(e,t.queue);a[o]+=n,o===U&&(Hu(t)||t.origin.schedule)&&(e.trimmable=Ku(e.trimmable,n)),"room"===(null==(l=ni(t))?Pt:l.type)&&(e.lackingRoom=Ku(e.lackingRoom,n)),t.attempt.suspended&&o===I&&(a.suspended=a.suspended.filter(e=>e!==t.seq),
n>0&&a.suspended.push(t.seq))},Qu=e=>e.reduce((e,{text:t})=>e+Xl({bytes:t.length}),0),Vu=(e,t)=>{let r=new Set(t.map(([e])=>e)),n=t.filter(e=>null!==e[1]).map(([e,t])=>jo(e,t));return xo(e.filter(({
key:e})=>!r.has(e)).concat(n))},eh=(e,t,r={})=>{var n;let{be:l}=e,i=(({be:e},{also:t=[],only:r})=>{var n;let l=new Map((null!=r?r:t).map(e=>[e,[]]));for(let t of e.buffer.values()){
let i=e.pages[e.he(t[0])];l.has(i)||r||l.set(i,[]),null==(n=l.get(i))||n.push(t)}return[...l].map(([e,t])=>({page:e,dt:t,bytes:ol(t)})).sort((e,t)=>t.bytes-e.bytes)})(e,r),s=new Set(i.map(({
page:e})=>e)),o=i.reduce((e,{bytes:t})=>e+t,0),a=0;for(let{page:r,dt:u,bytes:h}of i){if(o<=t)break;let i=r?l.pages.indexOf(r):0,f=Vu(r?l.load(r):[],u),d=e=>f.length>0&&e!==Pt&&e.raw<12288&&!e.file&&!s.has(e),
c=d(l.pages[i-1])?i-1:i,p=l.pages.slice(c,i+(d(l.pages[i+1])?2:1)),w=r?[].concat(...p.map(e=>e===r?f:l.load(e))):f,m=Fo(w,()=>819200),y=e.pe.folder?Pt:m.map(e=>Uo(e)),g=Qu(null!=(n=null==y?Pt:y.flat())?n:[]);
if(g>0&&!e.Ae(g)){a+=Et(0,g-p.reduce((e,t)=>e+Xl(t),0));continue}l.pages.splice(c,p.length);for(let t of p)e.De(t);let v=c;m.forEach((t,r)=>{let n=th(e,t,null==y?Pt:y[r]);l.pages.splice(v,
0,...n),v+=n.length});for(let[e]of u)l.buffer.delete(e);s.delete(r),o-=h}return a},th=(e,t,r=Uo(t))=>{let n=e.Te(Qu(r));return(n?[Wo(t)]:r).map(t=>{var r,l;let i=e.Se(t.text,t.raw,
n);return e.add(i),e.we.set(i.ref.id,t.entries),{...i.ref,first:null!=(l=null==(r=t.entries[0])?Pt:r.key)?l:""}})},rh={level:0,ct:1/0},nh={count:500,bytes:204800},lh=1024,ih=({level:e,
ct:t},r,{isNewWork:n,isDivisible:l})=>r.ne&&l&&t>1&&e>0?{level:e,ct:Mt(256,t/4)}:e<(n?1:4)?{level:e+1,ct:t}:Pt,sh=({retention:{history:e,failed:t,kept:r},trimmable:n})=>{let l=n?t.bytes*n/t.count:0;
return{history:e.bytes,errors:l,results:r.bytes}},oh=(e,{level:t},r)=>{if(0===t)return;if(t>=3&&e.results>0)return 4;let n=(r.ne?e.history:0)+e.errors+e.results,l=r.ne||n>=r.re-r.free;
return n>0&&l?2:Pt},ah=e=>{let{pe:t,space:r}=e;return t.folder?1/0:r.oe-e.usage().properties},uh=e=>ah(e)<1e5,hh=e=>_l(Lt(qo(e.map(e=>So(null!=e?e:null)))),ce).length,fh=e=>{if(!(ah(e)>=1e4))return{
type:ue,bytes:1e4}},dh=(e,t)=>{var r;if(Et(t,1.5*(null!=(r=e.attempt.room)?r:0))<Go)return{type:ue,bytes:t};let n=`What this job hands on needs ${gr(t)}, and the store would be full before that. Hand on less at a time, or configure "overflow".`;
return{type:ee,message:n,final:!0}},ch='enqueue fewer at a time, pass row numbers instead of rows, or configure "overflow".',ph="unfinished jobs. Wait for them to finish",wh="failed jobs, which are kept for 30 days. Retry or cancel them",
mh={[Ti.failed]:wh,[Ci.failed]:wh,[Ti.schedules]:"schedules. Cancel some",[Ti.kept]:"results that are kept for a batch. Wait for it to finish",[Ti.log]:"the steps of workflows. Wait for them to finish",
[Mi]:'ids and keys that "uniqueFor" keeps taken. Shorten that time'},yh=(e,t)=>{let{space:r,ke:n}=t,l=r.ue?` Other properties take ${gr(r.le)} of it; delete some of those.`:"",i=n>r.se/2?`Most of what JobBroker stores is ${(({
be:e,de:t})=>{var r,n;let{retention:l,queues:i}=t.state,s=l.failed.count>0&&i.every(e=>e.waiting+e.delayed===0),o=new Map([[s?wh:ph,t.attached.properties]]);for(let t of e.pages){let e=null!=(r=mh[t.first.slice(0,
2)])?r:ph;o.set(e,(null!=(n=o.get(e))?n:0)+Xl(t))}return[...o].reduce((e,t)=>t[1]>e[1]?t:e)[0]})(t)},`:"To mend it,";return new hr(ge,`${e.message} Nothing was stored.${l} ${i} ${ch}`)},
gh=(e,t,r)=>{e.ht(()=>va(e.lt,ee,t,r))},vh=30*Mr,bh=(e,t)=>{let{et:r}=e;if(r.remove(t),t.kind===_)return gu(e,t);Zu(e,Tu(e,t));let{subject:n}=t.origin,l=(null==n?Pt:n.kind)===_&&r.find(n.seq,
[Ti.kept]);l&&l.keptFor===Ee&&zu(e,l,{type:xe,keptFor:Pt})},$h=({reservations:e,state:t,now:r})=>{var n;return e.Ye()||(null!=(n=t.timers.failed)?n:1/0)<=r-vh},kh=(e,t)=>{let r=Mt(e.pt.ct,
500);return $h(e.et)||e.state.retention.history.count>0||((e,t)=>{let{et:r,state:n}=e,l=new Map,[i,s]=[0,0];for(let o of n.trimmable?r.scan(Ti.failed):[]){if(o.kind!==W)continue;Hu(o)&&(zu(e,
o,{type:"trimErrors"}),i++);let{schedule:r}=o.origin,n=r&&l.get(r.seq);if(r&&l.set(r.seq,o),n&&(bh(e,n),s++),i+s>=t)break}if(n.failedDropped+=s,s>0){let t=yr(s,"older failed firing");
gh(e,`Dropped ${t} of schedules for lack of space.`)}return i+s})(e,r)>0||((e,t,r)=>{let{et:n}=e,l=0;for(let i of n.scan(Ti.kept)){if(i.kind!==W||i.keptFor===Pt)continue;let s=n.find(i.keptFor,
pu);if(4===r||(null==s?Pt:s.keptFor)===Ee)return s?zu(e,s,{type:xe,keptFor:Pt}):n.remove(i),1;if(i.data&&(n.rt({...i,data:Pt}),++l>=t))break}return l})(e,r,t)>0},Ah=(e,t,r)=>{for(let n of e.et.tt(t)){
if(n.state!==we||n.child===Pt)continue;let t=e.et.find(n.child,[Ti.pending,...pu]);t?Ql(t)||Zu(e,Au(e,t)):Zu(e,ku(e,n,{error:{name:ze,message:r}}))}},Th=[Mi,"r/"],Sh=e=>{let{de:t,be:r}=e.it,
n=[...r.keys("")].filter(e=>!Th.includes(e.slice(0,2))),l=new Map(n.map(e=>[e,r.get(e)])),i=n.filter(e=>!r.buffer.has(e)),s=((e,t)=>{let r=new Map,{history:n,failed:l,kept:i,...s}=Ti;
for(let o of[...Object.values(s),l,i,n])for(let[n,l]of e)n.startsWith(o)&&r.set(Wi(n),go(l,Wi(n),t));return r})(l,e.now);for(let[t,n]of l)t.startsWith(qi)&&e.ut.Y(n.text),r.remove(t);
(e=>{let{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i}={nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},
kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],throughput:[],wake:{}};Bt(e,{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i});for(let t of e.queues)Bt(t,
{waiting:0,delayed:0,blocked:0,failed:0,suspended:[]})})(t.state),t.attached=Xo;for(let t of s.values())e.rt(t);e.reservations.Ve();for(let e of i)hl(r.get(e))===hl(l.get(e))&&r.buffer.delete(e);
return{seqs:new Set(s.keys()),oldKeys:n}},Dh=(e,t)=>{let{de:r}=e.it,n=r.migrating===ye;n&&(e=>{var t;let{it:r}=e;Sh(e),e.wt(),eh(r,-1,{only:r.be.pages.filter(e=>0===r.be.load(e).length)});
for(let r of[...e.scan(Ti.history)]){if(r.kind!==P||(null==(t=Yl(r))?Pt:t.as)!==me)continue;let n={owner:r.fingerprint,until:e.now+Va};e.reservations.add(ou(r.id),n)}})(e);let l=(({
it:{be:e},reservations:t,now:r},n)=>{let l=0;for(let i of e.keys("r/")){if(l++>=n)return!1;let{key:s,holder:o,until:a}=e.get(i),u=s===su(o);a>r&&t.add(s,{until:a,holder:u?Pt:o}),e.remove(i)}return!0})(e,
n?0:Mt(t,1e3));return r.migrating=l?Pt:"reservations",l},qh=class{constructor(e){this.be=e,this.mt=new Map,this.keys=new Map}Y(e){var t;let r=null!=(t=this.keys.get(e))?t:Cl(e).slice(0,
8);return this.keys.set(e,r),this.mt.set(r,e),r}ot(e){var t,r;return null!=(r=this.mt.get(e))?r:null==(t=this.be.get(qi+e))?Pt:t.text}je(e,t){var r,n;let l=this.be.get(qi+e),i=null!=(r=null==l?Pt:l.text)?r:this.mt.get(e);
if(i===Pt)return;this.mt.set(e,i);let s=(null!=(n=null==l?Pt:l.holders)?n:0)+t;s<=0?this.be.remove(qi+e):this.be[l?"update":"insert"](qi+e,{text:i,holders:s})}},Nh=new Map(Ut(Ci).map(([e,
t])=>[t,e])),jh=class{constructor(e){this.it=e,this.yt=0,this.mt=new Map,this.gt=new Set,this.state=e.de.state,this.be=e.be,this.now=Et(Date.now(),this.state.clock),this.ut=new qh(this.be),
this.reservations=new lu(this.be,this.state,this.now)}nextSeq(){return this.state.nextSeq++}st(e){return`${this.it.de.tag}-${e}`}Z(e){var t;return null!=(t=e.id)?t:this.st(e.seq)}get(e,
t){let r=this.be.get(Oi(e,t));if(!r)return;let n=go(r,t,this.now);return this.mt.set(t,n),n}nt(e){return e===Pt?Pt:this.get(Ti.pending,e)}find(e,t){for(let r of t){let t=this.isEmpty(r)?Pt:this.get(r,
e);if(t)return t}}vt(e,t,r){let n=[...this.be.keys(zi(e,t))].flatMap(e=>{var t;let n=r.find(t=>Zi(e).startsWith(t));return null!=(t=n&&this.get(n,Wi(e)))?t:[]}),l=Number(t.slice(this.it.de.tag.length+1)),
i=e===H&&Number.isInteger(l)&&t===this.st(l)?this.find(l,r):Pt;return(i?[i,...n]:n).sort((e,t)=>e.seq-t.seq)}*scan(e,{after:t=0,reverse:r=!1}={}){if(!this.isEmpty(e))for(let n of this.be.keys(e,
{from:Oi(e,t+1),reverse:r}))yield this.get(e,Wi(n))}tt(e){return e.checkpoint.hasLog?[...this.scan(Fi(e.seq))]:[]}*seqs(e,t){for(let r of this.be.keys(e,{count:t}))yield Wi(r)}ft(e){
let[t]=this.seqs(Pi(e));return t}*bt(e,t=this.now){for(let r of this.$t(e,t))yield Wi(r)}rt(e){let t=this.mt.get(e.seq);return t||this.yt++,this.replace(t,e),this.mt.set(e.seq,e),t}remove(e){
this.replace(this.mt.get(e.seq),Pt),this.mt.delete(e.seq)}wt(){for(let e of this.$t(L,this.now)){let t=Li(e),r=pi(this.state,Ji(t));this.kt(e),this.index(t),r.delayed--,r.waiting++,
this.state.clock=this.now}}At(){for(let e of this.gt){let[t]=this.be.keys(Ci[e]);this.state.timers[e]=t===Pt?Pt:Bi(t)}this.gt.clear()}isEmpty(e){let{failed:t,kept:r}=this.state.retention;
return e===Ti.failed&&!t.count||e===Ti.kept&&!r.count}*$t(e,t){var r;if(!((null!=(r=this.state.timers[e])?r:1/0)>t))for(let r of this.be.keys(Ci[e])){if(Bi(r)>t)return;yield r}}replace(e,
t){this.state.clock=this.now;let r=e&&Ki(e),n=t&&Ki(t),l=t&&yo(t);r&&Yu(this.state,e,this.be.get(r),-1),t&&Yu(this.state,t,l,1),r&&r!==n&&this.be.remove(r),n&&this.be[r===n?"update":"insert"](n,
l);let i=ls(e),s=ls(t);for(let e of i)s.includes(e)||this.kt(e);for(let e of s)i.includes(e)||this.index(e);for(let e of ki(t))this.it.je(e,1);for(let t of ki(e))this.it.je(t,-1);let[o,
a]=[Ai(e),Ai(t)];if(o.join()!==a.join()){for(let e of a)this.ut.je(e,1);for(let e of o)this.ut.je(e,-1)}}index(e){var t;this.be.insert(e,0);let r=Nh.get(e.slice(0,2));r&&(this.state.timers[r]=Mt(null!=(t=this.state.timers[r])?t:1/0,
Bi(e)))}kt(e){this.be.remove(e);let t=Nh.get(e.slice(0,2));t&&Bi(e)===this.state.timers[t]&&this.gt.add(t)}},xh=1e6,Eh=e=>{try{return e()}catch(e){if(fr(e,R))return;throw e}},Mh=(e,
t)=>{let r=e.filter(e=>!t.has(Wi(e))),n=r.filter(e=>e.startsWith(ji)),l=new Map(n.map(e=>[Wi(e),Xi(e)]));return r.map(e=>e.startsWith(Ci.delayed)?Li(e):e).filter(e=>e.startsWith(Ei)).map(e=>({
seq:Wi(e),queue:Ji(e),id:l.get(Wi(e))}))},Ch=3*xr,Rh=2*xr,Oh=20*Mr,Fh=3*xr,Uh=90*xr,Wh={consumer:Er,workspace:5*Er},Bh=Uh-5*xr,Ih=3*Er,Lh=e=>e!==Pt&&H in e,Jh=({at:e,every:t=0})=>e+t,
_h=(e,t)=>e!==Pt&&t>Jh(e)+Rh,Ph=(e,t)=>ka.filter(r=>_h(e[r],t)),Gh=({wake:e,runtime:t},r)=>{var n,l;let[i=0]=null!=(n=t[t.length-1])?n:[];return Ph(e,r).length>0||(null!=(l=e.lateAt)?l:0)>i},
zh=(e,t)=>Gh(e,t)&&Gs(e,t)>=Bh,Zh=(e,t,r)=>{var n;let l=Xs(e,t,r);if(l>r)return l;let i=null==(n=e.runtime.find(([e])=>e>r-Mr))?Pt:n[0];return i!==Pt&&zh(e,r)?i+Mr:Pt},Xh=(e,t)=>{var r;
let n=t-(null!=(r=e.wake.lateAt)?r:0)<Ih;return Ph(e.wake,t).length>0&&!(n&&zh(e,t))},Hh=(e,{dailyRuntime:t=0},r)=>{let n=Wh[t>Uh?"workspace":"consumer"];return Gs(e,r)+zs(e,r)>n},
Kh=({queues:e},t)=>e.some(({servedAt:e=0})=>t-e<Fh),Yh=({remade:e=0})=>e>=3,Qh=(e,t,r)=>{var n;let{leases:l,wake:i,stalled:s}=e,o=i.ticker&&Yh(i)&&Kh(e,r);return(l.length>0||o)&&!Hh(e,
t,r)?Et(r,null!=(n=null==s?Pt:s.until)?n:0):((e,t,r)=>{var n,l;let i=Hs(e).filter(({name:t})=>0===us(e,t).length),s=Qs([...Ks(i,t,r),Ys(e)]),o=Qs([s&&Et(s,Xs(e,t,r)),e.unreported&&r,
...e.leases.map(({expiresAt:e})=>e)]);return o&&Et(o,null!=(l=null==(n=e.stalled)?Pt:n.until)?l:0)})(e,t,r)},Vh=Ve,ef=6*Er,tf=({lt:{_e:e},state:t,now:r})=>{var n,l;let i=Hs(t).map(n=>{
var l;let i=Ls(t,n.name,e)>0&&0!==(null==(l=Js(t,n.name,e))?Pt:l.count),s=n.waiting>cs(us(t,n.name));return i&&s?Ps(n,e,r):Pt}),s=Et(r,null!=(l=null==(n=t.stalled)?Pt:n.until)?l:0),
o=Qs(t.leases.map(({expiresAt:e})=>e+1));return[...i,Ys(t),o].map(e=>e===Pt||e===1/0?Pt:Et(e,s))},rf=e=>Qs(tf(e)),nf=e=>{e.ht(()=>{let{watchedUntil:t=0}=e.state,r={writtenAt:Date.now(),
workAt:rf(e),watchedUntil:t};e.store.Ie(Vh,Lt(r))})},lf=({de:e,be:t})=>0===e.attached.raw?[]:[...t.keys(Di)].map(e=>t.get(e).blob),sf=(e,t)=>{var r;let{de:n,be:l,ce:i,me:s,dropped:o}=t,
a=lf(t),u=[...l.pages,...a,...[...s.values()].map(({ref:e})=>e)],h=new Set([...u,...o].flatMap(t=>e.pe.z(t))),f=e.keys();for(let t of f)e.pe.Z(t)===Pt||h.has(t)||e.pe.K(t);null===i||f.includes(e.Re)||e.Le(n.tag);
let d=new Set(u.map(e=>e.file));null==(r=e.pe.folder)||r.removeAll(e=>e.startsWith(Hl(n.tag))&&!d.has(e))},of=({de:e,be:t,me:r})=>{let n=e.attached.files>0||t.pages.some(e=>e.file)||r.size>0?e.folder:Pt;
return{...e,pages:t.pages,buffer:[...t.buffer.values()],folder:n}},af=e=>{let t=_l(Lt(e),C);return sl(t)<=8680?t:_l(Lt((e=>{let t=e.buffer.map(([e,...t])=>jo(e,t));return{...e,buffer:Mo(xo(t))}})(e)),
ce)},uf=(e,t,r)=>{let n=fr(e,E)?Dl(()=>t.We()):Pt,l=r.ye+Xl({bytes:zl});return!n||n.ours+n.others+l<=Po?e:(t.space.le=n.others,Dl(()=>sf(t,t.open())),new Zo(l,Po-n.others-r.ke,!0))},
hf=(e,{dropped:t})=>{for(let r of t)e.pe.remove(r)},ff=({fetcher:e},t,r,n={})=>{let l=et;return e.fetch(t,{method:"post",contentType:l,payload:r,headers:n,muteHttpExceptions:!0})},
df=(e,t,r=[])=>{var n,l;let{et:i,state:s,now:o}=e,{_e:a}=e.lt,u=us(s,t.name),h=new Set([...u.flatMap(hs),...r]),f=null!=(l=null==(n=a.queues.get(t.name))?Pt:n.concurrency)?l:1,d=Js(s,
t.name,a),c=t.suspended.filter(e=>!h.has(e)),p=Et(0,t.waiting-cs(u)-r.length);return{queue:t,concurrency:f,room:Ls(s,t.name,a),Tt:d,St(e){return Mt(p,_s(t,d,o,e)+c.length)},*jobs(){
let e=_s(t,d,o)>0,r=new Set(u.flatMap(e=>{var t;return null!=(t=e.heldGroups)?t:[]}));for(let n of e?i.seqs(Ii(t.name),t.waiting):c){let e=h.has(n)?Pt:i.nt(n);e&&!r.has(e.policy.group)&&(yield e)}}}},
cf=({lt:{_e:e},state:t,now:r},n,l)=>(l||Xs(t,e,r)<=r)&&Hs(t).includes(n)&&Ps(n,e,r)<=r,pf=(e,t=!1)=>e.state.queues.filter(r=>r.waiting>0&&cf(e,r,t)).map(t=>df(e,t)).filter(e=>e.St(0)>0),
wf=3e4,mf=({lt:e},t,r)=>{return(null==r?Pt:r.busy)!==Pt||e._e.fetcher!==Pt&&pr(null==(n=ha(e,li(t).run))?Pt:n.run).startsWith("Async");var n},yf=e=>{var t,r;let[n,l,i,s]=[0,0,0,0];
for(let o of pf(e)){let[a]=o.jobs();if(!a)continue;let u=js(e.state.timings,a),h=Cs(a,u);if(h===Pt&&mf(e,a,u))continue;let f=o.St((null!=(r=null==(t=o.Tt)?Pt:t.per)?r:xr)<xr?xr:0),
d=h===Pt?Mt(f,4-s)*wf:f*h,c=e=>Ct(e/Ms(u)),p=Mt(c(Mt(o.concurrency,f)),Ct(d/wf)),w=Et(0,Mt(p,c(o.room)));n+=d,l+=p,i+=w,h===Pt&&(s+=w)}let o=Rt(n/wf);return{busy:Mt(l,o),startable:Mt(i,
o)}},gf=(e,t)=>{let{lt:r,state:n,now:l}=e;if(r._e.cloudTasks)return 0;let{busy:i,startable:s}=yf(e),{extras:o=[],predecessor:a}=n.wake,u=8-Number(a!==Pt);if(Hh(n,r._e,l)){let e=o.filter(({
every:e})=>!e).length;return Mt(u,Et(e,s-Number(0===n.leases.length)))}return t?Et(0,Mt(o.length,i-1)):Et(o.length,Mt(u,s-1))},vf=29*Mr,bf=5*xr,$f=e=>{var t;return null!=(t=e.tasks)?t:e.tasks={
secret:Fl(),sent:0,pending:[]}},kf=({secret:e},t)=>Lt({jobBrokerWakeUp:t,signature:Ul(String(t),e)}),Af=(e,t,r,n)=>{let l=kf(t,r);((e,t,r,n)=>{let l={name:`${e.queue}/tasks/${t}`,scheduleTime:new Date(r).toISOString(),
dispatchDeadline:"420s",httpRequest:{url:e.webAppUrl,httpMethod:"POST",headers:{"Content-Type":et},body:Utilities.base64Encode(n)}},i=`https://cloudtasks.googleapis.com/v2/${e.queue}/tasks`;
Sl("Creating a task",()=>{let t={Authorization:`Bearer ${ScriptApp.getOAuthToken()}`},r=ff(e,i,Lt({task:l}),t),n=r.getResponseCode();if(200===n||409===n)return;let s=`Cloud Tasks answered ${n}: ${mr(r.getContentText(),
300)}`;throw 429===n||n>=500?new Error(s):new hr(E,s)},[100])})(e,Cl(l),n,l)},Tf=(e,t,r=!1)=>{let n=Mt(9,20-e.state.leases.length);return pf(e).some(({room:e})=>e>0)?Mt(n,t!==Ve?1:Et(yf(e).startable,
r?1:0)):0},Sf=[...[1,5,10,15,30].map(e=>e*xr),...[1,2,4,6,8,12].map(e=>e*Er)],Df=[50],qf=(e,t)=>{let r=ScriptApp.newTrigger(e).timeBased();return t.every?t.every<Er?r.everyMinutes(t.every/xr):r.everyHours(t.every/Er):r.after(Et(1,
t.at-Date.now())),r.create().getUniqueId()},Nf=()=>{let e=e=>({id:e.getUniqueId(),clockHandler:e.getEventType()===ScriptApp.EventType.CLOCK?e.getHandlerFunction():Pt,remove(){return Sl("Deleting a trigger",
()=>ScriptApp.deleteTrigger(e),Df)}});return Sl("Listing triggers",()=>ScriptApp.getProjectTriggers().map(e),Df)},jf=(e,t)=>aa(e,t).open().de.state,xf=({lt:e,state:t},r)=>r===Ae||t.owner!==Pt&&t.owner===jf(e,
Ae).ownerToken,Ef="triggers",Mf=class{constructor(e,t,r){var n;this.Dt=e,this.scope=t,this.handler=r,this.yt=[],this.qt=[],this.Nt=!1,this.jt=!1;let{wake:l}=e.state;this.vt=Sa(l),this.retired=null!=(n=l.retired)?n:[],
this.xt=[r,l.handler]}Et(){let e=Nf();this.qt=this.Mt(e);let t=[...this.retired,...this.qt];this.retired=t.filter(t=>e.some(e=>e.id===t)),this.Q=e,this.Nt=!1}Ct({id:e}){return this.Q!==Pt&&!this.Q.some(t=>t.id===e)}count(){
var e;let t=(null!=(e=this.Q)?e:[]).map(({id:e})=>e);return new Set([...t,...this.yt]).size}Rt(){var e;let t=[...this.vt,...this.retired];return this.yt.length+(null!=(e=this.Q)?e:[]).filter(({
id:e})=>t.includes(e)).length}Ot(){var e;let t=null==(e=this.Q)?Pt:e.filter(({clockHandler:e})=>e);return this.count()>=20||1===(null==t?Pt:t.length)&&0===this.yt.length}Ft(e){this.retired=[...this.retired,
...e],this.jt||(this.jt=e.length>0)}Ut(){var e;let{store:r,et:n}=this.Dt,{de:l}=n.it;if(l.triggerNote)return;let i={theirs:this.Wt(null!=(e=this.Q)?e:[]),owner:this.Dt.state.owner};
((e,r,n)=>{let{de:l,ce:i}=r;r.ge=!0;let s=null===i?na(l.tag):Gl(i,"The root").value,o="spill"in s?_l(Lt({...s,triggerNote:n}),C):af({...la(s),triggerNote:n});try{e.Je(o+t.repeat(Et(0,
sl(null!=i?i:"")-sl(o))))}catch(t){throw uf(t,e,r)}})(r,n.it,i),l.triggerNote=i}create(e,t){return Sl(tt,()=>{let t=this.Nt;t&&this.Et();for(let e of this.qt)this.Bt(e);if(t||this.Rt()>=11)for(let e of this.retired)Dl(()=>this.Bt(e));
this.Nt=!0;let r=qf(this.handler,e);return this.Nt=!1,this.yt.push(r),{...e,id:r}},t)}Bt(e){var t,r,n;null==(r=null==(t=this.Q)?Pt:t.find(t=>t.id===e))||r.remove(),this.Q=null==(n=this.Q)?Pt:n.filter(t=>t.id!==e)}It(){
this.Nt&&Dl(()=>this.Et()),this.Q&&!this.Nt&&delete this.Dt.et.it.de.triggerNote}Lt(){(0!==this.yt.length||this.Nt)&&Dl(()=>{let e=Nf(),t=[...this.yt,...this.Mt(e)];for(let r of e)t.includes(r.id)&&r.remove()})}finish({
isTidy:e,renewsCopy:t}){var r,n;let{store:l,state:i}=this.Dt,s=Sa(i.wake);(Aa(i.wake).some(({id:e,every:t})=>t&&this.yt.includes(e))||t&&s.length>0)&&l.Ie(Ef,s.join());let o=e||s.length>0?1/0:null!=(r=i.lastSweeps)?r:0,
a=this.retired.slice(o<=3?1/0:Number(o<=12));0!==a.length&&(null!=(n=this.Q)?n:this.jt)&&Dl(()=>{null!=this.Q||(this.Q=Nf());for(let e of a)this.Bt(e)})}Wt(e){let t=[...this.vt,...this.yt,
...this.retired];return e.filter(({id:e,clockHandler:r})=>r&&this.xt.includes(r)&&!t.includes(e)).map(({id:e})=>e)}Mt(e){let{de:t,ce:r}=this.Dt.et.it,n=this.Wt(e).filter(e=>{var r;
return!(null==(r=t.triggerNote)?Pt:r.theirs.includes(e))});if(0===n.length)return[];if(t.triggerNote){let e=(({lt:e,state:t},r)=>{if(r===Ae&&t.ownerToken===Pt)return()=>!1;if(!e._e.sharedStore)return()=>!0;
let n=Sa(jf(e,r===Ae?ke:Ae).wake);return e=>n.includes(e)})(this.Dt,this.scope);return n.filter(t=>!e(t))}let l=null===r?Dl(()=>this.Dt.store.Be(Ef)):null;return n.filter(e=>null==l?Pt:l.split(",").includes(e))}},
Cf=30*xr,Rf=[100,400],Of=({scope:e,install:r},n)=>{let l="If all 20 triggers are in use, delete some.",i=(...e)=>new hr("NO_WAKE_UP",e.join(t));return r!==Pt?i("Nothing was installed.",
n,"Call install() from a menu or the editor. An add-on needs install({ every: '1h' }), and uninstall() before it changes that period.",l):i("Nothing was stored: no wake-up would run it.",
n,e===ke?"The account that should run the jobs must call JobBroker.install().":`A simple trigger or an add-on cannot create triggers: call JobBroker.install() once from a menu or the editor. ${l}`)},
Ff=class{constructor(e,t){var r;this.Dt=e,this.Jt=t;let{lt:n,state:l,now:i}=e;this.wake=l.wake,this.handler=null!=(r=t.triggerFunction)?r:ca(n),this._t=Qh(l,n._e,i),this.Pt=Hh(l,n._e,
i),this.Gt=Xh(l,i)?Ph(l.wake,i):[],this.dt=new Mf(e,t.scope,this.handler)}run(){var e,t,r;let{Dt:n,Jt:l,wake:i,dt:s,_t:o}=this,a=()=>xf(n,l.scope),u=null!=(e=l.zt)?e:n.et.it.de.triggerNote,
h=l.Zt||u&&a();h&&Dl(()=>s.Et());let f=this.He(),d=this.plan(f),c=this.extras(d),p=ka.every(e=>d[e]===i[e])&&c.kept.length===(null!=(r=null==(t=i.extras)?Pt:t.length)?r:0)&&0===c.lacking;
if(!h&&p)return;let w=e=>{var t;return f[e]&&(null!=(t=f[e].every)?t:f[e].at<=Et(null!=o?o:0,n.now))},m=l.purpose===te&&o!==Pt&&!ka.some(w);if(!h&&l.purpose!==Ve&&!a()){if(m)throw Of(l,
rt);return}let{made:y,failure:g}=this.Xt(d,f),v=l.install!==Pt&&!y.standing,b=!ka.some(e=>y[e]&&(y[e]!==f[e]||w(e)));if(g!==Pt&&(v||m&&b))throw s.Lt(),Of(l,g);if(this.Ht(f,g),g!==Pt)for(let e of ka)null!=y[e]||(y[e]=i[e]);
let $=g===Pt?this.Kt(c.lacking):[];this.rt(y,[...c.kept,...$],g)}Yt(e){return e!==Pt&&this.wake.handler===this.handler&&!this.dt.Ct(e)}He(){let e=ka.filter(e=>this.Yt(this.wake[e])&&!this.Gt.includes(e));
return It(e.map(e=>[e,this.wake[e]]))}plan(e){var t,r,n;let{wake:l,_t:i,Pt:s}=this,{now:o}=this.Dt,{install:a,Zt:u}=this.Jt;if(e.ticker&&o<(null!=(t=l.restUntil)?t:0)&&i!==Pt&&a===Pt)return e;
let h=null!=a?a:null==(r=l.standing)?Pt:r.every,f=h===(null==(n=e.standing)?Pt:n.every)?e.standing:{at:o,every:h};return((e,t,r,{slowDown:n=!1,Pt:l=!1})=>{let{standing:i,backstop:s,
ticker:o,alarm:a}=e;if(t===Pt||(null==i?Pt:i.every)===xr)return{standing:i};let u=i?{standing:i}:{backstop:null!=s?s:{at:r,every:Er}},h={at:Mt(Et(t,r),r+Oh)};if(l)return a&&a.at<=Et(t,
r)?{...u,alarm:a}:t===1/0?u:{...u,alarm:h};let f=n&&t-r>Ch,d=!o||f;return d&&a&&a.at>r&&a.at<=t?{...u,alarm:a}:d&&t===1/0?u:f?{...u,alarm:h}:{...u,ticker:null!=o?o:{at:r,every:xr},
alarm:a}})({...e,standing:f},i,o,{slowDown:u,Pt:s})}extras(e){var t,r,n;let{wake:l,Pt:i}=this,{lt:s,now:o}=this.Dt,a=i?this._t!==Pt:null!=(t=e.ticker)?t:e.standing,u=a?(null!=(r=l.extras)?r:[]).filter(e=>{
return this.Yt(e)&&((t=e).every?!i:!_h(t,o-vs));var t}):[],h=a?null!=(n=this.Jt.extras)?n:u.length:0,f=s.Qt||s.Vt?0:Et(0,Mt(3,h-u.length));return{kept:u.slice(0,h),lacking:f}}Se(){
try{this.dt.Q||this.dt.Et()}catch(e){return dr(e)}this.dt.Ut()}Xt(e,t){var r;let{lt:n}=this.Dt,{install:l,purpose:i}=this.Jt,s=ka.filter(t=>e[t]&&!Lh(e[t])),o={};for(let t of ka)Lh(e[t])&&(o[t]=e[t]);
if(0===s.length)return{made:o};let a=t.standing!==Pt&&l===Pt,u=null!=(r=a?n.Vt:Pt)?r:this.Se();for(let r of u===Pt?s:[]){let n=u!==Pt||a&&i!==Ve;try{o[r]=this.create(r,e,t,n?[]:Rf)}catch(e){
null!=u||(u=dr(e))}}return u!==Pt&&(n.Vt=u),{made:o,failure:u}}create(e,t,r,n){let{dt:l,wake:i}=this,s=t[e];try{return l.create(s,n)}catch(n){let{backstop:o}=r;if(e===Se&&o&&o.every===s.every&&l.Ot())return o;
let a=(e===Se||e===De?[Se,De]:[e]).filter(e=>"alarm"===e&&r.ticker?t.alarm!==r.alarm:!r[e]).flatMap(e=>{var t;return null!=(t=i[e])?t:[]});if(!a[0]||!l.Ot()||l.Ct(a[0]))throw n;return l.Bt(a[0].id),
l.create(s,Rf)}}Kt(e){let{Dt:t,dt:r}=this,n=[],l={at:t.now,every:this.Pt?Pt:xr},i=()=>n.length<e&&r.Rt()<12;return e>0&&this.Se()===Pt&&Dl(()=>{for(;i()&&r.count()<16;)n.push(r.create(l,
[]))}),i()&&(t.lt.Qt=!0),n}Ht(e,t){if(t!==Pt)e.standing||gh(this.Dt,`Jobs may start late. ${t}`);else if(ka.some(t=>this.wake[t]&&!e[t])&&this._t!==Pt){let e="If this recurs, run JobBroker.doctor(globalThis).";
gh(this.Dt,`A trigger was deleted, disabled or overdue. It has been replaced. ${e}`)}}er(e){var t;let{wake:r,Jt:n}=this,l=e.standing?Se:De,i=n.purpose===Ve&&this.Gt.includes(l)&&e[l]!==r[l],
s=[r.predecessor,i?r[l]:Pt].find(e=>this.Yt(e));return(null==s?Pt:s.every)===(null==(t=e[l])?Pt:t.every)?s:Pt}tr(e){var t;let{wake:r,Dt:n}=this;return r.ticker?e.ticker||!Yh(r)?r.remade:Pt:e.ticker&&this.Jt.purpose!==Ve?Kh(n.state,
n.now)?(null!=(t=r.remade)?t:0)+1:Pt:r.remade}rt(e,t,r){let{wake:n,dt:l,Dt:i}=this,s={...e,extras:t.length>0?t:Pt,predecessor:this.er(e),remade:this.tr(e)},o=Sa(s);if(o.length>0){let t=ka.some(t=>e[t]&&e[t]===n[t]);
s.handler=t?n.handler:this.handler,s.restUntil=r===Pt?n.restUntil:i.now+Cf,s.lateAt=this.Gt.length>0?i.now:n.lateAt}l.It(),l.Ft(Sa(n).filter(e=>!o.includes(e))),s.retired=l.retired.length>0?l.retired:Pt,
i.state.wake=s}},Uf=3*Er,Wf=({lt:e,store:t,et:r},n)=>{try{return n(t,r.it),!0}catch(t){return va(e,ee,`Old pages could not be deleted yet. ${dr(t)}`),!1}},Bf=(e,t,r)=>({lt:e,store:aa(e,
t),et:r,state:r.state,now:r.now}),If=class{constructor(e,t){this.lt=e,this.scope=t,this.tasks=[],this.rr=()=>new jh(aa(this.lt,this.scope).open()),this.open=()=>{for(;;){let e=this.rr();
if(!e.it.de.migrating)return e;let t=e=>Dh(e.et,e.pt.ct);this.nr({purpose:nt,isDivisible:!0,open:this.rr,change:t})}}}nr(e,t=e.lr!==Pt,r=rh){for(;;){let n=e.open(),l=sh(n.state),i=$h(n);
try{return this.once(e,n,r)}catch(s){if(!(s instanceof Zo))throw s;if(t&&i&&this.free(1))continue;let o=t?oh(l,r,s):Pt;if(o!==Pt&&this.free(o))continue;let a=e.purpose===te&&n.yt>0,
u=ih(r,s,{isNewWork:a,isDivisible:e.isDivisible});if(!u)throw yh(s,this.rr().it);r=u}}}ir(e){let t;this.nr({purpose:nt,isDivisible:!1,open:()=>(t=(e=>{let t=Eh(()=>e.open()),r=null!=t?t:(e=>{
var t,r,n,l,i,s,o;let a=e.getAll(),u=null!=(t=a[e.Re])?t:"",h=na(/^[0-9a-f]{8}$/.test(u)?u:Ol()),f=((e,t,r)=>{var n,l,i;let s=new Map;for(let[r,l]of Ut(t)){let t=e.pe.Z(r);t!==Pt&&s.set(t,
(null!=(n=s.get(t))?n:0)+sl(l))}let o=(null!=(i=null==(l=e.pe.folder)?Pt:l.names())?i:[]).filter(e=>e.startsWith(Hl(r))).map(e=>({id:parseInt(e.slice(Hl(r).length)),bytes:0,raw:0,file:e}));
return[...[...s].map(([e,t])=>({id:e,bytes:t,raw:0})),...o]})(e,a,h.tag).sort((e,t)=>t.id-e.id),d=[];for(let t of f){let{value:i,format:s=Ll}=null!=(r=Eh(()=>e.pe.I(t)))?r:{};if(!_t(null==i?Pt:i.keys)||!_t(i.shapeOf))continue;
let o=Ro(i),[a="",u=""]=[null==(n=o[0])?Pt:n.key,null==(l=o[o.length-1])?Pt:l.key];if(d.some(e=>a<=e.last&&e.page.first<=u))continue;s<Ll&&Bt(h,{migratedAt:Date.now(),migrating:"reservations"});
let f=Oo(o);d.push({page:{...t,bytes:t.bytes||f,raw:f,first:a},last:u})}return h.pages=d.map(({page:e})=>e).sort((e,t)=>e.first<t.first?-1:1),h.nextBlobId=(null!=(s=null==(i=f[0])?Pt:i.id)?s:0)+xh,
h.triggerNote={theirs:[]},e.Fe(h,null!=(o=a[e.Ce])?o:"")})(e),{de:n,be:l}=r,i=l.pages.filter(e=>!Eh(()=>l.load(e)));l.pages=l.pages.filter(e=>!i.includes(e)),r.dropped.push(...i);let s=new jh(r),
{seqs:o,oldKeys:a}=Sh(s);return t||(n.state.nextSeq=[...o].reduce((e,t)=>Et(e,t),0)+xh),{et:s,sr:!t,or:Mh(a,o)}})(aa(this.lt,this.scope))).et,change(r){return((e,{or:t,sr:r},n)=>{var l,
i,s,o,a;let{et:u,state:h,now:f}=e,d=`This job is lost. ${n}`;for(let{seq:r,id:n,queue:l}of t){let t={type:ee,message:d,final:!0};zu(e,ti(r,{spec:{steps:[{run:"(lost)"}],queue:l,policy:{
}},createdAt:f,runAt:f},{id:n}),{type:"ran",outcome:t,at:f})}let c=new Map;for(let t of[...u.scan(Ti.pending)]){c.set(null==(l=t.origin.batch)?Pt:l.seq,(null!=(s=c.get(null==(i=t.origin.batch)?Pt:i.seq))?s:0)+1);
let r=ni(t);!r||r.type===re&&Lu(e,t)||zu(e,t,{type:ne}),Ah(e,t,d)}for(let t of[...u.scan(Ti.batches)]){let{rows:r}=t,n=t.open-(null!=(o=c.get(t.seq))?o:0)-(null!=(a=null==r?Pt:r.backlog)?a:0);
r?Zu(e,_u(e,t,r,{open:-n,total:-n},!0)):zu(e,t,{type:Ne,change:{open:-n,failed:Et(0,n)}})}for(let t of[...u.scan(Ti.schedules)]){let r=u.ft(_i.schedule(t.seq))!==Pt;t.isBusy&&!r&&zu(e,
t,{type:Ue})}let p=`The job store was damaged. ${n} ${r?"The newest jobs and schedules lay there and are lost, and some finished jobs may run again.":`${yr(t.length,"lost job")} went to the failed list, and anything else that lay there is gone.`} The rest still runs.`;
h.damage={at:f,message:p},gi(h,p),gh(e,p)})(r,t,e)},lr(){return{}}},!1)}finish(){this.ar();for(let e of this.tasks)e()}ar(){var e;null==(e=this.ur)||e.call(this),this.ur=Pt}free(e){
let t={purpose:nt,isDivisible:!0,open:this.open,change(t){return kh(t,e)}};try{return this.nr(t,!1,{...rh,level:e})}catch(e){if(fr(e,ge))return!1;throw e}}once({purpose:e,change:r,
lr:n},l,i){let{lt:s,scope:o}=this,a=[],u={...Bf(s,o,l),pt:i,ht(e){a.push(e)}};l.it.de.migrating!==ye&&l.wt();let h=(e=>{var t;if((null!=(t=e.state.watchedUntil)?t:0)<=e.now)return;
let r=tf(e).join();return()=>{tf(e).join()!==r&&nf(e)}})(u),f=r(u),d=e===te&&l.yt>0;this.ar(),this.ur=((e,r)=>{let{lt:n,store:l,et:i,state:s,pt:o}=e,{scope:a,purpose:u,isNewWork:h,
lr:f}=r,{it:d}=i;(u!==te||o.level>0)&&(e=>{var t;let{et:r,state:n,now:l}=e;r.reservations.Ye()&&r.reservations.Qe();for(let t of r.bt(U,l-vh))bh(e,r.get(Ti.failed,t));let{history:i}=n.retention,
s=(({lackingRoom:e},{level:t})=>t>0||e?{count:0,bytes:0}:nh)(n,e.pt),o=()=>i.count>s.count||i.bytes>s.bytes;for(let l of o()?(({et:e})=>{let t=[...e.it.be.keys(xi)],r=new Set(t.filter(e=>ns(e)===ts.lasting).slice(-50));
return[...t.filter(e=>!r.has(e)),...r]})(e):[])if(r.remove(r.get(Ti.history,Wi(l))),n.prunedUpTo=Et(null!=(t=n.prunedUpTo)?t:0,Bi(l)),!o())break;n.queues=n.queues.filter(t=>e.lt._e.queues.has(t.name)||wi(t)+t.failed>0||t.paused),
n.damage&&n.damage.at<l-vh&&delete n.damage})(e),i.At();let c=f&&((e,t,r)=>{var n,l;let{lt:i,state:s,now:o}=e,a=i._e.cloudTasks;if(!a||(null!=(l=null==(n=s.stalled)?Pt:n.until)?l:0)>o)return;
let u=e=>{var t,r;return(null!=(r=null==(t=s.tasks)?Pt:t.pending)?r:[]).filter(({at:t})=>t>o-1e4&&t<=e).length},h=Array.from({length:Tf(e,t,r)-u(o)},()=>o),f=(({lt:{_e:e},state:t,now:r})=>{
var n;let l=Xs(t,e,r),i=Ks(Hs(t),e,r).map(e=>Et(e,l)).filter(e=>e>r),s=null!=(n=Qs([...i,Ys(t)]))?n:1/0;return s===1/0?Pt:Mt(Et(s,r),r+vf)})(e);if(f!==Pt&&h.length+u(f)===0&&h.push(f),
0===h.length)return;let d=$f(s),c=h.map(e=>({number:++d.sent,at:e}));return d.pending=[...d.pending.filter(({at:e})=>e>o-bf),...c].sort((e,t)=>Ft(e.at-o)-Ft(t.at-o)).slice(0,20),()=>{
try{for(let{number:e,at:t}of c)Af(a,d,e,t)}catch(e){va(i,ee,`Jobs will wait for a trigger instead. ${dr(e)}`)}}})(e,u,f.Zt),p=o.level>0||(({et:e,state:t})=>{var r,n;if(mi(t))return!1;
let{files:l,raw:i}=e.it.usage(),s=Object.values(t.retention).reduce((e,{bytes:t})=>e+t,0),o=60*(null!=(n=null==(r=t.reservations)?Pt:r.count)?n:0);return l>0||i>1.2*(s+o)+16384})(e),
w=u===te&&l.lock.J||s.leases.length>1,m=p?Te:w?"late":"when full";((e,t,r)=>{let{buffer:n,...l}=of(e),i=Et(3e3,8430-ol(l)),s="late"===r?2.5*i:i,o=10*n.length>s||ol(n)>s||r===Te&&l.pages.length>0?eh(e,
r===Te?0:i/2):0;r===Te&&(e=>{let t=e.be.pages.filter(({file:e})=>e);t.length>0&&e.usage().raw<e.space.ae(1/0)&&eh(e,0,{also:t})})(e);let{ke:a}=e,u=e.usage().properties+o-a;if(u>0&&a+u>t)throw new Zo(u,
t-a,!1);let h=[...e.me.values()].filter(({ref:e})=>e.file).length;if(h>0&&e.xe(),h>400)throw new hr(j,`This would write ${h} overflow files, and one call may write 400. Nothing was stored. Enqueue it in parts.`)})(d,
(({space:e},{level:t},r)=>r?e.se:4===t?1/0:e.oe)(d,o,h),m);let y=f&&((e,{Zt:t})=>{var r,n;let{state:l,et:i,lt:s,now:o}=e,{standing:a,handler:u,retired:h}=l.wake,f=!a&&Qh(l,s._e,o)===Pt,
d=o-(null!=(r=l.sweptAt)?r:0)>Uf,c=t?f||d:f&&u!==Pt;return null===i.it.ce||(f?c&&(null!=u?u:h)&&(l.lastSweeps=(null!=(n=l.lastSweeps)?n:0)+1):delete l.lastSweeps,c&&(l.sweptAt=o)),
c})(e,f),g=f&&((e,t)=>{let r=new Ff(e,t);return t.hr||r.run(),r.dt})(e,{...f,scope:a,purpose:u});try{((e,r)=>{let{de:n,ce:l,space:i}=r,{text:s,spill:o}=(e=>{let t=af(of(e));if(sl(t)<=8680)return{
text:t};let r={...of(e),nextBlobId:e.de.nextBlobId+1},n=e.Se(af(r),t.length,!1);e.add(n);let l={spill:n.ref};return{text:_l(Lt(l),C),spill:n.ref}})(r),a=null===l&&Lt(n.state)===Lt({
nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],
throughput:[],wake:{}});if(!r.ge&&(a||s===(null==l?Pt:l.trimEnd())))return;let u=o?Xl(o):0;if(r.ye>0&&!r.Ae(u))throw new Zo(r.ye+u,i.ie-r.ke,!0);let h=[...r.me.values()];try{null===l&&!r.ge&&h.length>0&&e.Je(_l(Lt(na(n.tag)),
C)),e.pe.B(h),e.Je(e.lock.J?s:((e,{state:r})=>mi(r)?e+t.repeat(zl-sl(e)):e)(s,n))}catch(t){throw uf(t,e,r)}e.Ue(n),h.length>0&&9080===r.ke&&e.Le(n.tag)})(l,d)}catch(e){throw(fr(e,ge)||0===d.me.size)&&!fr(e,
$e)&&(null==g||g.Lt()),e}n.fr=s.nextSeq;let v=!y||Wf(e,sf);return()=>{let t=Wf(e,hf)&&v;null==g||g.finish({isTidy:t,renewsCopy:!0===y}),null==c||c()}})(u,{scope:o,purpose:e,isNewWork:d,
lr:null==n?Pt:n(f)}),null==h||h();for(let e of a)this.tasks.push(e);return f}},Lf=(e,t,r,{scope:n=oa(e),dr:l,lr:i=()=>({}),until:s}={})=>{let o=new If(e,n),a=t===Ve||s!==Pt,u=()=>{
for(var e;;){let n=o.nr({purpose:t,isDivisible:a,open:o.open,change:r,lr:i});if(null==(e=null==s?Pt:s(n))||e)return n}};try{return aa(e,n).lock._(()=>{try{return u()}catch(e){if(!fr(e,
R))throw e;return o.ir(e.message),u()}},l)}finally{o.finish()}},Jf=(e,t,r=oa(e))=>{let n,l,i=()=>Lf(e,nt,t,{scope:r});try{if(n=Bf(e,r,new jh(aa(e,r).open())),n.et.it.de.migrating)return i();
l=t(n)}catch(e){if(!fr(e,R))throw e;return i()}return Xh(n.state,n.now)&&Dl(()=>Lf(e,nt,()=>{},{scope:r})),l},_f=(e,t)=>e[[t,"App"].join("")],Pf=e=>{let t=_f(e,"Mail");return Dl(()=>{
var e;return null==(e=null==t?Pt:t.getRemainingDailyQuota)?Pt:e.call(t)})},Gf=(e,t)=>({type:ee,message:mr(ga(dr(e)),1e3),final:t}),zf=({ze:e},t,r)=>({...Gf(t,r),stack:Vt(t,e)}),Zf=(e,
t)=>{let r=zf(e,t);return kl(r.message)?{type:Z,error:r,left:/mail/i.test(r.message)?Pf(e.ze):Pt}:r},Xf=e=>{if(typeof e===r)return!0;let t=pr(e)===D?Object.values(e):[];return t.filter(e=>typeof e===r).length>t.length/2},
Hf=(e,t)=>Xf(t)?Pt:al(t,"result",ua(e)),Kf=e=>{var t;let r=e.attempt.delayedBy===Pt?0:Date.now()-(null!=(t=e.dueAt)?t:e.runAt);return Mt(Er,Et(xr,r/2))},Yf=(e,t)=>fr(t,R)?Gf(`Its data is lost. ${t.message}`,
!0):{type:ae,ms:Kf(e),reason:dr(t)},Qf="~service",Vf="NotStored",ed=(e,t)=>{if(null==t?Pt:t.getResponseCode)throw new Error("A step cannot return a response. Return its getContentText(), or what you need of that.");
return[t].flat().some(Xf)?Qf:Hf(e,t)},td=(e,{name:t,result:r})=>{return r&&ve in r&&r.value===Qf?(n=t,new Proxy({},{get(e,t){if("then"!==t){if(t===Symbol.toStringTag)return Vf;throw new hr(N,
`The step ${vr(n)} returned a Sheet, a file or the like, which cannot be stored. Return its id or what you need of it.`)}}})):Du(e,r);var n},rd=(e,t)=>{var r;let n=[Ti.kept,Ti.failed,
Ti.history],l=Array.from({length:null!=(r=t.items)?r:t.counts.total},(r,l)=>{var i;let s=e.find(t.seq+1+l,n);return(null==s?Pt:s.kind)===W&&(null==(i=s.origin.batch)?Pt:i.seq)===t.seq?s:Pt});
return{batch:t,items:l}},nd=()=>new hr(lt,'Some of the batch\'s results are no longer kept. They are kept for job.map, and until a batch\'s "onComplete" has finished, unless they outgrow the store. Return less from each job, or configure "overflow".'),
ld=(e,{batch:t,items:r})=>{let{counts:n,keptFor:l}=t,i=e=>r.filter(t=>{var r;return t&&(null==(r=Yl(t))?Pt:r.as)===e}).length,s=n.total-n.succeeded-n.failed,o=l&&i(U)>=n.failed&&i(se)>=s;
if(r.includes(Pt)&&!o)throw nd();let a=e.lt.ze.Array.from(r,t=>((e,t)=>{var r,n,l;let i=t&&(null==(r=Yl(t))?Pt:r.as);return t&&i?i!==de?{state:i,error:null!=(l=null==(n=hi(t))?Pt:n.message)?l:"It was cancelled."}:t.resultLost?{
state:U,error:`Its result was not kept. ${t.resultLost}`}:{state:i,result:Du(e,t.result)}:{state:de,result:Pt}})(e,t)),u=a.filter(({state:e})=>e!==de);if(!u[0])return a.map(({result:e})=>e);
let h=`${u.length} of ${r.length} jobs gave no result. The first was item ${a.indexOf(u[0])}: ${u[0].error}`;throw Bt(new hr(it,h),{outcomes:a})},id=new WeakMap,sd=new Set,od=!1,ad=e=>{
let t=id.get(e);if(t)return t;let r={count:0,lost:0},{constructor:n}=e;return Reflect.defineProperty(e,"constructor",{get(){return r.count++,n}}),id.set(e,r),r},ud=()=>{let e=[...sd];
return sd.clear(),e},hd=(e,t)=>{let r=t.filter(t=>t!==e),n=[e,...r].reduce((e,{count:t,lost:r})=>e+t-r,0);return t.length>0&&n<=r.length},fd=class{constructor(e){this.waits=e,this.cr=new Set}pr(e,
t){let{waits:r}=this;r.open.has(e)?(ud(),this.last=[t,e,r.wr],r.mr(e,{value:t.value})):this.cr.add(t)}yr(e){this.gr();for(let t of this.cr){let r=(!t.given||hd(...t.given))&&e(t.name);
if(r)return this.cr.delete(t),this.pr(r,t),!0}return!1}gr(){if(!this.last)return;let[e,t,r]=this.last;this.last=Pt,e.given=[t.vr,ud()],r===this.waits.wr&&hd(...e.given)&&this.cr.add(e)}},
dd=e=>e.toLowerCase(),cd=(e,t)=>t.type===_e&&t.name===e,pd=(e,t)=>{var r,n;return(null!=(r=t.openedAfter)?r:0)-(null!=(n=e.openedAfter)?n:0)},wd=(e,t,r)=>{let n=e.et.nextSeq();e.et.rt({
kind:G,seq:n,job:t.seq,nth:n,state:de,startedAt:e.now,...r})},md=(e,t,r,n)=>{let l=e.et.tt(t),i=e.et.it.qe(null==n||n),[s]=l.filter(e=>cd(r,e)&&e.state===we).sort(pd);if(ol(n)>lh&&e.et.yt++,
s)return Zu(e,ku(e,s,{result:i}));if(l.filter(({type:e})=>e===Pe).length>=100)throw new hr(ge,"The job already keeps 100 signals that it has not waited for, which is the most. This one was not stored.");
wd(e,t,{type:Pe,name:r,result:i}),t.checkpoint.hasLog||zu(e,t,{type:"beginLog"})},yd=(e,t,r)=>{let n=`jbt.${t}.${r}`;return`${n}.${Ul(n,e)}`},gd=class{constructor(e,t){var r;this.br=e,
this.$r=t,this.counts=new Map,this.calls=new Set,this.thrown=new Map,this.kr=new fd(e.waits);let n=null!=(r=null==t?Pt:t.entries)?r:[];this.entries=new Map(n.map(e=>[bu(e),{...e}])),
this.answers=n.reduce((e,{order:t=-1})=>Et(e,t+1),0)}step(e,t,r){let{entry:n}=this.Ar(Le,e);return this.open(n,{...r,run:t})}Tr(e,t,{until:r,params:n}){let{entry:l,isNew:i}=this.Ar(e,
t);return i&&(l.until=r,e===_e&&(l.openedAfter=this.answers),this.br.Sr({...l,params:n,result:Pt,isNew:i})),this.open(l)}Dr(e,t){let{entry:r,isNew:n}=this.Ar("enqueue",e);if(!n)return Du(this.br.qr,
r.result);let l=t();return this.br.Sr({...r,state:de,result:l,isNew:n}),l}Nr(){if(this.kr.yr(e=>this.jr(e)))return!0;let e=this.xr();if(!e)return!1;let{entry:t,wait:r}=e,n=this.Er(e);
return t.order===Pt&&this.update(t,{order:this.answers++}),this.calls.delete(e),t.type===_e&&ve in n&&null!==n.value?this.kr.pr(r,{name:t.name,value:n.value}):this.br.waits.open.has(r)&&this.br.waits.mr(r,
n),!0}Mr(){return this.Cr()!==Pt}Rr(){let e=this.Cr(),t=null==e?Pt:e.step;if(e&&t)return e.step=Pt,e.entry.failures||(e.entry.startedAt=Date.now()),{run:t.run,children:[],finish:r=>this.Or(e,
t,r)}}waiting(){let e=[...this.calls].filter(({entry:e})=>e.until!==Pt||e.type!==Le);if(0===e.length)return;let t=e.map(({entry:e})=>e).filter(({type:e})=>e!==Le&&e!==Je),r=[...new Set(t.map(bd))],
n=r.length>3?` and ${r.length-3} more`:"";return{type:V,what:r.length>0?r.slice(0,3).join(d)+n:Pt,until:Qs(e.map(({entry:e})=>e.until)),entries:t.map(bu)}}Fr(e,t){var r;return this.thrown.has(e)?{
...null!=(r=this.thrown.get(e))?r:t,final:!0}:Pt}Ar(e,t){var r;let n=bu({type:e,name:t,nth:0}),l=null!=(r=this.counts.get(n))?r:0,i=bu({type:e,name:t,nth:l}),s=this.entries.get(i);
if(!s&&this.entries.size>=1e4)throw new hr(j,"A job may have 10000 steps and waits. Divide the work among children, or hand the rest to a new job.");if(this.counts.set(n,l+1),s)return{
entry:s};let o={type:e,name:t,nth:l,state:we,startedAt:Date.now()};return this.entries.set(i,o),{entry:o,isNew:!0}}open(e,t){let r=this.br.waits.add(`job.${e.type}(${vr(e.name)})`);
return this.calls.add({entry:e,wait:r,step:e.state===we?t:Pt}),r.Ur}jr(e){var t;return null==(t=[...this.calls].filter(({entry:t,wait:r})=>cd(e,t)&&this.br.waits.open.has(r)).sort((e,
t)=>pd(e.entry,t.entry))[0])?Pt:t.wait}xr(){let e,t=Date.now(),r=({entry:e})=>{var t,r;return null!=(r=e.order)?r:Number.MAX_SAFE_INTEGER/2+(null!=(t=e.finishedAt)?t:0)};for(let n of this.calls){
let{entry:l}=n,{type:i,state:s,startedAt:o,until:a=0}=l;i===Je&&s===we&&a<=t&&this.update(l,{state:de,finishedAt:Et(o,a)}),l.state!==we&&(!e||r(n)<r(e))&&(e=n)}return e}Cr(){var e;
for(let t of this.calls)if(t.step&&(null!=(e=t.entry.until)?e:0)<=Date.now())return t}update(e,t,r){let{result:n,...l}=t;Bt(e,l,n!==Pt&&{result:{value:n}}),this.br.Sr({type:e.type,
name:e.name,nth:e.nth,...t,...r&&{failure:r}})}Or(e,t,r){var n,l,i,s;let{entry:o}=e,{policy:a}=this.br,u=Date.now();if(o.failures||this.br.Sr({...o,result:Pt,isNew:!0}),!(st in r))return this.update(o,
{state:de,finishedAt:u,result:r.result});let h=vd(r.thrown,r.failure.message),f=(null!=(n=o.failures)?n:0)+1,d=r.failure.final||f>(null!=(i=null!=(l=t.retries)?l:a.retries)?i:0),c=e.failure={
...r.failure,attempt:f,final:d||Pt};if(d)return this.update(o,{state:U,finishedAt:u,failures:f,error:h},c);let p=u+ss(null!=(s=t.backoff)?s:a.backoff,f,Math.random());this.update(o,
{failures:f,error:h,until:p},c)}Er({entry:e,wait:t,failure:r}){var n,l;let{qr:i}=this.br,s=({message:e,...n})=>{let{Error:l}=i.lt.ze,s=Bt(new l(e),n);return this.thrown.set(rr(t.Wr,
s),r),{error:s}},o=e.child===Pt||null==(n=this.$r)?Pt:n.maps.get(e.child);if("map"===e.type&&((null==o?Pt:o.batch.keptFor)||!e.error))try{if(!o)throw nd();return{value:ld(i,o)}}catch(e){
let t=e;if(![it,lt].includes(t.code))throw t;return s({...t,message:t.message})}return e.state===de?{value:td(i,e)}:s(null!=(l=e.error)?l:{message:""})}},vd=(t,r)=>{let{name:n=ze,code:l,
status:i}=Object(t),o=t=>typeof t===e||typeof t===s?t:Pt;return{name:String(o(n)),message:r,code:o(l),status:o(i)}},bd=({type:e,name:t})=>e===_e?`the signal ${vr(t)}`:"call"===e?`its child ${t}`:`its children ${t}`,
$d=e=>mr(e.replace(/[?#][^]*/,"").replace(/\/\/[^/]*@/,"//"),200),kd=(e,t)=>{let r=t.getResponseCode(),n=new hr(ot,`${$d(e)} answered HTTP ${r}.`);return Object.defineProperty(Bt(n,
{status:r}),"response",{value:t})},Ad=(e,t)=>new hr(ot,`${$d(e)} gave no answer. ${t}`),Td=(e,t)=>new hr($e,`The request to ${$d(e)} may or may not have arrived, because the call that carried it failed. It was not sent again, as its job is not "idempotent". ${t}`),
Sd=(e="")=>/ gave no answer| may or may not have arrived/.test(e),Dd=xr,qd=4*xr,Nd=3e4,jd=xr,xd=4,Ed=({url:e,params:t},r)=>r.getResponseCode()>=400&&!t.muteHttpExceptions?{error:kd(e,
r)}:{value:r},Md=e=>e.reduce((e,{timeout:t})=>Et(e,t),0),Cd=class{constructor(e){this.lt=e,this.heldUntil=0,this.Br=0,this.Ir=new Map,this.Lr=new Map,this.size=As,this.Jr=0,this._r=0,
this.Pr=0}send(e,t,r){var n,l,i;let s=this.Br>0?Et(0,this.heldUntil-Date.now()):0,o=t-s,a=Mt(this.Pr,Md(e));if(o<Et(5e3,a))return;Al(s);let u,{items:h,limit:f}=this.Gr(this.zr(e),o,
r),d=h.map(({url:e,params:t,timeout:r})=>({...t,url:e,timeoutSeconds:Et(1,Rt(Mt(r,f)/jr)),muteHttpExceptions:!0})),c=Date.now();try{u=null!=(l=null==(n=this.lt._e.fetcher)?Pt:n.fetchAll(d))?l:[]}catch(e){
let r=Date.now()-c,n=r>=f-jr&&Md(h)>f&&t<qd;return{answers:this.Zr(h,e,n),took:r}}return this.Pr=Date.now()-c,this.Xr=Et(null!=(i=this.Xr)?i:0,this.Pr),this._r=0,(++this.Jr%6==0||this.size<16)&&(this.size=Mt(As,
2*this.size)),{answers:this.Hr(h,u,e),took:this.Pr}}zr(e){let t=this.Br>0&&e.find(e=>this.Ir.has(e))||e.find(({br:e,Kr:t})=>this.Lr.has(e)?!this.Lr.get(e):t);if(t)return[t];let r=e.filter(({
Yr:e})=>e!==Pt),n=Mt(...r.map(({Yr:e=0})=>e));return n<16?r.filter(({Yr:e})=>e===n).slice(0,Mt(n,this.size)):(r.length>0?e.filter(({Qr:e})=>e):e).slice(0,this.size)}Gr(e,t,r){var n;
let l=Md(e),i=(t-r)/Ct(e.length/Ts),s=i>=2*Et(5e3,null!=(n=this.Xr)?n:1/0),o=e.every(({Qr:e,Yr:t})=>e&&t===Pt);return i>=l||s&&o?{items:e,limit:i}:{items:e.slice(0,Ts*Et(1,Rt((t-r)/l))),
limit:t}}Hr(e,t,r){let n=new Map,l=[];if(e.forEach((e,r)=>{let i=t[r],s=(e=>{var t;let r=e.getResponseCode();if(429!==r&&503!==r)return;let n=Ut(e.getHeaders()),l=String(null==(t=n.find(([e])=>/^retry-after$/i.test(e)))?Pt:t[1]).trim(),
i=/^[\d.]+$/.test(l)?Number(l)*jr:Date.parse(l)-Date.now();return isNaN(i)?429===r?Nd:Pt:Mt(Mr,Et(0,i))})(i);this.Lr.set(e.br,!0),n.set(e,s===Pt?Ed(e,i):Pt),s!==Pt?(this.Ir.set(e,i),
l.push(s)):this.Ir.delete(e)}),0===l.length)return this.Br=0,n;l.length<e.length&&(this.size=Mt(this.size,Et(Ts,e.length-l.length)),this.Jr=0),this.Br++;let i=Et(...l,this.Br>1?2**this.Br*jr:jr);
if(this.heldUntil=Et(this.heldUntil,Date.now()+i),i<=jd&&this.Br<=xd)return n;for(let e of r){let t=this.Ir.get(e);t&&n.set(e,Ed(e,t))}return this.Ir.clear(),this.Br=0,n}Zr(e,t,r){
var n;let l=dr(t),i=((e,t)=>[...t].sort((e,t)=>t.length-e.length).reduce((e,t)=>e.split(t).join($d(t)),e).replace(/https?:\/\/\S+/gi,$d))(l,e.map(({url:e})=>e));if(kl(i)||/: urlfetch\.$|googleapis\.com\/auth\//.test(i))return new Map(e.map(e=>[e,
{error:new hr(ot,i)}]));let s=e.filter(({url:e})=>`${l} `.includes(` ${e} `)),o=1===e.length?e:1===s.length?s:[];if(!r)for(let{br:e}of o)this.Lr.set(e,!1);let a=Mt(16,o.length>0?1/0:Ct(e.length/2));
return(e.length>1||(null==(n=e[0])?Pt:n.Yr))&&(this._r+=o.length,this.size=Mt(16,this._r>2?Ct(this.size/2):this.size),this.Jr=0),new Map(e.map(e=>e.Qr?o.includes(e)&&!r?[e,{error:Ad(e.url,
i)}]:(e.Yr=a,[e,Pt]):[e,{error:Td(e.url,i)}]))}},Rd="fetch",Od=1/6,Fd=({Vr:e,item:t})=>e===Rd&&!t.Qr,Ud=(e,t,r)=>{var n;let l=new Map;for(let{seq:t}of e)l.set(t,(null!=(n=l.get(t))?n:0)+1);
let i=t/Ct(e.length/r),s=n=>({alone:Ot(i*Ct(n/r)),cost:t*n/e.length,load:i*n/r});return new Map([...l].map(([e,t])=>[e,s(t)]))},Wd=class{constructor(e,t){this.lt=e,this.en=t,this.tn=!1,
this.items=[],this.rn=!1,this.longest=new Map,this.fetcher=new Cd(e)}get nn(){var e,t;return null!=(t=null==(e=this.items[0])?Pt:e.ln)?t:1/0}add(e){this.tn=!0,this.items.push(e)}De(e){
this.items=this.items.filter(t=>t.seq!==e)}in(e){if(this.rn)throw new hr(q,`${e} cannot be used in the function of job.together. Call the service itself there.`)}*sn(e,t){var r;let n=new Map,
l=0,i=this.an(e).filter(r=>{var i;let{seq:s}=r,o=Fd(r)?Od*e:0;return n.has(s)||n.set(s,l+=null!=(i=t(s))?i:o),Rs(n.get(s))<=e}),s=null==(r=i[0])?Pt:r.Vr;if(!s)return;let o=i.filter(e=>e.Vr===s);
if(s!==Rd)return yield*this.call(s,o.slice(0,As),e);let a=this.fetcher.send(o.map(({item:e})=>e),e,(e=>[...new Map(e.map(({seq:e,busy:t})=>[e,t])).values()].reduce((e,t)=>e+t,0))(o.filter(Fd)));
if(!a)return;let u=o.filter(({item:e})=>a.answers.has(e));return this.mr(u,u.map(({item:e})=>a.answers.get(e))),Ud(u,a.took,Ts)}an(e){let t=this.items.filter(e=>e.un);return e<4*this.fetcher.Pr&&t.length>0?t:this.items}*call(e,
t,r){var n;let l=null!=(n=this.longest.get(e))?n:0;if(r<Rs(l))return;let i,s=Date.now();this.rn=!0;try{let r=this.lt.ze.Array.from(t,({item:e})=>e);i=((e,t)=>{let r=_t(e);if(r&&e.length!==t){
let r=`The function of job.together was given ${yr(t,"item")} and returned ${vr(e)}. It must return one result for each item, or nothing.`;throw new hr(N,r)}return Array.from({length:t},
(t,n)=>{let l=r?e[n]:Pt;return pr(l)===ze?{error:l}:{value:l}})})(yield*function*(e){return pa(e)?yield e:e}(e(r)),t.length),this.en.hn()}catch(e){i=t.map(()=>({error:e}))}this.rn=!1;
let o=Date.now()-s;return this.longest.set(e,Et(l,o)),this.mr(t,i),Ud(t,o,t.length)}mr(e,t){let r=new Set(e.filter((e,r)=>t[r]));this.items=this.items.filter(e=>!r.has(e)),e.forEach((e,
r)=>t[r]&&e.mr(t[r]))}},Bd=class{constructor(e){this.lt=e,this.fn=!1,this.dn=!1,this.cn=!1}clear(){let e=this.pn();e!==Pt&&(this.cn=this.pn()!==Pt,this.cn||va(this.lt,ee,`A write to Sheets from outside any job failed: ${e}`))}hn(){
this.fn&&this.tn!==Pt?this.dn=!this.cn:this.flush()}wn(){return!this.dn||this.pn()===Pt}mn(e){let t=dr(e),r="Exception"===(null==e?Pt:e.name)&&!t.includes("://");return this.dn&&r&&(!0===this.tn||/\bcell\b/.test(t))}flush(){
if(this.dn=!1,this.cn)return;let e=Date.now();var t,r,n;t=this.lt.ze,null==(n=null==(r=_f(t,"Spreadsheet"))?Pt:r.flush)||n.call(r),this.tn||(this.tn=Date.now()-e>=20)}pn(){let{tn:e}=this;
try{return void this.flush()}catch(e){return dr(e)}finally{e===Pt&&(this.tn=Pt)}}},Id=[de,at,U,Xe],Ld=({deadline:e})=>e-Date.now(),Jd=({yn:e},t=Date.now())=>e.type===ut&&t>=e.stopsAt,
_d=(e,t,r,n)=>{var l;if(Jd(e))return!1;if(e.isFresh)return!0;if(t.attempt.rescued)return!1;let i=Fs(r,n),s=e=>((e,t,r=0)=>{var n,l;let i=(null==t?Pt:t.longest)===Pt?Pt:Os(t,t.longest,
r),s=(null!=(n=e.policy.timeout)?n:1/0)-(null!=(l=e.attempt.elapsed)?l:0),o=s>$s&&(null==t?Pt:t.yields);return e.policy.timeout===Pt||o?null!=i?i:$s-3e4:Et(s,null!=i?i:0)})(e,js(r,
e),i),o=(null==(l=js(r,t))?Pt:l.busy)!==Pt?0:Et(0,...n.map(s));return s(t)+o+e.gn<=Ld(e)},Pd=class{constructor(e,t,r,n=0){this.vn=e,this.waits=t,this.seq=r,this.busy=n,this.bn=0,this.answers=[],
this.$n=!1}add(e,t,r){let{seq:n,busy:l,$n:i}=this;this.bn++,this.vn.add({seq:n,Vr:t,item:r,ln:Date.now(),un:i,busy:l,mr:n=>{t===Rd&&ee in n&&rr(e.Wr,n.error),this.$n||(this.$n=Fd({
Vr:t,item:r})),this.bn--,this.answers.push([e,n])}})}Nr(){let e=this.answers.shift();return e&&this.waits.mr(...e),e!==Pt}De(){this.bn>0&&this.vn.De(this.seq)}},Gd=class{constructor(e,
t){this.G=e,this.kn=t,this.An=[],this.Tn=[],this.Sn=t}add(e,t,r){var n;let l=t=>{var r;let n=`${this.G}.${++this.kn}`;return t.push(e.id===Pt?{...e,childId:n}:e),null!=(r=e.id)?r:n};
return t||!r?l(null!=(n=null==t?Pt:t.children)?n:this.An):r.Dr(sr(e.spec),()=>l(this.Tn))}Dn(e){for(let t of this.An.splice(0))e.Dr(sr(t.spec),()=>{var e;return this.Tn.push(t),null!=(e=t.id)?e:t.childId})}qn(e=this.An.splice(0)){
this.Tn=this.Tn.concat(e)}Ht(e){var t,r;0!==this.Tn.length&&(e.children=(null!=(t=e.children)?t:[]).concat(this.Tn.splice(0)),e.childIds=(null!=(r=e.childIds)?r:0)+this.kn-this.Sn,
this.Sn=this.kn)}},zd=class{constructor(e,t){this.job=e,this.Nn=!1,this.value=ul(e.checkpoint.cursor,t),this.last=Lt(e.checkpoint.cursor)}P(t){if(pa(t))throw new Error("The handler yielded a promise. Make it an async function*, and use await.");
let r=al(t,oe,8192),n=Lt(r);if(this.firstYield===Pt){if(this.firstYield=Cl(null!=(l=Lt(r,(t,r)=>Ft((t=>typeof t!==e?Number(t):"~"===t[0]?Number(t.slice(1)):Date.parse(t))(r)-Date.now())<1e3?0:r))?l:""),
this.jn(n))throw new Error('The generator started over instead of going on. Begin from job.cursor, which is the last value that it yielded. If it keeps its place elsewhere, as in a status column, give it "idempotent".');
this.Nn=this.firstYield===this.job.checkpoint.firstYield&&n!==this.last}var l;let i=n===this.last||this.Nn?this.job.policy.idempotent?"yield":Pt:oe;return[this.value,this.last]=[t,
n],{cursor:{value:r,firstYield:this.firstYield},moved:i}}jn(e){let{attempt:t,checkpoint:r,policy:n}=this.job;return!(!t.suspended||n.idempotent)&&(e===Pt||[this.firstYield,Cl(e)].includes(r.firstYield))}},
Zd=2e3,Xd=class{constructor(e){this.xn=e,this.wr=0,this.open=new Set,this.En=[],this.answers=0}add(e){let t=()=>{},r=new this.xn((e,r)=>{let n=r;t=t=>ee in t?n(t.error):e(t.value)});
r.catch(()=>{});let n={label:e,Ur:r,vr:ad(r),Wr:new Error,scope:this.scope,Mn:this.answers,wn:t};return this.open.add(n),this.Cn(),n}mr(e,t){this.open.delete(e),ee in t&&0===e.vr.count&&this.En.push(e),
this.scope=e.scope,this.answers++,e.wn(t)}Cn(){var e;this.wr++,null==(e=this.wake)||e.call(this)}Rn(){return new Promise(e=>this.wake=e)}On(){return[...this.open,...this.En].find(e=>0===e.vr.count||this.open.has(e)&&e.Mn===this.answers)}},
Hd=(e,t)=>{let r;try{r=e()}catch(e){return t({error:e})}if(!pa(r))return t({value:r});r.then(e=>t({value:e}),e=>t({error:e}))},Kd=class{constructor(e){this.waits=e}run(e){Hd(e,e=>{
this.given=e,this.waits.Cn()})}resume(){this.run(()=>{var e;return null==(e=this.Fn)?Pt:e.next()})}Un(){let{given:e}=this;if(this.given=Pt,!e||ee in e)return e;if(this.Fn){let{done:t,
value:r}=e.value;return t?{value:r}:{yielded:r}}return["Generator","AsyncGenerator"].includes(pr(e.value))?(this.Fn=e.value,this.resume(),this.Un()):e}*close(){let{Fn:e}=this;if(!e)return;
let t=!1;Hd(()=>e.return(Pt),()=>t=!0),t||(yield wa(Zd,()=>t))}},Yd=q,Qd=({Wn:e},t,r,n)=>{let l=(e,t)=>Kn(e,`The name in ${t}`,Yd),s=(e,t)=>(((e,t,{id:r,unique:n,spec:l})=>{let{group:s}=l.policy;
if(r!==Pt||n!==Pt)throw new hr(i,`${t} takes no "id" or "unique". It never adds a child twice.`);if(s!==Pt&&s===e.policy.group&&l.queue===e.queue)throw new hr(i,`${t} cannot wait for a job of its own group, which would wait for it.`)})(r,
`job.${e}`,t),n.workflow(`job.${e}`).Tr(e,sr(t.spec),{params:t}));return{step(t,r,i){let s=Yn(r,"The second argument of job.step",Yd);return n.workflow(ht).step(l(t,ht),s,e.step(i))},
sleep(e){let t=wr(e)?parseInstant(e,"The time to sleep until",()=>"UTC"):Date.now()+parseDuration(e,"The time to sleep");return n.workflow("job.sleep").Tr(Je,Je,{until:t})},waitFor(e,
t){let{timeout:r}=tl(t,ft,{timeout:parseDuration}),i=r===Pt?Pt:Date.now()+r,s=dd(l(e,ft));return n.workflow(ft).Tr(_e,s,{until:i})},call(t,n,l){return s("call",e.job(r.queue,t,n,l))},
map(t,n,l){return s("map",e.batch(r.queue,t,n,l))},tokenFor(e){return((e,t,r)=>{return yd(e,t,(n=r,Utilities.base64EncodeWebSafe(n,Utilities.Charset.UTF_8).replace(/=+$/,"")));var n})(t.state.secret,
r.seq,dd(l(e,"job.tokenFor")))}}},Vd=class{constructor(e=0){this.stretch={time:0,busy:0,load:0},this.cost=0,this.times={from:Date.now(),elapsed:e,stretch:0}}get elapsed(){var e;return this.times.elapsed+Date.now()-(null!=(e=this.Bn)?e:Date.now())}run(){
this.Bn=Date.now()}In(e){let t=this.elapsed-this.times.elapsed;this.Bn=Pt,this.stretch.busy+=t,this.add({alone:t,cost:t,load:t}),e&&(this.stretch={time:0,busy:0,load:0})}ct(){var e;
null!=(e=this.times).shared||(e.shared={busy:0,load:0,cost:0})}add({alone:e,cost:t,load:r}){let{times:n,stretch:l}=this;n.elapsed+=e,n.stretch=Et(n.stretch,l.time+=e),l.load+=r,this.cost+=t,
n.shared&&(n.shared={busy:Et(n.shared.busy,l.busy),load:Et(n.shared.load,Ot(l.load)),cost:Ot(this.cost)})}},ec=class{constructor(e,t,r,n){var l,i;this.worker=e,this.qr=t,this.job=r,
this.$r=n,this.state="new",this.Ln=!1,this.hasMoved=!1,this.Jn=!1,this._n=new Map,this.Pn=0,this.waits=new Xd(e.lt.ze.Promise);let s=null==(l=js(t.state.timings,r))?Pt:l.busy;this.Gn=new Pd(e.vn,
this.waits,r.seq,s),this.handler=new Kd(this.waits),this.zn=new Vd(r.attempt.elapsed),this.position=new zd(r,e.lt.ze),this.children=new Gd(t.et.st(r.seq),null!=(i=r.checkpoint.children)?i:0),
this.result={seq:r.seq,outcome:{type:K},at:Date.now()},this.Zn=!r.attempt.suspended}get Xn(){let{bn:e,answers:t}=this.Gn,r=this.handler.Fn!==Pt||e+t.length===0;return this.state===Be&&r}Hn(e){
let{suspended:t,elapsed:r}=e.attempt;return this.Xn&&!0===t&&r===this.zn.elapsed&&!ai(e,Date.now())}get Kn(){let e=this.waits.wr!==this.Pn;return this.state===I&&(this.Gn.answers.length>0||e)}Rn(){
return this.waits.Rn()}Yn(){let{seq:e,outcome:t,ran:r}=this.result;this.result={seq:e,outcome:t,at:Date.now(),ran:r},this._n.clear()}*Qn(){var e;let{lt:t}=this.worker;t.Vn=this.job.seq,
this.zn.run();let r=null!=(e=this.el())?e:yield*this.advance();r&&(yield*this.end(r)),t.Vn=Pt,this.Pn=this.waits.wr;let{result:n,zn:l}=this;l.In(this.Xn),(this.handler.Fn||this.log)&&(l.times.yields=!0),
this.state!==me&&(n.outcome=this.Xn?{type:Q,elapsed:l.elapsed}:{type:K}),n.at=Date.now(),this._n.size>0&&(n.log=[...this._n.values()]),this.children.Ht(n)}*close(){this.state=me,this.Gn.De(),
yield*this.handler.close()}cursor(){return this.position.value}timeLeft(){var e;let t=(null!=(e=this.job.policy.timeout)?e:1/0)-this.zn.elapsed;return Et(0,Mt(Ld(this.worker),t))}progress(e){
let{job:t}=this;this.result.progress=e,Wu(this.qr,"progress",{...t,checkpoint:{...t.checkpoint,progress:e}})}decide(e,t=!1){this.tl||(this.tl=e,t&&e.type===ae&&(this.rl=Date.now()+e.ms))}addChild(e){
var t;let r=null==(t=this.$r)?Pt:t.entries.some(e=>!vu(e));return this.children.add(e,this.waits.scope,r?this.nl():this.log)}together(e,t){let r=e===Rd?"job.fetch()":"job.together()";
this.worker.vn.in(r);let n=this.waits.add(r);return this.state!==me&&(this.zn.ct(),this.Gn.add(n,e,t)),n.Ur}workflow(e){this.worker.vn.in(e);let t=t=>new hr(q,`${e} cannot be used ${t}`);
if(this.handler.Fn)throw t("in a generator. Make the handler an async function, and each stretch a step.");if(this.waits.scope)throw t("inside a step's function. Await it before or after that step.");
return this.nl()}nl(){if(this.log)return this.log;let{qr:e,waits:t,job:r}=this;return this.log=new gd({qr:e,waits:t,policy:r.policy,Sr:e=>this.Sr(e)},this.$r),this.children.Dn(this.log),
this.log}Sr(e){if(this.state===me)return;let t=bu(e),r=e.order!==Pt;this._n.set(t,{...this._n.get(t),...e}),(e.state===de||r)&&(this.result.moved=oe),e.type===Le&&(this.hasMoved=!0),
(e.type===Le||r)&&(this.Ln=!0)}el(){var e;if("new"===this.state)return this.start();this.state===Be&&(this.handler.Fn?this.handler.resume():this.ll(null==(e=this.log)?Pt:e.Rr()))}start(){
var t,n;let{worker:i,qr:o,job:a}=this,u=((e,t,n)=>{var l,i;let{lt:s}=e;if(ai(n,Date.now())){let e=Wr(null!=(l=n.policy.expiresAfter)?l:0);return Gf(`The job expired: it had not finished ${e} after it fell due.`,
!0)}let o=li(n).run,a=ha(s,o);if(!a)return(({lt:e},t)=>{let n=br(t,[...e.Ge.keys(),...(l=e.ze,Wt(l).filter(e=>vl(e)&&typeof ml(l,e)===r))]);var l;return Gf(`The function "${t}" was not found.${n} ${fl}`)})(e,
o);let{subject:u}=n.origin;if((null==u?Pt:u.kind)===W&&u.resultLost&&!n.data){let e="To run this callback, retry it with the result as its data.";return Gf(`The job succeeded, but its result could not be kept. ${u.resultLost} ${e}`,
!0)}let h,f,d=null==(i=s.Ge.get(o))?Pt:i.validate;try{let e=e=>Du(t,e);h=d&&n.input?e(n.input):ju(t,n,e),f=u&&Cu(t,u)}catch(t){return fr(t,O)&&e.problems.push({code:O,message:t.message}),
Yf(n,t)}try{return{...a,subject:f,data:d?d(h):h}}catch(e){return zf(s,e,!0)}})(i,o,a);if("type"in u)return u;let{run:h,owner:f,data:d,subject:c}=u,p=((t,r,n,i,o)=>{var a,u;let{lt:h,
Wn:f}=t,d={timeLeft:()=>o.timeLeft(),progress:(e,t)=>o.progress(((e,t,r)=>{if(typeof t!==s)throw $r("The progress","a number from 0 to 100",t,{code:Yd});let{name:n,run:l}=li(e);return{
percent:Mt(100,Et(0,t||0)),...r!==Pt&&{note:mr(dr(r),200)},...(n||e.steps.length>1)&&{step:null!=n?n:l}}})(n,e,t)),snooze(e,t){let r=parseDuration(e,"The time to snooze");o.decide({
type:ae,ms:r},tl(t,"job.snooze",{wholeQueue:Xn}).wholeQueue)},fail(e){let{message:t}=zf(h,null!=e?e:"The handler called job.fail()."),r=(null==e?Pt:e.stack)?e:new Error(t);o.decide({
...zf(h,r,!0),message:t})},enqueue:(e,t,r)=>o.addChild(f.job(n.queue,e,t,r)),enqueueMany:(e,t,r)=>o.addChild(f.batch(n.queue,e,t,r)),together:(e,t)=>o.together(Yn(e,"The first argument of job.together",
Yd),t),fetch:(t,r)=>o.together(Rd,((t,r,n,i)=>{var s,o,a;let u=q;if(!t._e.fetcher){let e=`JobBroker.configure({ fetcher: ${["UrlFetch","App"].join("")} });`;throw new hr(O,`job.fetch needs this line at the top level of the script: ${e}`)}if(typeof n!==e||""===n.trim())throw $r("The URL of job.fetch",
"text",n,{code:u});if(null!=i&&pr(i)!==D)throw $r("The parameters of job.fetch",l,pr(i),{code:u});let h={...i};var f;h.headers&&(h.headers={...h.headers}),f=h.payload,pr(f)!==D||"getBytes"in f||"getBlob"in f||(h.payload={
...h.payload});let d=Number(null!=(s=h.timeoutSeconds)?s:Dd/jr)*jr;if(!(d>0))throw $r('"timeoutSeconds"',"a positive number",h.timeoutSeconds,{code:u});let c=String(null!=(o=h.method)?o:h.payload?"post":"get").trim().toLowerCase();
return h.method&&(h.method=c),{url:n.trim(),params:h,timeout:d,Qr:!0===r.policy.idempotent||"get"===c,br:n.replace(/^[^/]*\/\/|[/?#][^]*/g,""),Kr:Sd(null==(a=r.errors[r.errors.length-1])?Pt:a.message)}})(h,
n,t,r)),...Qd(t,r,n,o)};return{data:i,id:r.et.Z(n),attempt:si(n),scheduledFor:Su(r,null!=(u=null==(a=n.origin.schedule)?Pt:a.slot)?u:oi(n)),get cursor(){return o.cursor()},...nl(d,
"job.")}})(i,o,a,d,this),w=null!=(t=a.startedAt)?t:Date.now();a.attempt.suspended||Dl(()=>Wu(o,"started",{...a,startedAt:w})),(null==(n=this.$r)?Pt:n.entries.some(({type:e})=>e===_e))&&function(e){
if(!od){od=!0;for(let t of["race","any"]){let r=Reflect.get(e,t);Reflect.set(e,t,function(e){let t=[...e],n=t.filter(e=>"Promise"===pr(e)).map(e=>[e,ad(e).count]),l=r.call(this,t),
i=!1,s=()=>i=!0;l.then(s,s);for(let[e,t]of n){let r=ad(e),n=()=>i&&(r.lost++,sd.add(r));e.then(n,n),r.count=t+1}return l})}}}(i.lt.ze.Promise),this.result.ran=Bt(this.zn.times,{from:Date.now()}),
this.handler.run(()=>h.call(null!=f?f:p,d,null!=c?c:p))}*advance(){var e,t;let{waits:r,handler:n}=this;for(let l=40;;){if(this.il)return this.il;let i=n.Un();if(i)return this.sl(i);
let{wr:s}=r,o=()=>n.given!==Pt,a=r.open.size>0||this.worker.vn.tn;if(yield a?wa(l,o):r.Rn(),r.wr!==s||this.Nr())l=40;else{if(null==(e=this.log)?Pt:e.Mr())return!this.hasMoved&&!this.job.checkpoint.hasLog&&fh(this.qr.et.it)||this.pause();
if(this.Gn.bn>0)return this.wait();if(!(l<Zd))return r.open.size>0&&(null==(t=this.log)?Pt:t.waiting())||this.wait();l=Zd}}}Nr(){var e;try{return this.Gn.Nr()||!0===(null==(e=this.log)?Pt:e.Nr())}catch(e){
return this.il=Yf(this.job,e),!0}}sl(e){var t;let{lt:r}=this.worker;if(ee in e)return this.ol(e.error);if("yielded"in e)return null!=(t=this.al())?t:this.ul(e.yielded);let n=this.waits.On();
return n?((e,{label:t,Wr:r})=>zf(e,rr(r,new Error(`The handler returned before ${t} had ended. An "await" is missing.`)),!0))(r,n):((e,t,r)=>{if(!1===r)return Gf("The handler returned false.");
try{return ii(t)?{type:Y,result:Hf(e,r)}:{type:Y,result:al(r,"result",ua(e))}}catch(e){return ii(t)?{type:Y,resultLost:mr(dr(e),1e3)}:Gf(`The next step cannot be given this one's result: ${dr(e)}`,
!0)}})(r,this.job,(l=e.value,pr(l)===Vf?Pt:e.value));var l}ol(e){var t;this.Jn||(this.Jn=this.worker.en.mn(e));let r=Zf(this.worker.lt,e);return r.type===ee&&(null==(t=this.log)?Pt:t.Fr(e,
r))||r}ul(e){let{result:t}=this;try{let{cursor:r,moved:n}=this.position.P(e);t.cursor=r,t.moved!==oe&&(t.moved=n)}catch(e){return Gf(e,!0)}return this.children.qn(),this.Ln=this.hasMoved=!0,
this.pause()}pause(){var e;this.state=Be,this.Gn.$n=!1;let{timeout:t=1/0}=this.job.policy;return this.zn.elapsed>t?(e=>({...Gf(`The job ran past its timeout of ${Wr(e)}.`),timeout:!0}))(t):null!=(e=this.tl)?e:this.al()}wait(){
return this.state=I,this.al()}ll(e){e&&(this.waits.scope=e,Hd(e.run,t=>{this.state!==me&&this.Or(e,t),this.waits.Cn()}))}Or(e,t){var r;this.waits.scope=Pt;let n=null!=(r=this.tl)?r:(({
lt:e,en:t},r,n)=>{let l;try{if(ee in r)throw r.error;return t.hn(),l=!0,{result:ed(e,r.value)}}catch(e){let t=n(e);return t.type===Z?t:{thrown:e,failure:{...t,final:l}}}})(this.worker,
t,e=>this.ol(e));"type"in n?this.il=n:(e.finish(n),st in n||this.children.qn(e.children))}al(){try{return void this.worker.en.hn()}catch(e){return Zf(this.worker.lt,e)}}*end(e){var t;
let r=null!=(t=this.tl)?t:e;yield*this.close();let n=this.al(),l=r.type===ee?r:null!=n?n:r;l.type!==Y&&l.type!==ae||this.children.qn(),this.result.outcome=l,this.Ln=!0}},tc=e=>`mark:${e.worker}`,
rc=(e,t,r)=>{let n=`["${t.id}",${r}]`,l=r.length>32e3?_l(n,ce):n;return l.length<=99e3&&e.Ie(tc(t),l)},nc=(e,t)=>Dl(()=>{let r=Sl("Reading a checkpoint",()=>e.Be(tc(t))),{value:n,format:l}=(null==r?Pt:r.startsWith("["))?{
value:Jt(r),format:Ll}:Gl(r,"A checkpoint"),[i,s]=n;if(i===t.id)return l<Ll?(({reports:e,inFlight:t})=>{let r=e.map(({outcome:e,cursor:t,firstYield:r,children:n,...l})=>{var i;return{
...l,outcome:{...e,type:e.kind},countedAt:null==(i=l.ran)?Pt:i.from,cursor:t&&{...t,firstYield:r},moved:t&&"yield",childIds:null==n?Pt:n.length,children:null==n?Pt:n.map(e=>({...e,
spec:e.recipe,createdAt:l.at}))}}),n=e.flatMap(({outcome:e,at:t})=>{var r;return e.wholeQueue?t+(null!=(r=e.ms)?r:0):[]});return{results:r,inFlight:t===Pt?[]:[t],heldUntil:n.pop()}})(s):s}),
lc=(e,t)=>{e.Ie("farewell",Lt(t))},ic=({lt:e},t)=>{var r,n;let l=new Map;for(let i of t){let t=i.origin.role&&(null==(r=e.Ge.get(li(i).run))?Pt:r.hooks);t&&!(null==(n=l.get(t))?Pt:n.push(i))&&l.set(t,
[i])}return l},sc=class{constructor(e,t,r=[]){this.Tt=e,this.ct=t,this.all=r,this.hl=[]}fl(e){let{Tt:t,ct:r}=this,n=Date.now();return t?e>=Mt(r,t.count)?1/0:Et(gs(this.all,t.per,t.count-e,
n),gs(this.hl,t.per,r-e,n)):n}count(e){this.Tt&&(this.all=Bs(this.all,this.Tt,e,1),this.hl=Bs(this.hl,this.Tt,e,1))}},oc=class{constructor(e,t){this.store=e,this.dl=t,this.cl=new Map,
this.Ln=!1,this.pl=!1,this.wl=!1,this.writtenAt=Date.now(),this.Q=1===t.gaps.length?hs(t):[]}get count(){return this.cl.size}add(e){let t=e.state===me&&this.dl.hasCheckpoints;this.cl.set(e,
t?Lt(e.result):Pt),this.Ln||(this.Ln=e.Ln),this.pl||(this.pl=e.Ln),e.Ln=!1}checkpoint(e,t){let{dl:r}=this,n=e.length>1?t:Pt,l=e.every(e=>this.Q.includes(e))&&n===Pt&&!this.wl;if(!r.hasCheckpoints||l&&!this.Ln)return!0;
let i=[];this.cl.forEach((e,{result:t})=>i.push(null!=e?e:Lt(t)));let s=Lt({inFlight:e,active:n,heldUntil:this.heldUntil}),o=`{"results":[${i.join(",")}],${s.slice(1)}`,a=r.slots>1?4e5:32e3;
return!(!(o.length<=a&&rc(this.store,r,o))&&this.pl||([this.Q,this.Ln,this.wl]=[e,!1,n!==Pt],this.writtenAt=Date.now(),0))}journal(e){return{results:this.results(),inFlight:e,heldUntil:this.heldUntil}}ml(){
let e=this.results().map(({seq:e,at:t,countedAt:r})=>({seq:e,at:t,countedAt:r,outcome:{type:K}}));return{results:e,isolate:e.length,heldUntil:this.heldUntil}}results(){return[...this.cl.keys()].map(({
result:e})=>e)}},ac=class{constructor(e,t,r){this.worker=e,this.claim=t,this.cl=r,this.calls=0,this.servedAt=Date.now(),this.ended=0,this.isClosed=!1,this.yl=!1,this.gl=!1,this.Nt=!1;
let{dl:n,jobs:l,vl:i,qr:s,Tt:o,starts:a}=t;var u;this.bl=i.flatMap(({seq:e})=>{var t;return null!=(t=r.get(e))?t:[]}),this.$l=l.slice(),this.kl=Date.now()+t.Al,this.Tl=new oc(s.store,
n),this.Sl=new sc(o,n.starts,a),this.timings=s.state.timings,this.room=(u=s.et.it,Et(2e3,Mt(32e3,ah(u)/2)))}*run(){let{worker:e,Tl:t}=this,{en:r}=e;for(e.lt.Dl=!1,r.clear(),r.fn=!this.claim.dl.hasCheckpoints;
!this.yl&&(yield*this.ql()););return!this.Nt&&r.wn()?t.journal(this.bl.filter(e=>!e.Xn).map(uc)):(yield*hc(this.cl),t.ml())}*ql(){let{worker:e,bl:t}=this,r=t.find(e=>e.Kn);if(r)return Date.now()-this.servedAt<=ks&&(yield*this.Nl(r));
if(this.Tl.count>0&&this.jl())return!1;let n=Date.now()-e.vn.nn>ks,l=t.find(({state:e})=>e===Be);if(!n){if(l)return yield*this.resume(l);if(yield*this.xl())return!0}return 0===t.length?this.El():!this.yl&&!this.Ml()&&(yield*this.call())}jl(){
let e=this.ended*this.worker.gn;return!0===this.worker.lt.Dl||this.gl||this.room<0||Date.now()+e>=this.kl}Ml(){let{dl:e,Cl:t,Rl:r}=this.claim;return!(!t||this.isClosed||this.$l.length>0||0===this.Tl.count)&&(r||this.calls>0&&this.bl.length<=e.slots/2)}Ol(e){
var t;return(null==(t=js(this.timings,e))?Pt:t.busy)!==Pt}inFlight(){let e=this.$l.slice(0,Et(0,this.claim.dl.slots-this.bl.length)),t=e.findIndex(e=>!this.Ol(e));return[...this.bl.map(uc),
...(t<0?e:e.slice(0,t)).map(({seq:e})=>e)]}checkpoint(e){let t=e&&(this.claim.dl.isolated||!this.Ol(e)),r=t?[...new Set([...this.bl.map(uc),e.seq])]:this.inFlight();return this.yl||(this.yl=!this.Tl.checkpoint(r,
t?e.seq:Pt)),!this.yl}fl(e){let t=this.bl.filter(({Zn:e})=>e).length;return e.attempt.suspended?0:this.Sl.fl(t)}Fl(){let[e]=this.$l;if(!e||this.isClosed||this.bl.length>=this.claim.dl.slots)return;
let t=this.bl.map(e=>e.job);return _d(this.worker,e,this.timings,t)?e:Pt}*xl(){var e;let{worker:t,claim:r,cl:n}=this,l=this.Fl();if(!l||this.fl(l)>Date.now()||!this.checkpoint(l))return!1;
this.$l.shift();let i=null!=(e=n.get(l.seq))?e:new ec(t,r.qr,l,r.Ul.get(l.seq));return n.set(l.seq,i),this.bl.push(i),yield*this.Qn(i),!0}El(){let e=this.claim.Wl&&!this.yl?this.Fl():Pt,
t=e?this.fl(e):1/0,r=t<this.kl&&!Jd(this.worker,t);return!!(e&&r&&this.checkpoint(e))&&(Al(t-Date.now()),!0)}*resume(e){var t;let r=js(this.timings,e.job),n=Et(e.zn.times.stretch,null!=(t=null==r?Pt:r.longest)?t:0),
l=this.bl.filter(({Xn:e})=>!e).map(({job:e})=>e),i=Fs(this.timings,l),s=Os(r,n,i)<=Ld(this.worker)&&!Jd(this.worker);return!(e.Xn&&e.hasMoved&&!s||!this.checkpoint(e.job)||(yield*this.Qn(e),
0))}Bl(e){var t;if(1===this.bl.length)return 0;let{job:r,zn:n}=this.cl.get(e),{usual:l,load:i=0}=null!=(t=js(this.timings,r))?t:{};return l===Pt?Pt:Et(0,i-n.stretch.load)}*call(){let{
worker:e,Tl:t}=this,{vn:r}=e;if(!this.checkpoint())return!1;if(r.nn===1/0)return yield Promise.race(this.bl.map(e=>e.Rn())),!0;let[n,l]=[Date.now(),r.fetcher.heldUntil],i=yield*r.sn(Ld(e),
e=>this.Bl(e));if(!i)return yield*this.Il();this.calls++,t.writtenAt=this.servedAt=Date.now();for(let[e,r]of i){let l=this.cl.get(e);l.zn.add(r),this.Ll(l,i.size>10?Date.now():n+250),
t.add(l)}return r.fetcher.heldUntil>l&&this.Jl(r.fetcher.heldUntil),!0}*Nl(e){let{worker:t}=this;return this.bl.length>1&&Ld(t)+5e3<Rs(t._l)?yield*this.Il():!((Date.now()-this.Tl.writtenAt>1e3||this.claim.dl.isolated)&&!this.checkpoint(e.job)||(yield*this.Qn(e),
0))}*Il(){for(let e of this.bl.filter(e=>!e.Xn))e.zn.stretch.time>$s/2&&(e.result.outcome={type:"died"}),yield*e.close(),this.Ft(e);return this.worker.Pl=!0,!1}Jl(e){var t;this.Tl.heldUntil=Et(null!=(t=this.Tl.heldUntil)?t:0,
e),this.isClosed=!0,this.gl=!0}Ll(e,t){e.Zn&&(e.Zn=!1,e.result.countedAt=t,this.Sl.count(t))}*Qn(e){var t,r;let{worker:n}=this,{job:l}=e,i=Date.now();yield*e.Qn(),n.isFresh=!1;let{
result:s}=e;if((null==(t=s.ran)?Pt:t.shared)&&(n._l=Et(n._l,Date.now()-i)),s.ran&&e.state!==I&&this.Ll(e,s.ran.from),e.Jn&&(this.Nt=this.yl=!0),e.state!==me)return s.log&&(this.room-=ol(null==(r=s.log[s.log.length-1])?Pt:r.result)),
this.Tl.add(e);this.Ft(e),this.ended++,this.timings=Es(this.timings,l,s),this.room-=(({data:e,policy:t,origin:r},{outcome:n,children:l,log:i})=>{let s=ol(l)+ol(null==i?Pt:i.map(e=>[e.result,
e.params]));if(n.type===Y&&r.role&&!t.onSuccess)return s;if(n.type===Y)return s+ol(n.result);if(n.type!==ee)return s;let{length:o}=n.message;return s+o+(t.onFailure?o+ol(e):0)})(l,
s),e.rl&&this.Jl(e.rl),s.outcome.type===Z&&(this.isClosed=!0)}Ft(e){this.cl.delete(e.job.seq),this.bl=this.bl.filter(t=>t!==e),this.Tl.add(e)}},uc=({job:e})=>e.seq,hc=function*(e,t=new Set){
for(let[r,n]of e)t.has(r)?n.Yn():e.delete(r)&&(yield*n.close())},fc=function*(e,t,r){let n=((e,{jobs:t,qr:r})=>[...ic(e,t)].flatMap(([t,n])=>{e.en.clear();let l=t.before(n,e=>Du(r,
e));return e.isFresh&&(e.isFresh=Date.now()-e.lt.startedAt<15e3),l}))(e,t),l=new Set(n.map(({seq:e})=>e)),i=t.jobs.filter(({seq:e})=>!l.has(e)),s=i.filter(e=>{var t;return null==(t=r.get(e.seq))?Pt:t.Hn(e)}),
o=new Set([...t.vl,...s].map(({seq:e})=>e));return yield*hc(r,o),((e,t,r,n)=>{let{dl:l,qr:i,vl:s,jobs:o}=t,a=ic(e,[...s,...o]);if(0===a.size)return r;l.hasCheckpoints&&r.results.length>0&&rc(i.store,
l,Lt(r));let u=[...n,...r.results],h=new Map(u.map(e=>[e.seq,e]));for(let[e,t]of a){let r=t.filter(({seq:e})=>h.has(e));e.after(r.map(e=>[e,h.get(e.seq)]))}for(let{outcome:t}of u)t.type===fe&&t.reason&&e.problems.push({
code:dt,message:t.reason});return{...r,results:u}})(e,t,yield*new ac(e,{...t,jobs:i},r).run(),n)},dc=({et:e},{data:t,input:r})=>({data:e.it.qe(t),input:e.it.qe(r)}),cc=({et:e},t,r)=>{
let n=r===Pt?Pt:e.vt(H,r,Si).pop();if(!n||n.kind===t)return n;throw new hr(i,`The id ${vr(r)} belongs to an unfinished ${n.kind}, so a ${t} cannot have it.`)},pc=(e,t,r)=>new hr(i,
`The id ${vr(e)} belongs to unfinished work of ${t}, so ${r} cannot have it. Put the purpose in the id, as in "invoice-17", or give a job "replace" to overwrite that work.`),wc=(e,
t,r)=>{let n=cc(e,Qe in t?_:W,t.id),l=sr(t.spec),i=(null==n?Pt:n.seq)===r||"replace"in t&&t.replace;if(!n||i||bi(n)===l)return n;throw pc(t.id,bi(n),l)},mc=({et:e},{unique:t,spec:r})=>(t?e.vt("unique",
t,Si):[]).filter(e=>bi(e)===sr(r)).pop(),yc=({id:e,unique:t})=>{return[...e===Pt?[]:[su(e)],...t?[(r=t,`unique:${r}`)]:[]];var r},gc=({et:e},t)=>{var r;for(let n of yc(t)){let l=e.reservations.find(n,
sr(t.spec));if(l)return typeof l.holder===s?e.st(l.holder):null!=(r=l.holder)?r:t.id}},vc=({et:e,now:t},r,n)=>{var l,i;if(r.uniqueFor)for(let s of yc(r)){let o=s===su(null!=(l=n.id)?l:"")?Pt:null!=(i=n.id)?i:n.seq;
e.reservations.add(s,{owner:bi(n),until:t+r.uniqueFor,holder:o})}},bc=(e,t,r={})=>{var n,l,i;let{et:s,state:o}=e,a=wc(e,t,r.caller),u=null!=a?a:mc(e,t),h=u!==Pt&&u.seq===r.caller;if(u&&!h&&(!a||!t.replace))return{
id:s.Z(u)};let f=u?Pt:gc(e,t);if(f!==Pt)return{id:f};if(a&&!h&&!ds(o,a.seq)&&!(({attempt:e,checkpoint:t})=>!0===e.suspended||t.step!==Pt||!0===t.hasLog)(a))return((e,t,r)=>{var n,l,
i;let{group:s}=t.policy,o=s===Pt?Pt:_i.group(t.queue,s),a=null!=(l=null==(n=t.lines)?Pt:n.names.filter(e=>e!==o))?l:[],u=r.spec.policy.group===s&&r.spec.queue===t.queue||r.spec.policy.group===Pt?null==(i=t.lines)?Pt:i.place:e.et.nextSeq(),
h={...dc(e,r),id:t.id,unique:r.unique,origin:t.origin,lines:a.length>0||u?{names:a,place:u}:Pt};zu(e,...Ju(e,ti(t.seq,r,h)))})(e,a,t),{id:s.Z(a)};let d=u&&_i.successors(u.seq);d&&!(null==(n=u.lines)?Pt:n.names.includes(d))&&zu(e,
u,{type:"joinLine",name:d});let c={...dc(e,t),id:null!=(l=t.id)?l:t.childId,unique:t.unique,origin:null!=(i=r.origin)?i:{},lines:d?{names:[d]}:Pt},p=zu(e,...Ju(e,ti(s.nextSeq(),t,c),
r.place));return u||vc(e,t,p),{id:s.Z(p),seq:p.seq}},$c=(e,t,r={})=>{var n,l,i;let{et:s}=e,o=null!=(n=wc(e,t))?n:mc(e,t),a=o?s.Z(o):gc(e,t);if(a!==Pt)return{id:a};let u=null!=(l=t.id)?l:t.childId,
h=Da(s.nextSeq(),{...t,id:u},null==(i=r.origin)?Pt:i.parent),f={batch:{seq:h.seq,id:u}};t.items.forEach((n,l)=>{let i=ti(s.nextSeq(),t,{...dc(e,n),origin:f});0===l||i.policy.group===Pt?zu(e,
...Ju(e,i,r.place)):zu(e,Iu(i),{type:te,isBehind:!0})});let{length:d}=t.items;return zu(e,h,{type:Ne,change:{total:d,open:d}}),vc(e,t,h),{id:s.Z(h),seq:h.seq}},kc=(e,t,r)=>{var n,l;
let{seq:i,id:s,data:o,input:a,steps:u}=t,h={spec:t,createdAt:e.now,runAt:r+(null!=(l=null==(n=u[0])?Pt:n.delay)?l:0)},f={schedule:{seq:i,id:s,slot:r}},d={names:[_i.schedule(i)]};return zu(e,
...Ju(e,ti(e.et.nextSeq(),h,{data:o,input:a,origin:f,lines:d})))},Ac=({et:e},t)=>[...e.scan(Ti.batches)].filter(e=>e.rows&&e.name===t),Tc=(e,t)=>Ac(e,t).find(({rows:e})=>(null==e?Pt:e.scanAt)!==Pt),
Sc=(e,t,r)=>{var n;let l=t.rows,i={...l,starts:l.starts+1,scanAt:null!=(n=l.scanAt)?n:0,retries:null!=r?r:l.retries};Zu(e,_u(e,t,i,{},!0))},Dc=(e,{seq:t,name:r})=>{var n;let l=()=>e.et.find(t,
[Ti.batches,Ti.failed]),i=l().counts.failed;for(let t of[...au(e,l(),U)])t.origin.role===Ze?e.et.remove(t):i--;return Sc(e,null!=(n=Tc(e,r))?n:l(),!0),zu(e,l(),{type:Ne,change:{failed:-i,
total:-i}}),i},qc=({outcome:e})=>e.type!==K&&e.type!==Q,Nc=({et:e,now:t},r)=>{let n=new Map;return{entries:e.tt(r).map(r=>{let{type:l,state:i,until:s=1/0,child:o}=r,a="map"===l&&i!==we&&e.find(null!=o?o:0,
pu);if(a&&n.set(a.seq,rd(e,a)),l!==_e||i!==we||s>t)return r;let u={...r,state:de,finishedAt:s,result:{value:null}};return e.rt(u),u}),maps:n}},jc=class{constructor(e,t){this.Dt=e,this.job=t}rt(e,
t){var r,n;let{isNew:l,params:i,result:s,...o}=e;delete o.failure;let{Dt:a,job:u}=this,{et:h,now:f}=a,d=l?Pt:this.find(bu(o));if(!l&&!d)return;let c={...null!=d?d:{kind:G,seq:h.nextSeq(),
job:u.seq,state:we,startedAt:f},...o,result:null!=(r=h.it.qe(s))?r:null==d?Pt:d.result};if(h.rt(c),null==(n=this.ce)||n.set(bu(c),c),l&&c.type===_e&&this.Gl(c),!i)return;let p={origin:{
parent:{job:u.seq,entry:c.seq}},place:t},w=Qe in i?$c(a,i,p):bc(a,i,p);h.rt({...this.current(c),child:w.seq})}zl(e){return e.some(e=>{var t;return(null==(t=this.find(e))?Pt:t.state)!==we})}Gl(e){
var t;let r=[...this.entries().values()].find(t=>t.type===Pe&&t.name===e.name);r&&(Zu(this.Dt,ku(this.Dt,e,{result:r.result})),this.Dt.et.remove(r),null==(t=this.ce)||t.delete(bu(r)))}entries(){
var e;return null!=(e=this.ce)?e:this.ce=new Map((()=>[...this.Dt.et.scan(Fi(this.job.seq))])().map(e=>[bu(e),e]))}find(e){let t=this.entries().get(e);return t&&this.current(t)}current({
job:e,seq:t}){return this.Dt.et.get(Fi(e),t)}},xc=(e,t,r=()=>!0)=>{let n=Mt(2e3,e.pt.ct);for(let l of t){let t=e.et.nt(l);if(n--<=0||!r(t))return!1;zu(e,t,{type:ne})}return!0},Ec=({
et:e},t)=>{let r=t=>({...t,stack:t.stack&&e.ut.Y(t.stack)});return t.type===Y?{...t,result:e.it.qe(t.result)}:t.type===ee?r(t):ee in t&&t.error?{...t,error:r(t.error)}:t},Mc=(e,t,r,
n)=>{let l=qu(e,t),i=n.type===ee?n:ee in n?n.error:Pt,s=ui(t,r);if(s){let t=`will be retried after attempt ${s.attempt}`,n=Vl(r)?U:(null==i?Pt:i.final)?"has a step that failed":t;gh(e,
`${l} ${n}: ${s.trimmed?null==i?Pt:i.message:s.message}`,er(null==i?Pt:i.stack)),n===t&&Fu(e,at,r)}else r.attempt.delayedBy&&n.type!==K&&gh(e,`${l} will be tried again: ${r.attempt.delayedBy}`)},
Cc=(e,t,r,n,l)=>{let i=(({lt:e},t,r,n)=>{var l;if(t.origin.role!==pt||!(null==(l=e.Ge.get(li(t).run))?Pt:l.hooks)||"written"in r&&r.written)return r;let i=ao(t,r,n),s=r.type===Y?r:(null==i?Pt:i.final)&&i;
return s?{type:fe,ms:0,unwritten:s}:r})(e,t,r,null==l?Pt:l.moved),s=zu(e,t,{type:"ran",outcome:Ec(e,i),at:n,advance:l,random:Math.random()});return Mc(e,t,s,i),i.type===Z&&(({state:e},
t,r,n)=>{var l,i;let{run:s}=li(t),o=null!=(l=e.quotaHolds)?l:[],a=o.find(e=>e.run===s),u=Et(null!=(i=null==a?Pt:a.until)?i:0,r+(t.policy.idempotent?Er:Mr)),h=n===Pt?Pt:{left:n,at:r+Er};
e.quotaHolds=[...o.filter(e=>e!==a),{run:s,queue:t.queue,until:u,check:h}]})(e,t,n,i.left),i.type===fe&&i.holdsFunction&&i.reason&&(({state:e},t,r,n)=>{var l,i;let{run:s}=li(t),o=null!=(i=null==(l=e.quotaHolds)?Pt:l.filter(e=>e.run!==s))?i:[];
e.quotaHolds=[...o,{run:s,queue:t.queue,until:r,sheet:n}]})(e,t,n+i.ms,i.reason),((e,t)=>{var r,n;t.origin.role===pt&&Vl(t)&&!t.checkpoint.hasLog&&(null!=(n=null==(r=wu(e,t))?Pt:r.counts.failed)?n:0)>200&&e.et.remove(t)})(e,
s),s},Rc=(e,t,r)=>{let{outcome:n,at:l,ran:s,cursor:o,moved:a,progress:u,children:h=[],log:f=[]}=r,d=((e,t,r)=>{var n;let l=new Map;try{for(let i of r){if(i.id===Pt)continue;wc(e,i,
t.seq);let r=sr(i.spec)+(Qe in i?" in a batch":""),s=null!=(n=l.get(i.id))?n:r;if(s!==r)throw pc(i.id,s,r);l.set(i.id,r)}return}catch(e){if(!fr(e,i))throw e;return e.message}})(e,t,
h);if(d)return void Cc(e,t,{type:ee,message:d,final:!0},l);let c=h.length+f.length>0&&uh(e.et.it)?-t.seq:Pt;if(((e,t,r,n)=>{let l=t.origin.role===Ze?pt:Pt,i={caller:t.seq,origin:{batch:t.origin.batch,
role:l},place:n},s=0;for(let t of r)Qe in t?$c(e,t,{place:n}):s+=Number(bc(e,t,i).seq!==Pt);let o=s>0&&wu(e,t);o&&zu(e,o,{type:Ne,change:{open:s,total:s}})})(e,t,h,c),r.scan)return((e,
t,r)=>{e.et.remove(t);let n=wu(e,t);if(!(null==n?Pt:n.rows))return;let l=r.starts!==n.rows.starts,i={...n.rows,backlog:r.backlog,scanAt:l?0:r.scanAt,retries:l?n.rows.retries:Pt},s=r.backlog-n.rows.backlog;
Zu(e,_u(e,n,i,{total:s,open:s-1},l))})(e,t,r.scan);let p=new jc(e,t);for(let e of f)p.rt(e,c);let w=e.et.nt(t.seq),m=f.length>0||Pt;for(let{failure:t}of f)!t||n.type===ee&&n.attempt&&n.message===t.message||(w=Cc(e,
w,{type:K,error:{...t,type:ee}},l));let y={startedAt:null==s?Pt:s.from,cursor:o,moved:a,progress:u,children:r.childIds,hasLog:m},g=((e,t,r)=>{let n=r.type===ue||[Q,K,V].includes(r.type)&&ah(e.it)<6e4?e.tt(t).filter(({
type:e})=>e===Le):[];if(0===n.length)return r;let l=n.map(({result:e})=>e&&ve in e?e.value:null),i=n.flatMap(ki).reduce((e,t)=>e+Xl(t),hh(l));if(i<195e3)return r;let s=`This job's steps have returned ${gr(i)}, and the store is nearly full. Return less from each step, or configure "overflow" and retry it.`;
return{type:ee,message:s,final:!0}})(e.et,w,n),v=Cc(e,w,g,l,y);g.type===V&&p.zl(g.entries)&&zu(e,v,{type:ne})},Oc=(e,{seq:t,outcome:r,at:n,ran:l})=>{var i;let s=l&&[Y,ee].includes(r.type)?e.et.get(Ti.history,
t):Pt;if(!s||(null==(i=Yl(s))?Pt:i.as)!==se||r.type===Y&&!ii(s))return;let o={type:"ran",outcome:Ec(e,r),at:n,advance:{startedAt:null==l?Pt:l.from}};Ql(eo(s,o,e.now))||Mc(e,s,zu(e,
s,o),r)},Fc=(e,t,r)=>{var n,l,i;let{et:s,state:o,lt:a,pt:u}=e,{results:h,heldUntil:f=0,isolate:d}=r,c=pi(o,t.queue),p=new Set(hs(t)),w=((e,{level:t})=>{let r=2===t?ah(e):0;return(e,
n,l)=>{if(t<2)return n;let{seq:i,at:s,ran:o,countedAt:a,outcome:u}=n,h=((e,{outcome:t,children:r=[],log:n=[]})=>{let l=!ii(e)||e.policy.onSuccess||e.origin.parent,i=[...[...t.type===Y&&l?[t.result]:[],
...n.map(({result:e})=>e)].filter(e=>ol(e)>lh),...[...r,...n.flatMap(({params:e})=>null!=e?e:[])].flatMap(e=>Qe in e?e.items:e).map(e=>e.data)];return 0===i.length?0:hh(i)+12*i.length})(e,
n);return h>0&&h>r?{seq:i,at:s,ran:o,countedAt:a,outcome:dh(e,h)}:(r-=h,u.type===ee?{...n,outcome:{...u,trimmed:!0}}:!(u.type===Y&&0===h&&ol(u.result)>lh)||l()&&t<4?n:{...n,outcome:{
type:Y,resultLost:"The store was too full to keep it."}})}})(s.it,u),m=null!=(n=t.saved)?n:0;f>(null!=(l=c.heldUntil)?l:0)&&(c.heldUntil=f);for(let t of h.slice(m,m+u.ct)){t.countedAt&&Is(c,
a._e,t.countedAt,1);let r=p.has(t.seq)?s.nt(t.seq):Pt;r?((null!=(i=t.ran)?i:t.outcome.type!==K&&!r.origin.role)&&(o.timings=Es(o.timings,r,t)),Rc(e,r,w(r,t,()=>{var t;return(null==(t=wu(e,
r))?Pt:t.keptFor)!==Pt}))):Oc(e,t)}if(m+u.ct<h.length)return t.saved=m+u.ct,!1;let y=h.filter(qc);return c.crashIsolation&&(c.crashIsolation.jobs-=y.length)<=0&&delete c.crashIsolation,
d&&(c.crashIsolation={jobs:d,alone:!1}),o.leases=o.leases.filter(e=>e!==t),!0},Uc=(e,t,r)=>{var n;let{et:l,state:i,now:s}=e,o=r?null!=(n=r.inFlight)?n:[]:hs(t),a=l.nt(1===o.length?o[0]:null==r?Pt:r.active);
if(a)gh(e,`An execution died while it ran ${qu(e,a)}.`),a.status.type===z&&Cc(e,a,{type:"died"},s);else if(o.length>1){gh(e,`An execution died while it ran jobs of the queue "${t.queue}".`);
let n=r?!0===t.isolated:t.hasCheckpoints;pi(i,t.queue).crashIsolation={jobs:o.length,alone:n}}},Wc=(e,{keptLock:t=[]})=>{for(let r of e.state.timings)t.includes(r.run)&&(r.keepsLock=!0)},
Bc=({formerOwners:e=[]},t)=>e.filter(e=>e.owner===t).flatMap(({triggers:e})=>e),Ic=2*xr,Lc=2e3,Jc=(e,t,r)=>e!==Pt&&e>r&&e-r<=t?e:Pt,_c=({lt:e,state:t})=>Hs(t).filter(({name:r})=>Ls(t,
r,e._e)>0),Pc=e=>{let{lt:t,state:r,now:n}=e,l=_c(e).filter(({name:e})=>{var l;let{rateLimit:i={count:1,per:Us}}=null!=(l=t._e.queues.get(e))?l:{};return Zs(r,i,n)});return Qs(Ks(l,
t._e,n).map(e=>Jc(e,Us,n)))},Gc=function*(e,t,r){let n=r.concurrency>1&&!t.isFresh,l=0;for(let t of r.jobs()){let r=yi(e.state,li(t).run,e.now);if(!r||!r.sheet&&t.attempt.unwritten)n&&t.attempt.rescued||(yield t);
else if(zu(e,t,{type:"block",on:{type:Z,sheet:!!r.sheet||Pt}}),++l>=e.pt.ct)return}},zc={code:O,message:`This account installed a shared store, but "sharedStore" is not configured in this execution, so its jobs must wait. ${cr} If that store is no longer used, call JobBroker.uninstall().`},
Zc=({state:e,lt:t},r)=>{let n=Hs(e).filter(({name:e,waiting:r})=>r>0&&!t._e.queues.has(e)).map(({name:e,waiting:t})=>({code:O,message:`The queue "${e}" is not declared in this execution, so its ${yr(t,
W)} must wait. ${cr}`}));if(e.ownerToken===Pt||t._e.sharedStore||n.push(zc),r)return n;if(e.configured&&!t._e.isConfigured&&0===n.length){let t=`Jobs were enqueued under settings that this worker lacks. ${cr}`;
n.push({code:O,message:t}),delete e.configured}if(e.unreported){let{count:t,samples:r}=e.unreported,l=t>r.length?[`And ${t-r.length} more.`]:[],i=[`${yr(t,st)}; see listJobs({ state: 'failed' }).`,
...r];n.push({code:it,message:[...i,...l].join(" | ")}),delete e.unreported}return n},Xc=({state:e},{scope:t,ownerToken:r})=>t===ke&&e.owner!==r,Hc=({state:e,et:t,now:r},{yn:n},l)=>{
n.type===wt&&null!==t.it.ce&&(e.runtime=ms(e.runtime,fi,r,l))},Kc=({state:e},t=0)=>{var r;let{length:n=0}=null!=(r=e.wake.extras)?r:{};return n>0&&n<t},Yc=class{constructor(e,t,r){
this.Dt=e,this.worker=t,this.Jt=r,this.Zl=0;let n=(({lt:e,state:t})=>{let{handler:r}=t.wake;return!e._e.triggerFunction&&r&&bl(e.ze,r)?r:Pt})(e);Hc(e,t,e.now-t.Xl),delete e.state.stalled,
this.result=this.decide();let{type:l}=this.result,i=l===mt;i&&Hc(e,t,250);let s=r.isFirst&&t.yn.type===ut,o=l===yt||"deposed"===l||s?Pt:gf(e,i);this.lr={Zt:i,triggerFunction:n,extras:o,
hr:Xc(e,r)}}decide(){var e,t;let{Dt:r,worker:n,Jt:l}=this,{lt:i,state:s,now:o}=r,a=null==(e=l.finished)?Pt:e.claim;(null==a?Pt:a.Hl)&&o-a.dl.claimedAt<jr&&s.nextSeq>(null!=(t=i.fr)?t:1/0)&&(this.Zl=n.Zl+1);
let u=((e,t,{finished:r,cl:n,Kl:l})=>{var i;let{et:s,state:o,now:a}=e,u=o.leases.filter(e=>e.worker===t.id);for(let t of u)if(!Fc(e,t,t.id===(null==r?Pt:r.claim.dl.id)?r.journal:{results:[]}))return;
if(r){let{claim:t,journal:n}=r,s=[...t.jobs,...t.vl];a>t.dl.expiresAt&&((e,t,{results:r})=>{var n,l,i,s;let{et:o,state:a}=e,u=bs-(null!=(n=a.executionLimit)?n:vs);for(let e of a.leases)e.expiresAt+=u;
a.executionLimit=bs;for(let n of r.filter(({outcome:e})=>e.type===Y)){let r=t.find(({seq:e})=>e===n.seq),u=o.find(n.seq,[Ti.pending,Ti.failed]);if(!r||!u||u.checkpoint.step!==r.checkpoint.step)continue;
Vl(u)&&(u=zu(e,u,{type:"reopen",isBehind:!1}));for(let e of a.leases)e.gaps=os(hs(e).filter(e=>e!==n.seq));a.timings=Es(a.timings,u,n);let h=(null!=(l=u.checkpoint.children)?l:0)-(null!=(i=r.checkpoint.children)?i:0);
Rc(e,u,{...n,children:null==(s=n.children)?Pt:s.slice(h),log:Pt})}})(e,u.length>0||l?[]:s,n);for(let e of t.jobs.slice(-1))null==(i=js(o.timings,e))||delete i.keepsLock}let h=[...n.values()].filter(({
Xn:e})=>!e&&u.length>0);return{vl:h.flatMap(({job:e})=>{var t;return null!=(t=s.nt(e.seq))?t:[]}).filter(({status:e})=>e.type===z),Yl:h.filter(({Zn:e})=>e).length,Xn(e){var t;return!0===(null==(t=n.get(e.seq))?Pt:t.Hn(e))}}})(r,
n,l);if(!u)return{type:yt,isSaved:!1};let h=!l.Kl&&!Xc(r,l);h&&l.isFirst&&((e,{yn:t})=>{"task"===t.type&&(({tasks:e},t)=>{e&&(e.pending=e.pending.filter(e=>e.number!==t))})(e.state,
t.number),t.type===wt&&(((e,t,r)=>{var n,l,i;let s=Aa(e).find(({id:e})=>e===r||Number(e)===r),o=e.standing?Se:De;s&&e.predecessor&&[e.predecessor,e[o]].includes(s)&&(Ta(e,[s===e.predecessor?null==(n=e[o])?Pt:n.id:e.predecessor.id]),
e[o]=s,delete e.predecessor);let a=null!=s?s:[e.alarm,...null!=(l=e.extras)?l:[]].find(e=>e&&!e.every&&e.at<=t),u=a!==Pt&&!a.every,h=e.ticker&&(s===e.ticker||!_h(e.ticker,t));e.ticker&&h&&(e.ticker.at=t);
let f=e[o];!f||!h&&u||(f.at=t),u&&(Ta(e,[a.id]),a===e.alarm?delete e.alarm:e.extras=null==(i=e.extras)?Pt:i.filter(e=>e!==a))})(e.state.wake,e.now,t.uid),null===e.et.it.ce&&gh(e,"A trigger fired, but there is no job store. If all properties were deleted, the jobs went with them."))})(r,
n);let f=h&&((e,t)=>{var r,n;let{state:l,store:i,lt:s,now:o}=e,a=t&&l.leases.some(e=>o>e.claimedAt+e.expected+2e4)?(e=>Dl(()=>{var t;return Jt(null!=(t=e.Be("farewell"))?t:"")}))(i):Pt;
for(let t of l.leases){let u=t.worker===(null==a?Pt:a.worker);if(t.expiresAt>o&&!u)continue;let h=nc(i,t);if(!Fc(e,t,null!=h?h:{results:[]}))return!1;let f=u?a.at:t.expiresAt,d=null!=(r=null==h?Pt:h.results.filter(({
countedAt:e})=>e).map(({seq:e})=>e))?r:[],c=h?null==(n=h.inFlight)?Pt:n.filter(e=>!d.includes(e)).length:t.starts;Is(pi(l,t.queue),s._e,f,null!=c?c:0),l.runtime=ms(l.runtime,fi,f,f-t.claimedAt),
u&&Wc(e,a),Uc(e,t,h)}return!0})(r,l.isFirst),d=this.Zl<3&&!(l.Ql&&(({state:{sleeper:e}},t)=>e!==Pt&&e.deadline>t.deadline)(r,n)),c=f&&d&&!n.Pl;c&&((e=>{var t;let{et:r,state:n,now:l}=e;
xc(e,r.bt("timeout"));let i=null==(t=n.quotaHolds)?Pt:t.filter(t=>((({lt:e,now:t},r)=>{var n;if(!r.check||r.check.at>t||r.until<=t)return;let l=null!=(n=Pf(e.ze))?n:r.check.left;l>r.check.left?r.until=t:r.check={
left:l,at:t+Er}})(e,t),t.until>l||!xc(e,r.seqs(Pi(_i.quota(t.run))))));n.quotaHolds=(null==i?Pt:i.length)?i:Pt,(e=>{let{et:t,store:r,state:n}=e;if(!n.lackingRoom||ah(t.it)<=0)return;
r.space.le=r.We().others;let l=ah(t.it);xc(e,t.seqs(Pi(_i.room)),({attempt:e})=>{var t;return(l-=null!=(t=e.room)?t:0)>=0})})(e)})(r),(e=>{let{et:t,state:r,pt:n}=e;if(r.paused)return;
let l=[...t.bt("fineSchedule"),...t.bt(P)];for(let r of l.slice(0,Mt(n.ct,500))){let n=t.get(Ti.schedules,r),l=zu(e,n,{type:"fire"});l.runs>n.runs&&kc(e,l,l.lastAt)}})(r));let p=((e,
t,r,n)=>{var l,i,s,o;let{lt:a,state:u,now:h}=e,{vl:f,Yl:d}=r,c=f.map(({seq:e})=>e),p=n&&u.leases.length<20,w=t.yn.type===ut,m=p&&!f[0]?pf(e,w):[],y=f[0]?df(e,pi(u,f[0].queue),c):((e,
t,r)=>{var n;let l=uh(e.et.it);return null==(n=r.filter(e=>e.room>0).flatMap(r=>{var n;let[i]=Gc(e,t,r);return i&&_d(t,i,e.state.timings,[])&&(t.yn.type!==wt||(({lt:e,state:t,now:r},
n)=>{var l;let{usual:i=0,longest:s=0}=null!=(l=js(t.timings,n))?l:{};return t.runtimeNeeded=Mt(i,s),!(Xs(t,e._e,r)>r||(delete t.runtimeNeeded,0))})(e,i))?{backlog:r,turn:i.attempt.rescued||i.origin.subject&&l?-1:null!=(n=r.queue.servedAt)?n:0}:[]}).sort((e,
t)=>e.turn-t.turn)[0])?Pt:n.backlog})(e,t,m);if(!y)return;let{queue:g,Tt:v}=y,b=((e,{queue:t,Tt:r})=>{let{lt:n,state:l,now:i}=e;if(!r||n._e.cloudTasks||!Zs(l,r,i))return!1;let s=_c(e).filter(e=>e!==t);
return Ks(s,n._e,i).every(e=>e>i+ks)})(e,y),$=p&&cf(e,g,w),k=$?y:{...y,*jobs(){}},{jobs:A,starts:T,expected:S,slots:D,Al:q}=((e,t,r,{vl:n,Yl:l},i)=>{var s;let{state:o,now:a}=e,{queue:u,
Tt:h,room:f}=r,d=_s(u,h,a,i),c=[],[p,w,m,y]=[l,0,1,0],g=ks,v=e=>{var t,n;let l=js(o.timings,e);return m=Et(m,Mt(f,Ms(l))),y+=Number((null==l?Pt:l.busy)!==Pt),w+=null!=(t=Cs(e,l))?t:1/0,
e.origin.role===pt&&m>1&&r.concurrency>As&&(g=2e4),e.origin.role!==Ze&&!(e.attempt.rescued||(null==l?Pt:l.keepsLock)||(null==(n=u.crashIsolation)?Pt:n.alone))&&c.length<2e3&&(w<g||(null==l?Pt:l.busy)!==Pt&&y%m>0)},
b=null==(s=n.map(v).pop())||s;for(let l of b?Gc(e,t,r):[]){let e=c.length+n.length===0;if(!l.attempt.suspended&&p>=d||l.attempt.rescued&&!e)break;if(p+=Number(!l.attempt.suspended),
c.push(l),!v(l))break}return{jobs:c,starts:p,expected:w,Al:g,slots:Et(n.length,Mt(m,n.length+c.length))}})(e,t,k,r,b?ks:0),N=[...f,...A],j=v?Et(D,Ct(v.per*N.length/S)):1/0,x=a.startedAt+(null!=(l=u.executionLimit)?l:vs)+3e3,
E={id:`${t.id}-${++t.leases}`,worker:t.id,queue:g.name,gaps:os(N.map(({seq:e})=>e)),slots:D,starts:Et(d,Mt(T,j,null!=(i=null==v?Pt:v.count)?i:1/0)),hasCheckpoints:g.crashIsolation!==Pt||N.some(({
policy:e})=>!e.idempotent),isolated:g.crashIsolation&&!0,claimedAt:h,expected:S===1/0?0:Ot(Mt(S,x-h)),expiresAt:x};u.leases.push(E),null!=u.secret||(u.secret=Fl()),g.servedAt=h,((e,
t)=>{for(let r of new Set(t.flatMap(({origin:e})=>{var t,r;return null!=(r=null==(t=e.batch)?Pt:t.seq)?r:[]}))){let t=e.et.get(Ti.batches,r);t&&t.startedAt===Pt&&zu(e,t,{type:je})}})(e,
A);let M=A.filter(e=>e.checkpoint.hasLog&&!r.Xn(e)),C=$&&g.waiting>N.length&&y.St(0)>A.length&&!(null==(s=g.crashIsolation)?Pt:s.alone),[R]=N.slice(-1),O=A.length>=g.waiting;return t.Vl[O?te:"delete"](g.name),
{dl:E,vl:f,jobs:A,Ul:new Map(M.map(t=>[t.seq,Nc(e,t)])),qr:e,Tt:v,starts:g.starts,Wl:b,Cl:C,Rl:y.room>D&&!(null==R?Pt:R.attempt.rescued)&&(null==(o=js(u.timings,R))?Pt:o.busy)===Pt,
Hl:!f[0]&&m.every(e=>t.Vl.has(e.queue.name)),Al:q}})(r,n,u,c);if(p)return{type:"run",claim:p};if(Xc(r,l)){let e=[r.et.it.de.triggerNote].find(e=>(null==e?Pt:e.owner)===l.ownerToken);
return{type:"deposed",triggers:Bc(s,l.ownerToken),note:e}}if(!f||c&&(e=>{var t,r;let{et:n,state:l}=e,[i]=l.lackingRoom?n.seqs(Pi(_i.room)):[];if(i===Pt)return!1;let s=ah(n.it),o=kh(e,
2);if(eh(n.it,0),o||ah(n.it)>s)return!0;let a=(null!=(r=null==(t=n.nt(i))?Pt:t.attempt.room)?r:0)-s;return 0===l.leases.length&&a>0&&a<=l.retention.kept.bytes&&kh(e,4)})(r))return{
type:yt,isSaved:!0};r.et.At();let w=((e,t)=>{var r,n,l;let{state:i,now:s}=e;if(t.yn.type===ut){let n=null!=(r=Pc(e))?r:1/0;return n+Lc>t.deadline||Jd(t,n)?Pt:n}let o=null!=(n=(e=>{
let{lt:t,state:r,now:n}=e;if(!t._e.cloudTasks&&!(r.paused||Xs(r,t._e,n)>n))return Qs([Jc(r.timers.fineSchedule,xr,n),Pc(e)])})(e))?n:(({state:e,now:t},r)=>{let{sleeper:n,leases:l}=e;
if(!n||0===l.length||r.leases>0)return!1;let i=n.deadline-t;return n.worker===r.id?t<r.deadline-$s+Ic:i>0&&i<=Ic})(e,t)?s+2e3:Pt;if((null==(l=i.sleeper)?Pt:l.worker)===t.id&&delete i.sleeper,
o===Pt||o+Lc>t.deadline)return;let a=i.sleeper;return a&&s<a.until+Lc&&a.until<=o&&(a.deadline-s>Ic||a.deadline>=t.deadline)?Pt:(i.sleeper={worker:t.id,until:o,deadline:t.deadline},
o)})(r,n);return w===Pt?{type:mt,problems:Zc(r,n.ei)}:{type:Je,until:w}}},Qc=(e,t)=>{let r,{lt:n}=e,{scope:l,dr:i,finished:s}=t,{Xe:o}=n;try{r=Lf(n,Ve,n=>r=new Yc(n,e,t),{scope:l,dr:i,
lr:e=>e.lr})}catch(t){throw fr(t,$e)&&(null==r?Pt:r.result.type)===mt&&e.problems.push(...r.result.problems),t}let{Dt:a,result:u,lr:h,Zl:f}=r;Bt(e,{Xl:a.now,Zl:f});let d=null==s?Pt:s.journal.results.filter(qc);
return(null==d?Pt:d.length)&&u.type!==yt&&(e.gn=(n.Xe-o)/d.length),Kc(a,h.extras)&&Dl(()=>(({lt:e},t,r)=>{let n=e=>({extras:gf(e,!1),Dt:e});for(let l=0;l<2&&!e.Qt&&!e.Vt;l++){let{extras:l,
Dt:i}=Lf(e,Ve,n,{scope:t,lr:e=>({extras:e.extras,triggerFunction:r})});if(!Kc(i,l))return}})(e,l,h.triggerFunction)),u},Vc=[2,5,10,20].map(e=>e*jr),ep=({lt:e},t,r)=>{if(!fr(r,ge,E,
O))return;let n=e=>{var n,l;let{state:i,now:s}=e,o=(null!=(l=null==(n=i.stalled)?Pt:n.count)?l:0)+1,a=o<=3?0:Mt(Er,2**(o-3)*xr);return i.stalled={count:o,until:s+a,reason:mr(dr(r),
300)},{Zt:!0,hr:Xc(e,t)}};Dl(()=>Lf(e,Ve,n,{scope:t.scope,lr(e){return e}}))},tp=({claim:e,journal:t})=>{let r=e.jobs.filter(e=>t.results.some(({seq:t})=>t===e.seq));return[...new Set(r.map(e=>li(e).run))]},
rp=(e,t)=>{var r,n,l;let{finished:i}=t,[s]=null!=(r=null==i?Pt:i.claim.jobs.slice(-1))?r:[],o=s&&(null==(l=js(null!=(n=null==i?Pt:i.claim.qr.state.timings)?n:[],s))?Pt:l.keepsLock);
for(let r=0;;r++)try{return Qc(e,{...t,Kl:i&&r>0,dr:o&&jr})}catch(n){let l=fr(n,"STORE_BUSY"),s=null==i?Pt:i.claim.qr.store;s&&rc(s,i.claim.dl,Lt(i.journal));let a=l&&(o||r>0)?Pt:Vc[r];
if((fr(n,$e)||i&&(l||fr(n,E)))&&a!==Pt&&a<Ld(e)){Al(a);continue}let u=l&&i?tp(i):Pt;if(s&&lc(s,{worker:e.id,at:Date.now(),keptLock:u}),ep(e,t,n),u){let t="A handler that takes the lock must release it. Until it does, its jobs run one to an execution.";
va(e.lt,ee,`The lock stayed taken after ${u.join(d)} had run. ${t}`)}if(l&&o)return;throw n}},np=function*(e,t,r){var n;let l=new Map,i={scope:t,ownerToken:r,cl:l,isFirst:!0};for(;
;){let s=null!=(n=rp(e,i))?n:{type:mt,problems:[]};if(s.type!==yt)if(i={scope:t,ownerToken:r,cl:l,isFirst:!1,Ql:s.type===Je},"run"!==s.type){if(yield*hc(l),s.type!==Je)return s;e.isFresh=!1,
Al(s.until-Date.now())}else i.finished={claim:s.claim,journal:yield*fc(e,s.claim,l)};else s.isSaved&&delete i.finished}},lp=e=>(t=>{let r=t.next();if(!r.done)return e.ei=!0,(async()=>{
for(;!r.done;)r=await Promise.resolve(r.value).then(e=>t.next(e),e=>t.throw(e))})()})(function*(e){let t,{lt:r}=e,n=e=>{var t;return null==(t=$a(r,e,"",()=>{}))?Pt:t()};n(gt);try{t=yield*function*(e){
let{lt:t}=e,r=function*(){let t=yield*np(e,Ae);return t.type===mt?t.problems:[]};if(!t._e.sharedStore)return yield*r();let{ownerToken:n,wake:l}=Jf(t,({state:e})=>e,Ae),i=n===Pt||Sa(l).length>0||l.retired?yield*r():[];
if(n===Pt)return i;let s=yield*np(e,ke,n);return s.type===mt?[...i,...s.problems]:(Lf(t,nt,({state:e,et:r})=>{var l;null!=(l=r.it.de).triggerNote||(l.triggerNote=s.note),Ta(e.wake,
s.triggers);let i=jf(t,ke).owner===n;e.ownerToken!==n||i||delete e.ownerToken},{scope:Ae}),[...i,...yield*r()])}(e)}catch(e){throw va(r,ee,dr(e)),e}finally{n(vt)}t=[...new Map([...e.problems,
...t].map(e=>[e.message,e])).values()];for(let{code:e,message:n}of t)e===O&&va(r,ee,n);let l=ba(t.map(({message:e})=>e).join(" | "));if(t[0])throw new hr(t[0].code,`JobBroker: ${l}`)}(e)),
ip=e=>({level:"ok",message:e}),sp=(e,t)=>({level:"warning",message:e,mend:t}),op=(e,t)=>({level:ee,message:e,mend:t}),ap="JobBrokerWakeUpReceived",up=/^\{"jobBrokerWakeUp":(\d{1,15}),"signature":"[\w-]{43}"\}$/,
hp={name:"overflow",mend:'Check that "overflow" returns a folder that exists and that this account may edit.',run(e){let{folder:t}=aa(e).pe;if(!t)return[];let r=`JobBroker-probe-${Ol()}`;
t.B(r,r);let n=t.I(r);return t.remove(r),n===r?ip("Files can be written, read and removed."):op("A file did not keep its text.",this.mend)}},fp={name:"cloud tasks",mend:"Check that the queue exists, that this account may add tasks to it, that the Cloud Tasks API is enabled in the script's Cloud project, and that appsscript.json lists its scope.",
run(e){let t=e._e.cloudTasks;if(!t)return[];let r=Lf(e,nt,({state:e})=>($f(e).sent++,$f(e)));return Af(t,r,r.sent,Date.now()),ip("Tasks can be created.")}},dp={name:"web app",mend:"Begin doPost with: const reply = JobBroker.consumeRequest(event, globalThis); if (reply) return reply; Then deploy a new version that executes as this account and that anyone can access.",
run(e,t){let r=e._e.cloudTasks;if(!r)return[];if(!bl(t,"doPost"))return op("The script has no doPost.",this.mend);let n=Lf(e,nt,({state:e})=>$f(e));return((e,t)=>Sl("Calling the web app",
()=>ff(e,e.webAppUrl,t).getContentText()))(r,kf(n,0)).includes(ap)?ip("The web app answers wake-ups."):op("The web app did not answer a signed wake-up.",this.mend)}},cp=[hp,fp,dp],
pp="Try again in a few minutes. A used-up daily quota takes up to 24 hours.",wp={name:"lock",mend:"Do not hold that lock across slow work, or while calling JobBroker.",run(e){return aa(e).lock._(()=>ip("The lock can be taken."))}},
mp={name:"cache",mend:pp,run(e){let{Me:t,G:r}=aa(e),n=Ol();return Sl("Using the cache",()=>(t.cache.put(`${r}probe`,n,60),t.cache.get(`${r}probe`)))===n?ip("The cache keeps what it is given."):sp("The cache lost a value at once. Without it, a kill repeats up to 10 s of work.",
pp)}},yp={name:"compression",mend:"Report this as a fault in JobBroker, and enqueue nothing until it is mended.",run(){let e="Z\xfcrich \u6771\u4eac \u{1f642}";return Ml(El(e))===e?ip("Text survives compression."):op("Text does not survive compression.",
this.mend)}},gp={name:"time zones",mend:'Set "runtimeVersion": "V8" in appsscript.json. Until then, use no calendar rules.',run(e,t){var r;let n=(e,t)=>new Intl.DateTimeFormat("en-GB",
{timeZone:e,hour:"2-digit"}).format(Date.UTC(2027,t,15,12));if("13,14,21"!==[n(bt,0),n(bt,6),n("Asia/Tokyo",0)].join())return op("Intl ignores time zones here.",this.mend);let l=null==(r=t.Session)?Pt:r.getScriptTimeZone(),
i=fa(e);return e._e.timeZone||l===i?ip(`Intl knows time zones. Schedules with no timeZone() use ${i}.`):sp(`The script's zone is ${l}, but the library is told ${null!=i?i:"its own"}.`,
`Add at the top level of the script: JobBroker.configure({ timeZone: '${l}' });`)}},vp=[wp,mp,yp,gp],bp='Leave alone the properties and files whose names begin with "JobBroker".',$p=({
pe:e,space:t},r)=>!e.folder&&r>.85*t.se,kp={name:"space",mend:"If the property store is full, delete some of your own properties. Otherwise try again later.",run(e){let t=aa(e),{ours:r,
others:n}=t.We(),l=`JobBroker uses ${gr(r)} of the property store, and others ${gr(n)}.`;return $p(t,r)?sp(`${l} It is nearly full.`,'Let jobs finish, or configure "overflow".'):r+n>45e4?op(`${l} It is full or nearly so.`,
"Delete some of the other properties."):(Sl("Writing a property",()=>{t.Me.properties.setProperty(`${t.G}probe`,"probe"),t.Me.properties.deleteProperty(`${t.G}probe`)}),ip(l))}},Ap={
name:"store",mend:"Do as the message says. Nothing that is stored has been changed.",run(e){return Jf(e,({et:{it:e},state:t,store:r})=>{e.be.pages.forEach(e.be.load);let n=((e,t)=>{
let r=lf(t),n=r.some(({file:e})=>e)?e.pe.H().names():[],l=new Set([...e.keys(),...n]);return r.filter(t=>!(t=>t.file?[t.file]:e.pe.z(t))(t).every(e=>l.has(e))).length})(r,e),l=[];if(t.damage&&l.push(op(t.damage.message,
`${bp} Enqueue the lost work again.`)),n>0){let e=`The data of ${yr(n,W)} was deleted; each fails when it is due.`;l.push(op(e,bp))}return l.length>0?l:ip("Every stored page is whole.")})}},
Tp=(...t)=>t.flatMap(t=>{return t?typeof(r=t)===e?r:sr(r):[];var r}),Sp=e=>{if(e.kind===_)return Tp(e.onComplete);let{steps:t,policy:r}=e;return[...t.slice(e.kind===W?e.checkpoint.step:0).map(({
run:e})=>e),...Tp(r.onSuccess,r.onFailure)]},Dp=({lt:e,et:t,state:r},n)=>{let{Ge:l,_e:i}=e,[s,o]=[new Set,new Set];for(let e of Si)for(let r of t.scan(e)){o.add(r.queue);for(let e of Sp(r))s.add(e)}let a=[];
for(let e of s){if(l.has(e)||bl(n,e))continue;let t=`Stored work needs the function ${vr(e)}, which the script does not have.`;a.push(op(t,fl))}for(let e of o){if(i.queues.has(e))continue;
let t=`Stored work waits for the undeclared queue ${vr(e)}.`;a.push(op(t,cr))}if(r.configured&&!i.isConfigured||r.ownerToken&&!i.sharedStore){let e="Jobs were stored under settings that this execution lacks.";
a.push(op(e,cr))}return a},qp=({lt:e,state:t,now:r})=>{var n;let l=[];t.paused&&l.push(sp("Everything is paused.","Call JobBroker.resume()."));for(let{name:e,paused:n,heldUntil:i=0}of t.queues){
let t=n?Be:`held by a server or a snooze for ${Wr(i-r)}`,s=`Call JobBroker.resume({ queue: ${vr(e)} }).`;(n||i>r)&&l.push(sp(`The queue ${vr(e)} is ${t}.`,s))}for(let{run:e,queue:i,
until:s,sheet:o}of null!=(n=t.quotaHolds)?n:[]){if(s<=r)continue;let t=`${null!=o?o:`${vr(e)} has met a daily quota.`} Its jobs are held for up to ${Wr(s-r)}.`,n=`Wait, or call JobBroker.resume({ queue: ${vr(i)} }) once the ${o?"sheet is mended":"quota is back"}.`;
l.push(sp(t,n))}let i=Zh(t,e._e,r);if(i!==Pt){let n=`Work goes on in about ${Wr(Ct((i-r)/xr)*xr)}.`;l.push(Xs(t,e._e,r)>r?sp(`The "dailyRuntime" is used up. ${n}`,"Wait, or raise it."):sp(`Google's daily quota of trigger time seems to be used up. ${n}`,
"Wait. Nothing is lost."))}if(t.lackingRoom){let e=`The store has no room for what ${yr(t.lackingRoom,W)} must hand on.`;l.push(sp(e,'Retry or cancel failed jobs, or configure "overflow".'))}if(t.stalled&&l.push(op(`Workers cannot go on. ${t.stalled.reason}`,
"Mend that, and they will.")),e._e.sharedStore&&mi(jf(e,Ae))){let e='Jobs or schedules from before "sharedStore" still run from your private store.';l.push(sp(e,'To see or cancel them, take "sharedStore" out for a moment.'))}return l},
Np={name:"jobs",mend:Ap.mend,run(e,t){return Jf(e,e=>{let r=[...Dp(e,t),...qp(e)];return r.length>0?r:ip("All stored work has its function and its queue.")})}},jp=[kp,Ap,Np],xp="Delete triggers that you no longer need, on the Triggers page of the editor.",
Ep={name:"trigger function",mend:"Pass globalThis to doctor().",run(e,t){let r=ca(e),n=`Declare at the top level: function ${r}(event) { JobBroker.consumeJob(event, globalThis); }`,
l=bl(t,r);return l?/consumeJob\(\s*(\w*\s*\)|globalThis\b)/.test(String(l.run))?op(`"${r}" does not pass the event and then globalThis to consumeJob.`,n):String(l.run).includes("consumeJob")?ip(`"${r}" calls consumeJob.`):sp(`"${r}" does not call consumeJob itself; it must call something that does.`,
n):op(`The script has no function "${r}", so no job can run.`,n)}},Mp={name:"permissions",mend:"Run doctor() from the editor and accept the prompt. If appsscript.json lists oauthScopes, add https://www.googleapis.com/auth/script.scriptapp.",
run(e){var t;let r=Nf(),n=(()=>{let e=ScriptApp.getAuthorizationInfo(ScriptApp.AuthMode.FULL);return e.getAuthorizationStatus()===ScriptApp.AuthorizationStatus.REQUIRED?e.getAuthorizationUrl():Pt})();
if(n!==Pt)return op("Consent is missing for a permission that the script asks for. Jobs that need it will fail.",`Open ${n} to see which, or run ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL) from the editor. Tick every box, and then retry the jobs that have failed.`);
if(r.length>=20)return ip("Triggers can be listed.");try{aa(e).lock._(()=>(e=>{let t=Nf().map(({id:e})=>e);try{Sl(tt,()=>qf(e,{at:Date.now(),every:Er}))}finally{let r=Nf().filter(({
id:r,clockHandler:n})=>n===e&&!t.includes(r));for(let e of r)e.remove()}})(ca(e)))}catch(n){let[l,i]=r.filter(({clockHandler:e})=>e),{standing:s,backstop:o}=jf(e,oa(e)).wake,a=null!=s?s:o;
if(i||!l||(null==a?Pt:a.id)!==l.id||(null!=(t=a.every)?t:0)<Er)throw n;return ip("No second trigger can be created, as in an add-on. The one in place serves.")}return ip("Triggers can be created and deleted.")}},
Cp={name:"trigger slots",mend:Mp.mend,run(e){var t;let{wake:r}=jf(e,oa(e)),n=[...Sa(r),...null!=(t=r.retired)?t:[]],l=20-Nf().filter(({id:e})=>!n.includes(e)).length,i=`The script's own triggers leave ${l} of 20 slots, and JobBroker needs 3.`;
return l>=3?ip(i):(l>0?sp:op)(i,xp)}},Rp={name:"wake-ups",mend:"Mend the other findings, then run doctor() again.",run(e){let{isOwn:t,before:r,hasLiveBackstop:n,Dt:l}=Lf(e,nt,t=>{var r;
let{wake:n}=t.state,l=Ph(n,t.now),i=Boolean(null!=(r=n.standing)?r:n.backstop)&&!l.some(e=>e===Se||e===De);return{isOwn:xf(t,oa(e)),before:Sa(n),hasLiveBackstop:i,Dt:t}},{lr(){return{
zt:!0}}}),{state:i,now:s}=l;if(Zh(i,e._e,s)!==Pt)return[];if(!t)return n?ip("Another account runs the shared store."):op(rt,"Call JobBroker.install() as the account that should run its jobs.");
let o=Nf().map(({id:e})=>e),a=Sa(i.wake);if(Ph(i.wake,s).length>0||a.some(e=>!o.includes(e)))return op("A trigger is overdue or was deleted, and could not be replaced.",xp);let{lateAt:u=0,
standing:h}=i.wake;return!h&&u>s-Mr?sp("A trigger was overdue in the last day and has been replaced. Jobs may have started late.","Call JobBroker.install() from a menu or the editor. Its trigger does not depend on any that a worker makes."):r.every(e=>a.includes(e))?ip(`${yr(a.length,
wt)} in place, none overdue.`):sp("A trigger was overdue or had been deleted. It has been replaced.","Leave JobBroker's triggers in place. If this recurs, look on the Executions page for a used-up daily quota.")}},
Op=[Ep,Mp,Cp,Rp,...vp,...jp,...cp],Fp=({store:e,state:t})=>{let r=fs(t),n=new Map,l=t=>(n.has(t)||n.set(t,nc(e,t)),n.get(t));return{current(e){var t,n,i,s,o;let a=Ql(e)?r.get(e.seq):Pt,
u=a&&l(a),h=null==u?Pt:u.results.find(({seq:t})=>t===e.seq);if(!a||u&&!h&&!(null==(t=u.inFlight)?Pt:t.includes(e.seq)))return{job:e,state:ri(e)};let f={...e.checkpoint,progress:null!=(n=null==h?Pt:h.progress)?n:e.checkpoint.progress},
d=null!=(o=null!=(s=e.startedAt)?s:null==(i=null==h?Pt:h.ran)?Pt:i.from)?o:a.claimedAt;return{job:{...e,checkpoint:f,startedAt:d},state:K}},running(){return t.leases.flatMap(e=>ps(e,
l(e)))}}},Up=({et:e},t)=>{var r;let n=[Ti.pending,Ti.batches,Ti.history,Ti.failed,Ti.kept],l=e.vt(H,t,n).filter(e=>e.kind!==P);return null!=(r=l.find(Ql))?r:l.pop()},Wp=(e,t)=>{let r=Up(e,
t);if((null==r?Pt:r.kind)!==W)return r?Cu(e,r):null;let{job:n,state:l}=Fp(e).current(r);return{...Cu(e,n,l),steps:Mu(e,n)}},Bp=e=>0===e.state.schedules?[]:[...e.et.scan(Ti.schedules)].sort((e,
t)=>{var r,n;return(null!=(r=e.nextAt)?r:0)-(null!=(n=t.nextAt)?n:0)}).map(t=>Ru(e,t)),Ip=$t,Lp=(t,n,l)=>{var i;let{Ge:s,ti:o}=t,a=null!=(i=o.get(n))?i:n;if(typeof a===r&&(e=>{let{
name:t}=e;return["run","onSuccess","onFailure",qe].includes(t)?!/^(async\s+)?function[\s*]+\w/.test(Function.prototype.toString.call(e)):""===t||"anonymous"===t||t.startsWith("bound ")})(a))throw new hr(Ip,
`${l} is anonymous, so a later execution could not find it. Declare it at the top level with a name, or give it one with JobBroker.define().`);let u=typeof a===r?a.name:a;if(typeof u===e&&(s.has(u.trim())||vl(u.trim())))return u.trim();
throw $r(l,"a function that your script declares or defines, or its name",u,{code:Ip})},Jp=(e,t,r)=>{var n;let l=t=>Lp(e,t,r);if(pr(t)!==D||e.ti.has(t))return{run:l(t)};if(!("run"in t))throw $r(r,
"a function, a name or { run }",t,{code:Ip,hint:" The function comes before the data."});let i=tl(t,"a step",{run:l,name:Kn,delay:parseDuration});return{...i,run:null!=(n=i.run)?n:l(Pt)}},
_p=(t,r,n,l=[])=>{if(typeof r!==e)throw $r(n,"the name of a queue",r);let i=[...t._e.queues.keys(),...l],s=Qn(r,i);if(s)return s;let o=br(r,i)||` There are ${i.join(d)}.`;throw new hr("UNKNOWN_QUEUE",
`The queue ${vr(r)} is not declared.${o} Declare queues at the top level of the script with JobBroker.configure({ queues }).`)},Pp=(e,t)=>{if(wr(e))throw $r(t,"a duration",e,{hint:' For a Date, use "runAt".'});
let r=parseDuration(e,t);if(typeof e!==s||Ft(r-Date.now())>365*Mr)return r;throw $r(t,"a duration",e,{hint:' For a timestamp, use "runAt".'})},Gp=e=>(t,r)=>{let n=parseDuration(t,r);
if(n>=e)return n;let l=typeof t===s?" A bare number is milliseconds.":"";throw $r(r,`at least ${Wr(e)}`,t,{hint:l})},zp={retries:Hn(0,1e6),backoff(e,t){var r,n;if(pr(e)!==D)return parseDuration(e,
t);let l=tl(e,"backoff",{initial:Br,max:Br});if((null!=(r=l.initial)?r:0)<=(null!=(n=l.max)?n:1/0))return l;throw $r('The option "max" of backoff','at least "initial"',e.max)}},Zp=e=>({
queue(t,r){return _p(e,t,r)},priority:Hn(-1e9,ir),group:Kn,expiresAfter:Br,...zp,timeout:Br,idempotent:Xn}),Xp=e=>{let t=(t,r)=>((e,t,r)=>{var n,l;let i=Lp(e,t,r),s=Zp(e),o=Ut(null!=(l=null==(n=e.Ge.get(i))?Pt:n.defaults)?l:{
}).filter(([e])=>e in s);if(0===o.length)return i;let{queue:a=nr,...u}=tl(It(o),"define",s);return{steps:[{run:i}],queue:a,policy:u}})(e,t,r),r={...Zp(e),onSuccess:t,onFailure:t},n={
id:Kn,delay:Pp,runAt(t,r){return parseInstant(t,r,()=>da(e))}},l={unique(e,t){return typeof e===S?e:Kn(e,t)},uniqueFor:Br};return{run:r,rows:{...r,...n,onComplete:t},scheduledRows:{
...r,onComplete:t},job:{...r,...n,...l,replace:Xn},batch:{...r,...n,...l,onComplete:t}}},Hp=e=>new hr(i,e),Kp=(e,t,r,n,l)=>{var i;let s=((e,t)=>{if(!_t(t))return[Jp(e,t,"The function to run")];
if(0===t.length||t.length>50)throw $r("A chain","1 to 50 steps",t,{code:Ip});return Array.from(t,(t,r)=>Jp(e,t,`Step ${r+1} of the chain`))})(e,n),o=Xp(e)[r],a=e.Ge.get(s[0].run),u=el(l,
`The options of ${t}`),h=u.some(([e])=>"delay"===e||"runAt"===e),f=Ut(null!=(i=null==a?Pt:a.defaults)?i:{}).filter(([e])=>e in o&&!(h&&("delay"===e||"runAt"===e)));return{steps:s,options:tl(It([...f,
...u]),t,o),validate:null==a?Pt:a.validate}},Yp=(e,t,r=nr)=>{var n;let{priority:l,expiresAfter:i,retries:s,backoff:o,timeout:a,idempotent:u}=t,{group:h,onSuccess:f,onFailure:d}=t;return{
steps:e,queue:null!=(n=t.queue)?n:r,policy:{priority:l,expiresAfter:i,retries:s,backoff:o,timeout:a,idempotent:u,group:h,onSuccess:f,onFailure:d}}},Qp=(e,t,r,n)=>{let l,i=ua(e);if(!n)return{
data:al(t,r,i)};try{l=al(t,r,i)}catch{}try{let e=al(n(t),r,i);return{data:e,input:hl(l)===hl(e)?Pt:l}}catch(e){if(r===kt||!fr(e,N))throw e;throw new hr(N,`${r}: ${e.message}`)}},Vp=(e,
{delay:t,runAt:r})=>{var n,l;if(t!==Pt&&r!==Pt)throw Hp('The options "delay" and "runAt" both say when to run. Give one of them.');let i=Date.now();return{createdAt:i,runAt:(null!=r?r:i+(null!=t?t:0))+(null!=(l=null==(n=e[0])?Pt:n.delay)?l:0)}},
ew=({id:e,unique:t,uniqueFor:r},n)=>{if(r!==Pt&&e===Pt&&!t)throw Hp('The option "uniqueFor" needs an "id" or "unique" to keep taken.');return t?{id:e,uniqueFor:r,unique:!0===t?`=${Cl(hl(n()))}`:`:${t}`}:{
id:e,uniqueFor:r}},tw=(e,t,n,l,i)=>{let{steps:s,options:o,validate:a}=Kp(e,"enqueue",W,t,l);if(l===Pt&&typeof t===r&&0===t.length&&(e=>{let t=pr(e)===D?Wt(e):[];if(0!==t.length&&t.every(e=>["delay",
"runAt","retries","queue"].includes(e)))throw Hp("The options come third, after the data: enqueue(fn, null, options).")})(n),o.replace&&o.id===Pt)throw Hp('The option "replace" needs an "id" that says which job to replace.');
let u=Qp(e,n,kt,a);return{...u,...ew(o,()=>({steps:s,data:u.data})),spec:Yp(s,o,i),...Vp(s,o),replace:o.replace}},rw=(e,t,r,n,l)=>{if(!_t(r)||r.length>25e4){let e="an array of at most 250000",
n=_t(t)&&!_t(r)&&r!==Pt;throw $r("The items",e,r,{code:q,hint:n?" The function comes before the items.":""})}let{steps:i,options:s,validate:o}=Kp(e,"enqueueMany",_,t,n),a=r.length>2e4&&!e._e.overflow&&(e=>{
let[t,r]=[0,0];return n=>{if(t+=hh(n),r+=n.length,t<=Go)return;let l=new Zo(t*e/r,Go,!1);throw new hr(ge,`${l.message} Nothing was stored. To mend it, ${ch}`)}})(r.length),u=[];for(let t of r)u.push(Qp(e,
t,`items[${u.length}]`,o)),a&&u.length%5e3==0&&a(u.slice(-5e3).map(e=>e.data));return{...ew(s,()=>({steps:i,items:u.map(e=>e.data)})),...Vp(i,s),items:u,spec:Yp(i,s,l),onComplete:s.onComplete}},
nw=(e,t,r,n)=>{let l=r===je?"rows":"scheduledRows",{steps:i,options:s}=Kp(e,r,l,t,n),{id:o,onComplete:a}=s;return{...Vp(i,s),id:o,items:[],spec:Yp(i,s),onComplete:a}},lw=["* * *"],
iw=kn.map((e,t)=>t+1),sw=`(?:${kn.map(e=>e.slice(0,3).toLowerCase()).join("|")})[a-z]*\\.?`,ow=new RegExp(`^(${sw})[ -]?(\\d.*|\\bl.*)$`),aw=new RegExp(`^(.*?)[ -]?(?:of |in )?(${sw}\\D*)$`),
uw=e=>Ar(typeof e===s?String(e):e).replace(/\b(on|the|every|each|from) /g,"").replace(/ ?[-\u2013\u2014] ?| (to|through|thru|until) /g,"-").replace(/\b(work(ing)?|business|week)[ -]?day/g,
"weekday"),hw=e=>new RegExp(sw).test(e),fw=(e,t,r,n)=>{let l=t-e+1+(t<e?n:0);return Array.from({length:l},(t,l)=>(e-r+l)%n+r)},dw=(e,t,r,n)=>Dr(e).flatMap(e=>e.split(/ ?\/ ?| /)).flatMap(e=>{
var l;let[,i=e,s=i]=null!=(l=/^([^-]+)-([^-]+)$/.exec(e))?l:[];return fw(t(i),t(s),r,n)}),cw=(e,t)=>Sr(e).flatMap(e=>{let r=kr(t,'a day of the month: from 1 to 31, "last", or such as "first Monday" or "last weekday"',
e),n=uw(e).replace(/ (of|in) (month|quarter)$/,"").replace(/^(month |quarter )?end$|\bl$|\bfinal\b/,"last").replace(/^(start|beginning)$/,"first").replace(/(^|, ?|and )days? (?=\d)/g,
"$1").replace(/(st|nd|rd|th)-?(?=mon|tue|wed|thu|fri|sat|sun|weekday)/g,"$1 ").replace(/(st|nd|rd|th)-?day/,"$1 day");if(/(^|\D)([a-z]|\d(nd|rd|th))[ -]last/.test(n.replace(/\d\d\w\w-|and |or /g,
",")))throw r(" Only the very last can be counted from the end.");let l=o;return Dr(n).reverse().flatMap(e=>{var t;let[,n="",i,s]=null!=(t=/^([^ -]+)(?:-([^ -]+))?(?: (\S+))?$/.exec(e))?t:[],
[a,u]=[n,null!=i?i:n].map(e=>"last"===e?31:jn(e));if(!a||!u)throw r();let h=e.startsWith("last")&&!i;if(l=null!=s?s:h||a<=5&&!/^\d+$/.test(n)?l:o,l===o)return h?"L":fw(a,u,1,31).map(String);
if("weekday"===l&&!i){if(h||1===a)return h?"LW":"1W";throw r(" Of the weekdays, only the first and the last can be named.")}let f=Tn(l,$n);if(f<0||i||/^\d+$/.test(n)||a>5&&!h)throw r();
return h?`${f}L`:`${f}#${a}`})}),pw=(e,t,r)=>{let n=(e,t)=>new Date(Date.UTC(t,e,0)).getUTCDate(),l=Et(...t.map(e=>n(e,2e3))),i=Nr(e.map(Number).filter(Boolean)),s=Et(0,...i);if(s>l)throw $r(r,
"a day that exists",s,{hint:` It can never fire: ${kn[t[0]-1]} has no day ${s}.`});let o=qr(e.filter(e=>/^\d[#L]/.test(e))).sort(),a=qr([...i.map(e=>e===l?"L":e),...["L","1W","LW"].filter(t=>e.includes(t))]),
u=a.includes("L")?[]:t.filter(e=>n(e,2001)<s),h=12===t.length?b:t.join();return[a.length>0&&`${a.join()} ${h} *`,o.length>0&&`* ${h} ${o.join()}`,u.length>0&&`L ${u.join()} *`].flatMap(e=>e||[])},
ww={plan:"rule",repeat:"rule",time:"time of day, or one list of them",begin:"beginning",end:"end",times:"number of runs",zone:"time zone",missed:"policy for missed firings"},mw=e=>new hr(A,
e),yw=(e,t,r)=>{var n,l,i,s;let o={...e,...r,calls:{...e.calls}};for(let a of Wt(r)){if("except"===a)o.except=(null!=(n=e.except)?n:[]).concat(null!=(l=r.except)?l:[]);else if(a in e&&gw(e[a])!==gw(r[a])){
let n=[null==(i=e.plan)?Pt:i.kind,null==(s=r.plan)?Pt:s.kind],l=n.includes(Ce)&&n.includes(At)?" For weeks, give every() the days as its second argument. For minutes or hours, use cron().":"";
throw mw(`${t} contradicts ${e.calls[a]}: a schedule has one ${ww[a]}.${l}`)}o.calls[a]=t}for(let[e,t,r]of $w(o))if(r)throw vw(o,e,t,r);return o},gw=e=>Lt(e,(e,t)=>"asMinutes"===e?Pt:t),
vw=({calls:e},t,r,n)=>{let l=e[t]===e[r]?`${e[t]} contradicts itself`:`${e[t]} contradicts ${e[r]}`;return mw(`${l}: ${n}.`)},bw="the end is before the beginning, so it can never fire",
$w=e=>{let{plan:t,time:r,begin:n,end:l,times:i=1}=e,s=t&&[Tt,Re,Oe].includes(t.kind);return[["time","plan",t&&r&&kw(t,r,e.repeat)],["times","plan",s&&i>1&&St],["time","plan",s&&r&&r.length>1&&St],
["begin","plan",(null==t?Pt:t.kind)===Oe&&n&&"that rule fires when it is started"],["end","begin",n&&l&&Aw(l,n)&&bw]]},kw=(e,t,r)=>{if("hourly"===e.kind)return!t.every(e=>Cn(e)<Er)&&'an hourly rule takes only minutes past the hour, such as ":15"';
if(e.kind===Ce&&!r){let t=e.period/Mr;return"an interval has no time of day. "+(Number.isInteger(t)?`Write every("${yr(t,o)}") in its place`:"Give its first firing with begin()")}return(e.kind===Tt?[o,
"date"].includes(e.moment.kind):[At,Ce].includes(e.kind))?t.some(({kind:e})=>e===T)&&"that time has no hour from 0 to 23":"that rule already says the time"},Aw=(e,t)=>Dt in e&&Dt in t&&e.wall+(e.kind===o?Mr-1:0)<t.wall,
Tw=Date.UTC(2001,0,1),Sw=(e,t)=>{var r;let{plan:n,time:l}=e;if(!n)throw mw("The schedule has no rule: add one such as daily(), cron(), interval() or once().");return"hourly"===n.kind?qw(lw,
null!=(r=null==l?Pt:l.map(Cn))?r:[0],!0):n.kind===Tt?{kind:Re,at:jw(n.moment,e,t)}:n.kind===At?Dw(n,e,t):n.kind===Ce&&l?Dw({},e,t):n},Dw=({days:e,date:t},{time:r,repeat:n,begin:l,calls:i},
s)=>{var a,u;let h=n&&l?Ew(l,s):Tw,f=t?xw(t,i.plan,s).day:h,d=null!=(a=null==r?Pt:r.map(e=>Nw(e,s)))?a:[h-wn(h)],c=qw(null!=e?e:((e,t)=>{let r=new Date(e);if(t===o)return lw;if("week"===t)return[`* * ${r.getUTCDay()}`];
let n=t===y?iw:[r.getUTCMonth()+1];return pw([String(r.getUTCDate())],n,"The day")})(f,null!=(u=null==n?Pt:n.unit)?u:m),d,!1);return n&&n.count>1?{...c,repeat:n}:c},qw=(e,t,r)=>{let n=Nr(t);
if(n.some((e,t)=>{var r;return e-(null!=(r=n[t-1])?r:-xr)<xr}))throw mw("Times of day must be a minute or more apart. For closer ones, use cron().");let l=((e,t,r)=>{var n;let l=new Map;
for(let e of t){let t=new Date(e),r=t.getUTCSeconds(),i=`${r>0?`${r} `:""}${t.getUTCMinutes()}`;l.set(i,[...null!=(n=l.get(i))?n:[],t.getUTCHours()])}return[...l].flatMap(([t,n])=>e.map(e=>`${t} ${r?b:n.join()} ${e}`))})(e,
n,r);if(l.length>100)throw mw("The rule has too many dates and times: split it into several schedules.");return{kind:Me,patterns:l}},Nw=(e,t,r)=>"cell"===e.kind?((e,t)=>{let r=Ot(e/jr)*jr,
n=t.map(e=>({zone:e,time:fn(r,e)-yn})).filter(({time:e})=>e>=0&&e<Mr&&e%xr===0),[l]=n;if(l&&n.every(({time:e})=>e===l.time))return l.time;let i=n.map(({zone:e,time:t})=>`${new Date(t).toISOString().slice(11,
16)} if the sheet is in ${e}`);throw new hr(A,l?`The time cell is ambiguous: it shows ${i.join(", but ")}. Read it as text with getDisplayValues().`:`The time cell is not a time of day in whole minutes in ${t.join(" or ")}. ${gn}`)})(e.at,
null!=r?r:t.sheet()):e.time,jw=(e,t,r)=>{var n;let[l]=null!=(n=t.time)?n:[];if(!l)return zn(e,()=>r.schedule);let i=xw(e,t.calls.plan,r);return pn(i.day+Nw(l,r,i.zones),r.schedule)},
xw=(e,t,r)=>{if(Dt in e)return{day:e.wall};let n=bn(e.at,r.sheet());if(n)return n;let l=fn(e.at,r.schedule);if(e.at%(15*xr)!=0)return{day:wn(l)};throw mw(`The Date in ${t} is ambiguous as a day: it is ${mn(l)} in ${r.schedule}, not midnight. ${gn}`)},
Ew=(e,t)=>{let{first:r,last:n}=Mw(e,t),l=Dt in e?e.wall:fn(r,t.schedule);return r<n?wn(l):Ct(l/jr)*jr},Mw=(e,t)=>{let r="date"===e.kind?bn(e.at,t.sheet()):Pt,n=e.kind===o?e.wall:null==r?Pt:r.day;
if(n!==Pt)return{first:pn(n,t.schedule),last:pn(n+Mr,t.schedule)-1};let l=zn(e,()=>t.schedule);return{first:l,last:l}},Cw=[[0,60],[0,60],[0,24],[1,31],[1,12],[0,7]],Rw=/(^|[,+-])(\d+)/g,
Ow=e=>`cron("${mr(e.join(t).toUpperCase(),80)}")`;function parseCron(e,r){let n=kr(r,'a cron expression such as "30 8 * * MON-FRI"',e),l=Ar(e);if(/[^*] \/\d/.test(l))throw n(` A "*" may be missing before the "/": write ${Ow([l.replace(/ \//g,
" */")])}, or take out the space.`);let i=l.replace(/ ?([,/#-]) ?/g,"$1");if(!i||i.includes(":"))throw n();let s,o=/^@[a-z]+$/.test(i)?i:Ww(i.split(t),n);try{s=Ea(o).pattern}catch(e){
let t=mr(dr(e).replace(/^CronPattern: /,""),160);throw n(` ${t.charAt(0).toUpperCase()}${t.slice(1).replace(/\.?$/,".")}`)}if(null===Ma([Ea(s)],0))throw n(" It can never fire: none of its months has such a day.");
return s}var Fw,Uw,Ww=(e,r)=>{if(e.length<5||e.length>7)throw r(` It needs 5 fields, or 6 with seconds first, and has ${e.length}.`);let[n]=e.slice(6);if(n&&n!==b)throw r(' A year must be "*": give the dates in between().');
let l=e.slice(0,6),[i="",s="",o=""]=l.slice(-3),a=l.slice(0,-3);if([...a,s].some(e=>e.includes("?")))throw r(' "?" belongs in a day field. With 6 fields, seconds come first and no year last.'+(6===e.length&&o===b?` Write ${Ow(e.slice(0,
5))}.`:""));let u=[...a,i,Bw(s,kn,r)],h=Bw(o,$n,r),f=e=>Ow([...u,e]);return("?"===i||n)&&Iw(h,f,r),Lw(i,h,f,r),[...u,h].map((e,t)=>Jw(e,t+Cw.length-l.length)).join(t).toUpperCase()},
Bw=(e,t,r)=>e.replace(/[a-z]{2,}/g,e=>{let n=t===$n&&4===e.length&&e.endsWith("l");if(Tn(n?e.slice(0,3):e,t)<0){let n=Tn(e,$n)<0?Dn(e,t):"";throw r(` "${mr(e,20)}" is no name for that field.${n}`)}return n?e:e.slice(0,
3)}),Iw=(e,t,r)=>{if(/(^|[,+-])0*[089](?!\d)|^1-7$/.test(e))return;let n=t=>e.replace(Rw,(e,r,n)=>{return r+(l=Number(n)+t,$n[l%7].slice(0,3).toUpperCase());var l});if(n(0)!==e)throw r(` Dialects number the days differently. Write ${t(n(6))} if Sunday is 1, as in Quartz, or ${t(n(0))} if Monday is 1.`)},
Lw=(e,t,r,n)=>{if(!/^[*?]$/.test(e)&&!/^([*?]$|\+)/.test(t)&&([e,t].some(e=>e.startsWith("*/"))||e.includes("-")&&/[#l]/.test(t)))throw n(` It would fire on the days that match either day field. For those that match both, write ${r(`+${t.replace("*/7",
"sun")}`)}. For either, start a schedule for each.`)},Jw=(e,t)=>{let[r,n]=Cw[t],l=7===n,i=e=>/^\d+$/.test(e)?Number(e):Tn(e,l?$n:kn)+r;return e.replace(/[^,+]+/g,e=>{var t;let[,s="",
o="",a=""]=null!=(t=/^(\w+)-(\w+)(\/[1-9]\d*)?$/.exec(e))?t:[],[u,h]=[i(s),i(o)],f=r+n;if(u<=h||h<r||"sun"===o)return e;if(u>=f)return l&&7===u?`0-${h}${a}`:e;let d=Number(a.slice(1))||1,
c=u+Ct((f-u)/d)*d-n;return`${u}-${f-1}${a}${c<=h?`,${c}-${h}${a}`:""}`})},_w="(?:(?:milli)?sec(?:ond)?|fortnight|min(?:ute)?|h(?:ou)?r|day|w(?:ee)?k|month|quarter|y(?:ea)?r)",Pw=new RegExp(`^${_w}s?$`),
Gw=new RegExp(`^([a-z]+|\\d+[a-z]{2})[ -](${_w})s?$`),zw="one two three four five six seven eight nine ten eleven twelve".split(t),Zw=[[/^(once )?an? /,""],[/^daily$/,o],[/^annual(ly)?$/,
m],[/(hour|week|night|month|quarter|year)ly$/,"$1"],[/^fortnight$/,"2 weeks"],[/^half[ -](an )?hour$/,"30 minutes"],[/^half[ -](a )?year$|^semi-?annual(ly)?$/,"6 months"],[/^quarter[ -](of an )?hour$/,
"15 minutes"],[/^year[ -]end$|^(end|last day) of year$/,"december 31"],[/^p(\d+)m$/,"$1 months"],[/^p(\d+)y$/,"$1 years"],[/^alternate /,"other "],[/^(\d+)-(?=[a-z]+$)/,"$1 "]],Xw=(e,
t)=>t.startsWith("fortnight")?2*e+" weeks":`${e} ${t.replace(/s?$/,"s")}`,Hw=e=>typeof e===s||/^(0|[1-9]\d*)$/.test(Ar(e)),Kw=(e,t)=>{var r,n;let[l,i]=Hw(e)?[Ar(t),e]:[Ar(e),t];if(Hw(i)&&Pw.test(l)&&(i===e||l.endsWith("s")))return{
period:Xw(Number(i),l),detail:Pt};let[,s,o]=null!=(r=/^(.*(?:week|fortnight|month|quarter|year)\w*) on (.+)$/.exec(Ar(e)))?r:[];if(o&&t===Pt)return Kw(s,o);let a=Zw.reduce((e,[t,r])=>e.replace(t,
r),uw(e)),[,u="",h=""]=null!=(n=Gw.exec(a))?n:[],f="other"===u?2:"quarter"!==h&&jn(u),d=zw.indexOf(u)+1||1!==f&&f;return{period:d?Xw(d,h):a,detail:t}},Yw=[Re,"skip",Te],Qw=(e,t)=>({
time:En(t,`The time in ${e}`)}),Vw=(e,t)=>t===Pt?{}:Qw(e,t),em=e=>({plan:{kind:At,days:e}}),tm=(e,t)=>({...em(lw),...Vw(e,t)}),rm=(e,t)=>em(((e,t)=>{let r=Sr(e).flatMap(e=>{let r=uw(e).replace(/weekdays?/,
"mon-fri").replace(/weekends?/,"sat-sun");return!r||/[a-z]/.test(r)&&/\d[ -]|[^,] \d|-\d/.test(r.replace(/ and /g,","))?qn(e,t)%7:dw(r,e=>qn(e,t),0,7)});return[`* * ${Nr(r).join()}`]})(t,
`The day in ${e}`)),nm=(e,t)=>({...rm(e,"1-5"),...Vw(e,t)}),lm=(e,t)=>({...rm(e,"6-7"),...Vw(e,t)}),im=(e,t)=>em(((e,t)=>pw(cw(e,t),iw,t))(t,`The day in ${e}`)),sm=(e,t=1)=>em(((e,
t)=>{let r=cw(e,t),n=r.filter(e=>e.includes("L")),l=r.filter(e=>!n.includes(e));return[...pw(l,[1,4,7,10],t),...pw(n,[3,6,9,12],t)]})(t,`The day in ${e}`)),om=(e,t)=>wr(t)||/[1-9]\d{3}/.test(Ar(t))?{
plan:{kind:At,date:Pn(t,`The date in ${e}`)}}:em(((e,t)=>{let r=Sr(e).flatMap(e=>{let r=Dr(uw(e).replace(/ of year$/,""));return(r.every(e=>hw(e)&&/[\d ]/.test(e))?r:[r.join(d)]).flatMap(r=>{
var n;let[,l,i]=null!=(n=ow.exec(r))?n:[],[,s=i,o=l]=!l&&aw.exec(r)||[];if(!o)return`1 ${Nn(e,t)} *`;let a=dw(o,e=>Nn(e,t),1,12);return pw(cw(s||1,t),Nr(a),t)})});return qr(r).sort()})(t,
`The day in ${e}`)),am=(e,t)=>{let r=Tr(t,0,1/0);if(r&&r>59)throw $r(`The minute in ${e}`,"from 0 to 59",t);let n=r===Pt?t:`:${String(r).padStart(2,"0")}`;return{plan:{kind:"hourly"},
...Vw(e,n)}},um=(e,t)=>Gp(jr)(t,`The period in ${e}`),hm=(e,t,r)=>({plan:{kind:Tt,moment:_n(t,`The date in ${e}`)},...Vw(e,r)}),fm={hour:am,day:tm,weekday:nm,weekend:lm,week(e,t="Monday"){
return rm(e,t)},month(e,t=1){return im(e,t)},quarter:sm,year(e,t=1){return om(e,t)}},dm=(e,t,r)=>{if(!Tr(t.count,1,1e3))throw $r(`The count in ${e}`,"a whole number from 1 to 1000",
t.count);return r===Pt?{plan:{kind:At},repeat:t}:{...fm[t.unit](e,r),repeat:t}},cm=e=>(t,r,n)=>{var l;let[,i,s]=null!=(l=/^(.+?),? (?:at|@) (.+)$/.exec(Ar(r)))?l:[];if(!i)return e(t,
r,n);let o=e(t,i,n);if(o.time)throw $r(`The second argument of ${t}`,qt,n);return{...o,...Qw(t,s)}},pm=(e,t)=>({begin:_n(t,`The beginning in ${e}`)}),wm=(e,t)=>({end:_n(t,`The end in ${e}`)}),
mm={cron:[1,(e,t)=>({plan:{kind:Me,patterns:[parseCron(t,`The rule in ${e}`)]}})],interval:[1,(e,t)=>({plan:{kind:Ce,period:um(e,t)}})],every:[2,cm((e,t,r)=>{var n;let{period:l,detail:i}=Kw(t,
r),a=l.replace(/s$/,""),f=Wt(fm);if(f.includes(a))return fm[a](e,i);if(a===h||a===u){if(i===Pt)return{plan:{kind:Me,patterns:[a===h?"* * * * * *":"* * * * *"]}};throw $r(`The second argument of ${e}`,
qt,i,{hint:Tr(i,1,1/0)?` A count goes with the plural, "${a}s".`:""})}let c=((e,t)=>{let[r="",n="",l]=t.split(/[ ,&/;-]+/);if(Tn(r,$n)>=0)return rm(e,t);if("other"===r&&("weekend"===n||Tn(n,
$n)>=0))return dm(e,{count:2,unit:"week"},t.slice(r.length));if(hw(t))return om(e,t);if(/ (of|in) quarter$|^quarter end$/.test(t))return sm(e,t);let i=/^\d+\.?$/.test(r)?Pt:jn(r);if(i&&i>1&&!l&&Tn(n,
$n)>=0)throw $r(`The unit in ${e}`,"unambiguous",t,{hint:` Write monthly("${t}") or every("${i} weeks", "${n}"), and any time in at().`});return i||"last"===r||/ of month$|^month end$/.test(t)?im(e,
t):Pt})(e,l);if(c)return{...c,...Vw(e,i)};if(/^([\d.-]|pt?\d)/.test(l))return((e,t,r)=>{var n;let l=Ar(t),[,i,s]=null!=(n=/^([\d.]+) ?(mo|month|quarter|y|yr|year)s?$/.exec(l))?n:[];
if(s){let t=Number(i)*("quarter"===s?3:1);return dm(e,{count:t,unit:s.startsWith("y")?m:y},r)}let a=um(e,t),u=a/Mr,h=l.includes("w")&&u%7==0?{count:u/7,unit:"week"}:{count:u,unit:o},
f={kind:Ce,period:a};if(Number.isInteger(u))return r===Pt?{plan:f,repeat:h}:dm(e,h,r);if(r===Pt)return{plan:f};throw $r(`The second argument of ${e}`,qt,r,{hint:" Give the first firing with begin()."})})(e,
typeof t===s&&r===i?t:l,i);let p=[h,u,...f],[,w]=null!=(n=/^(?:bi|semi|twice)\W?(?:a )?(week|month)/.exec(a))?n:[];throw $r(`The unit in ${e}`,`${p.join(d)}, a day or such as "2 weeks"`,
t,{hint:w?` For twice a ${w}, give ${w}ly() two days. For every second one, write every("2 ${w}s").`:Sn(a,[...p,...$n])})})],hourly:[1,am],daily:[1,tm],weekdays:[1,nm],weekend:[1,lm],
weekly:[1,cm(rm)],monthly:[1,cm(im)],quarterly:[1,cm(sm)],yearly:[1,cm(om)],at:[1,Qw],once:[2,hm],date:[1,hm],timestamp:[1,(e,t)=>{var r;return hm(e,null!=(r=Tr(t,0,1/0))?r:t)}],instant:[0,
()=>({plan:{kind:Oe}})],begin:[1,pm],end:[1,wm],between:[1,(e,t)=>{if(!_t(t)||2!==t.length)throw $r(`The range in ${e}`,"an array of two dates, [from, to]",t);if(/^\d\d?(:\d\d)? ?([ap]m)?$/.test(Ar(t[0])))throw $r(`The range in ${e}`,
"two dates",t[0],{hint:" Hours of the day go in cron()."});return{...pm(e,t[0]),...wm(e,t[1])}}],except:[1,(t,r)=>{let n=_t(r)?r.flat(2):[r];if(r===Pt||null===r)throw $r(`The dates in ${t}`,
"a date or an array of dates",r);return{except:n.filter(t=>typeof t===e?t.trim():null!==t&&t!==Pt).map(e=>((e,t)=>{let r=Ar(e),n=r=>$r(t,"a date",e,{hint:r});if(/^weekends?$/.test(r)||Tn(r,
$n)>=0)throw n(" To leave out a day of the week, name the other days in weekly() or cron().");if(/\d{4}.*\b20\d\d\b/.test(r))throw n(" Give each day as an entry of its own.");return Pn(e,
t)})(e,`Each date in ${t}`))}}],times:[1,(e,t)=>{let r=Tr(t,1,Number.MAX_SAFE_INTEGER);if(!r)throw $r(`The count in ${e}`,"a whole number, 1 or more",t);return{times:r}}],timeZone:[1,
(e,t)=>({zone:parseZone(t,`The zone in ${e}`)})],missed:[1,(e,t)=>{let r=Yw.find(e=>e===Ar(t));if(r)return{missed:r};throw $r(`The policy in ${e}`,'"once", "skip" or "all"',t,{hint:br(Ar(t),
Yw)})}]},ym={between:"Write between([from, to]).",at:"Write at('9:30'), or several times in an array.",except:"Several dates go in an array.",interval:"Write interval('5 minutes').",
cron:"A zone goes in timeZone().",begin:"Write begin('2027-03-04 09:00').",end:"Write end('2027-03-04 09:00')."},gm=(e,t)=>{var r;let[n,l]=mm[e];if(t.slice(n).some(e=>e!==Pt)){let l=null!=(r=ym[e])?r:"A time goes in at(), and several days or times in an array.";
throw mw(`${e}() takes ${yr(n,"argument")}, but got ${t.length}. ${l}`)}try{return l(`${e}()`,t[0],t[1])}catch(r){if(!fr(r,i))throw r;throw mw(r.message+vm(e,t[0]))}},vm=(t,r)=>{if(typeof r!==e)return"";
if(!("monthly"===t&&hw(r.toLowerCase())||[Ce,Me,"weekly"].includes(t)))return"";try{return mm.every[1]("every()",r),` Write every(${vr(r)}).`}catch{return""}},bm=Er,$m=(e,t)=>Lf(e,
te,r=>(r.state.configured=e._e.isConfigured||Pt,t(r))),km=(e,t,r,n)=>{let l=tw(e,t,r,n);return $m(e,t=>bc(t,l,{caller:e.Vn}).id)},Am=(e,t,r,n)=>{let l=rw(e,t,r,n);return $m(e,e=>$c(e,
l).id)},Tm=(e,t,r,n,l)=>{let i=Kn(t,"The id of a schedule",q),s=((e,t,r,n)=>{let{steps:l,options:i,validate:s}=Kp(e,P,"run",t,n);return{...Qp(e,r,kt,s),spec:Yp(l,i)}})(e,r,n,l);return(e=>{
let t,r={calls:{}},n=()=>((e,t)=>{var r,n,l,i,s;let o=null!=(r=e.zone)?r:t(),a={schedule:o,sheet(){return qr([t(),o])}},u={...Sw(e,a),zone:o,missed:null!=(n=e.missed)?n:Re};if(e.begin&&(u.begin=Mw(e.begin,
a).first),e.end&&(u.end=Mw(e.end,a).last),e.times&&(u.times=e.times),(null==(l=e.except)?Pt:l.length)&&(u.except=((e,t)=>{let r=Nr(e.map(e=>xw(e,"except()",t).day/Mr));if(r.length<=1e3)return r;
throw mw(`except() takes up to 1000 dates, but got ${r.length}.`)})(e.except,a)),(null!=(i=u.end)?i:1/0)<(null!=(s=u.begin)?s:-1/0))throw vw(e,"end","begin",bw);let h=u.kind===Re?u.at:u.begin;
if(h!==Pt&&null===Wa(u,h-1,h))throw mw(`The rule "${Ja(u)}" can never fire: no firing lies within its bounds.`);return u})(r,()=>null!=t?t:t=e.scriptZone((({zone:e,plan:t,time:r,begin:n,
end:l,except:i})=>{var s;let o=[n,l,(null==t?Pt:t.kind)===Tt?t.moment:Pt],a=![Ce,Oe,Re,Tt].includes(null!=(s=null==t?Pt:t.kind)?s:Oe);return!e&&(a||Boolean(null!=r?r:i)||o.some(e=>e&&Dt in e))})(r))),
l={};for(let e of Wt(mm))l[e]=(...t)=>{let n=gm(e,t);return r=yw(r,`${e}(${t.map(vr).join(d)})`,n),i};let i={...l,start(...t){if(0===t.length)return e.start(n());throw mw("start() takes no argument. The first date goes in begin().")},
preview(t=5){let r=Tr(t,0,1e3);if(r===Pt)throw $r("The count in preview()","a whole number up to 1000",t,{code:A});return((e,t,r)=>{var n;let l=[],i=La(e,t);for(;null!==i&&l.length<Mt(r,
null!=(n=e.times)?n:r);)l.push(i),i=Wa(e,i,t);return l})(n(),e.now(),r).map(t=>e.toDate(t))}};return i})({scriptZone(t){var r;return t?da(e):null!=(r=fa(e))?r:"UTC"},now(){return Date.now()},
toDate(t){return new e.ze.Date(t)},start(t){let r=(({_e:e},t)=>{var r;let n=((e,t)=>{var r,n;if(e.kind===Me){let r=e.patterns.find(Oa);return r?(e=>{let t=t=>{let r=e[t+1]-e[t];return r<xr?r:0},
r=0,n=0;for(let l=0,i=1;i<e.length;i++){for(n+=t(i-1);e[i]-e[l]>Mr;)n-=t(l++);r=Et(r,n)}return r})(((e,t,r)=>{let n=Ua(t),l=e.end===Pt?1/0:fn(e.end,e.zone),i=[],s=La(e,r);for(let t=0;
t<3&&null!==s;t++){let t=fn(s,e.zone),o=wn(t),a=n.map(e=>o+e).filter(e=>e>=t&&e<=l);i=i.concat(a),s=Wa(e,pn(o+Mr,e.zone)-1,r)}return i.slice(0,e.times)})(e,r,t)):0}if(e.kind!==Ce||e.period>=xr)return 0;
let l=La(e,t);if(null===l)return 0;let i=Rt(((null!=(r=e.end)?r:1/0)-l)/e.period);return Mt(Mr,Mt(i,(null!=(n=e.times)?n:1/0)-1)*e.period)})(t,Date.now()),l=e.cloudTasks?1/0:null!=(r=e.dailyRuntime)?r:0;
if(n<=Et(bm,l))return n>0;throw new hr(A,`Firings under a minute apart keep a worker awake, and this rule would for ${Wr(n)} a day. Bound it with times() or end(), or configure "cloudTasks" or a "dailyRuntime" that covers it.`)})(e,
t),{data:n,input:l,spec:o}=s,a=Cl(hl({data:n,input:l,recipe:o,rule:t}));return $m(e,e=>((e,t)=>{let{et:r,now:n}=e,{id:l,rule:i,fingerprint:s}=t,o=cc(e,P,l),a=ou(l);if(o?o.fingerprint===s:r.reservations.find(a,
s))return;let u=o&&Lt(o.rule)===Lt(i)?Pt:La(i,n);if(null===u)throw new hr("NO_FIRING_LEFT",`The schedule ${vr(l)} has no firing left (${Ja(i)}, ${i.zone}).`);let h=t.fine||Pt,f={...t.spec,
...dc(e,t),id:l,rule:i,fingerprint:s,fine:h};o||r.reservations.remove(a);let d=null!=o?o:((e,t,r)=>({kind:P,seq:e,...t,status:{type:"active"},startedAt:r,runs:0}))(r.nextSeq(),f,n);
Uu(e,ct,zu(e,d,{type:je,terms:f,firstAt:u}))})(e,{...s,id:i,rule:t,fine:r,fingerprint:a})),i}})},Sm=({path:e=[],message:t})=>{let r=e.map(e=>String(typeof e===n?e.key:e));return r.length>0?`${r.join(".")}: ${t}`:t},
Dm=(e,t)=>{let r=Kn(t,"The name of a job",q);if(!e.Ge.has(r))return r;throw new hr(q,`${vr(r)} is already defined.`)},qm={queue:Zn,onSuccess:Zn,onFailure:Zn,onComplete:Zn,runAt:Zn},
Nm=2e4,jm=(e,t)=>{let r=[];for(let n of[...e].sort((e,t)=>e-t)){let e=r[r.length-1];e&&n-e[1]<=t+1?e[1]=n:r.push([n,n])}return r},xm=e=>e<0?"":xm(Rt(e/26)-1)+String.fromCharCode(65+e%26),
Em=(e,t)=>xm(t)+e,Mm=e=>{let t=e.length-10;return e.slice(0,10).join(d)+(t>0?` and ${t} more`:"")},Cm=(e,t,r,n,l)=>{for(let[i,s]of jm(n,Nm/r.length)){let n=s-i+1;for(let[s,o]of jm(r,
Nm/n).reverse())e.getRange(s,i+1,o-s+1,n)[t]().forEach((e,t)=>l(s+t,i,e))}},Rm=(e,t,r,n)=>{let l=0;for(let[i,s]of jm(t,Nm/r)){let t=e.getRange(`${xm(i)}:${xm(s)}`).getValues();t.forEach((e,
t)=>n(t+1,i,e)),l=t.length}return l},Om=e=>wr(e)?e.toJSON():String(null!=e?e:"").trim(),Fm=(e,t)=>wr(e)&&wr(t)?Ft(e.getTime()-t.getTime())<1e3:e===t||typeof e===n&&Um(e)===Um(t),Um=(t="")=>typeof t===e?Wm(t):wr(t)?`@${Ot(t.getTime()/1e3)}`:String(t),
Wm=t=>typeof t===e&&""!==t?`'${t}`:t,Bm=(t,r)=>{if(null===t)return"";if(typeof t===S)return t;if(typeof t===e&&t.length<=5e4)return t;if((typeof t===s||wr(t))&&isFinite(Number(t)))return t;
let n=typeof t===e?`${t.length} characters`:vr(t);throw new hr(N,`"run" returned ${n} for ${vr(r)}. A cell holds a number, a boolean, a Date or text of up to 50,000 characters.`)},
Im=e=>{if(e===Pt||null===e)return{};if(pr(e)!==D||Wt(e).some(e=>!e.trim()))throw new hr(N,`"run" must return cells by header, such as { Name: 'Ada' }, or nothing, but it returned ${vr(e)}.`);
let t=Ut(e).filter(([,e])=>e!==Pt);return It(t.map(([e,t])=>[e.trim(),Bm(t,e)]))},Lm=e=>Om(e).toLowerCase(),Jm=(e,t)=>e.findIndex(e=>t.every(t=>e.map(Lm).includes(t)))+1,_m=t=>typeof t===e&&!/@|:\/\/|^\S+\.\w+$/.test(t),
Pm="Done",Gm=(e,t)=>`${t?"Failed":"Retrying"}: ${mr(e,500)}`,zm=e=>!e||e.startsWith("Retrying:"),Zm=e=>e.startsWith("Failed:"),Xm=(e,t)=>Array.from({length:t-e+1},(t,r)=>e+r),Hm=(e,
t)=>{var r;let n=new Map;for(let l of e){let e=t(l);(null==(r=n.get(e))?Pt:r.push(l))||n.set(e,[l])}return n},Km=class{constructor(e,t,r){this.hl=e,this.headerRow=t,this.headers=r,
this.values=[],this.ri=[],this.ni=[],this.li=0,this.names=r.map(Lm),this.columns=Xm(0,r.length-1),this.ii=this.names.indexOf(e.key),this.si=this.names.indexOf(e.status)}get oi(){return Xm(this.headerRow+1,
this.li)}cell(e,t){var r;return null==(r=this.values[e])?Pt:r[t]}ai(e){return Om(this.cell(e,this.ii))}ui(e){return Om(this.cell(e,this.si))}hi(e){return zm(this.ui(e))}isBlank(e,t){
var r;return!(null==(r=this.values[e])?Pt:r.some((e,r)=>r!==this.si&&!(t&&r===this.ii)&&!1!==e&&Om(e)))}has(e,t=this.columns,r=this.values){return t.every(t=>{var n;return(null==(n=r[e])?Pt:n[t])!==Pt})}fi(){
return Hm(this.oi,e=>this.ai(e))}merge(e,t,r,n){var l,i;r.length>=this.columns.length&&(this.ni[e]=n);let s=null!=(l=this.values[e])?l:[],o=this.ai(e),a=r[this.si-t],u=a!==Pt&&!Fm(a,
null!=(i=s[this.si])?i:a),h=this.values[e]=u?[]:s.slice();return o&&(h[this.ii]=s[this.ii]),r.forEach((e,r)=>h[t+r]=e),e===this.headerRow?this.di(r,t):!o||o===this.ai(e)}di(e,t=0){
return e.every((e,r)=>{var n;return Lm(e)===(null!=(n=this.names[t+r])?n:Lm(e))})}},Ym=(e,t,r)=>{var n;return Boolean(null==(n=e.get(t))?Pt:n.includes(r))},Qm=(e,t,r)=>{let[n,l]=[-1,
0];for(let i of e){let e=r(i),s=n>=0&&Ft(i-t)<Ft(n-t);(e>l||e===l&&s)&&([n,l]=[i,e])}return n},Vm=(e,t)=>Et(0,...[...Hm(e,e=>e[t]).values()].map(e=>e.length)),ey=(e,t,r)=>{var n,l;
return{value:null!=(n=e.cell(t,r))?n:"",formula:null==(l=e.ri[t])?Pt:l[r]}},ty=(e,t,r,{value:n,formula:l})=>{let i=ey(e,t,r);return l?i.formula===l:!i.formula&&Fm(i.value,n)},ry=(e,
t,r,n)=>{var l,i;let{before:s,edits:o}=e,a=Hm(o,({row:e})=>e),u=(e,t)=>{var r;return null==(r=a.get(e))?Pt:r.find(e=>e.column===t)},h=[],f=[];if(r&&Xm(1,t.li).every(e=>t.columns.every(r=>{
var n;return ty(t,e,r,null!=(n=u(e,r))?n:ey(s,e,r))})))return{repairs:h,unsure:f};let d=(({before:e,edits:t,after:r,error:n},l)=>{var i,s;let o=t.filter(({row:e,column:t,value:n,formula:l})=>l||Fm(r.cell(e,
t),n)),a=o.length===t.length||n!==Pt,u=t.every(({row:e})=>{var t;return null==(t=r.values[e])?Pt:t.every((t,r)=>{var n;return Fm(t,null!=(n=l.cell(e,r))?n:"")})}),h=new Map;if(a&&u)return Hm(o,
({row:e})=>e).forEach((e,t)=>{let r=e.map(({column:e})=>e);h.set(t,r)}),h;let f=new Set(t.map(({value:e,formula:t})=>t||Um(e))),d=new Set(t.flatMap(({row:e})=>{var t,n;return null!=(n=null==(t=r.values[e])?Pt:t.map(Um))?n:[]})),
c=a&&d.size>0&&l.columns.length<=e.columns.length;for(let e of Xm(1,l.li)){let t=null!=(s=null==(i=l.values[e])?Pt:i.map(Um))?s:[],r=t[l.ii];if(c&&r&&!d.has(r))continue;let n=l.columns.filter(r=>{
var n,i;return f.has((null==(n=l.ri[e])?Pt:n[r])||(null!=(i=t[r])?i:""))});n.length>0&&h.set(e,n)}return h})(e,t),c={before:s,now:t,edits:o,hits:d},p=(({before:e,now:t,edits:r,hits:n})=>{
let l=(e,{names:t})=>t.includes(e)&&t.indexOf(e)===t.lastIndexOf(e),i=t.names.map((r,i)=>r&&!Ym(n,t.headerRow,i)&&l(r,e)&&l(r,t)?e.names.indexOf(r):-1),s=(e,t)=>e.values.map((r,n)=>Um(e.cell(n,
t))),o=i.map((e,r)=>{let l=e<0?s(t,r):[];return new Set(l.filter((e,t)=>e&&!Ym(n,t,r)))}),a=new Set(r.map(({column:e})=>e)),u=e.columns.filter(e=>!i.includes(e)).map(t=>({column:t,
cells:s(e,t).filter(Boolean)})).filter(({column:e,cells:t})=>t.length>0||a.has(e)).sort((e,t)=>+a.has(e.column)-+a.has(t.column)||t.cells.length-e.cells.length),h=e=>{for(let{column:r,
cells:n}of u.filter(e=>!i.includes(e.column))){let l=t.columns.filter(e=>-1===i[e]),s=Qm(l,r,t=>e(t,n,r));s>=0&&(i[s]=r)}};h((e,t)=>t.filter(t=>{var r;return null==(r=o[e])?Pt:r.has(t)}).length);
let f=2*Vm(r,"column"),d=new Set([...n.values()].flat());return h((r,l,i)=>{var a;let u=e.names[i]&&!Ym(n,t.headerRow,r);if((null==(a=o[r])?Pt:a.size)||u)return 0;let h=new Set(s(t,
r)),c=l.filter(e=>!h.has(e)).length;return c>f?0:1+Number(d.has(r))+l.length-c}),i})(c),w=(({before:e,now:t,edits:r,hits:n},l,i)=>{let s=t.columns.filter(e=>-1!==l[e]),o=s.map(t=>{
var r;return!i.has(null!=(r=e.names[l[t]])?r:"")}),a=(e,t)=>e.map(e=>t.map(t=>(null==e?Pt:e[t])===Pt?Pt:Um(e[t]))),u=s.map(e=>l[e]),[h,f]=[a(e.values,u),a(t.values,s)],d=(e,t)=>Ym(n,
e,s[t]),c=new Map,p=new Set(Xm(1,e.li)),w=(e,t)=>p.delete(t)&&c.set(e,t),m=u.indexOf(e.ii),y=Hm([...p],e=>{var t;return null==(t=h[e])?Pt:t[m]}),g=Xm(1,t.li);Hm(g,e=>{var t;return!d(e,
m)&&(null==(t=f[e])?Pt:t[m])}).forEach((e,t)=>{let r=[...e,...t&&y.get(t)||[]];t&&1===e.length&&2===r.length&&w(...r)});let v=(e,t)=>{var r,n;let l=(e,r)=>{var n;return Lt(t(null!=(n=e[r])?n:[],
r))},i=Hm([...p].reverse(),e=>l(h,e));for(let t of e)c.has(t)||w(t,null!=(n=null==(r=i.get(l(f,t)))?Pt:r.pop())?n:0)},b=g.filter(e=>!n.has(e));v(b,(e,t)=>[t,e]),v([...b,...n.keys()],
e=>e),v(b,e=>e.filter((e,t)=>o[t]));let $=r.filter(({value:e,formula:t})=>!t&&""===e),k=Vm($,pt),A=(e,t)=>{var r;let[n,l]=[0,0];return(null==(r=h[t])?Pt:r.every((t,r)=>{var i;let s=null==(i=f[e])?Pt:i[r];
return t===s&&t&&!d(e,r)&&n++,t===s||t===Pt||(d(e,r)?s||++l<=k:!o[r])}))?n:-1},T=new Set(r.map(({row:e})=>e)),S=Xm(1,e.li).filter(t=>e.has(t)),D=[...p].filter(t=>{var r;return T.has(t)||e.ai(t)||e.has(t)&&(null==(r=h[t])?Pt:r.some(Boolean))});
for(let e of[...n.keys()].filter(e=>!c.has(e))){let t=Qm(D,e,t=>2*A(e,t)+(T.has(t)?2:1));D=D.filter(e=>e!==t),t<0&&(t=Qm(S,e,t=>A(e,t))),t>0&&c.set(e,t)}return c})(c,p,n),m=new Set(o.map(({
column:e})=>e));for(let e of Xm(1,t.li)){let n=null!=(l=w.get(e))?l:0,o=null!=(i=d.get(e))?i:[];p.forEach((l,i)=>{var a;let d=u(n,l),c=ey(s,n,l),p=r&&d||o.includes(i)&&c;if(!p||ty(t,
e,i,null!=d?d:p)||ty(t,e,i,p))return;let w={...p,row:e,column:i};h.push(w);let y=c.formula!==Pt||m.has(l),g=l<0||!n&&(null==(a=t.values[e])?Pt:a.every((e,t)=>""===e||o.includes(t)));
y||g||f.push(w)})}return{repairs:h,unsure:f}},ny="Job id",ly="sheet",iy=class{constructor(e,t){var r;this._e=e,this.lt=t,this.ci=new Set,this.pi="",this.wi=!0,this.hasLock=!1,this.store=aa(t),
this.mi=null!=(r=e.key)?r:ny,this.yi=e.key===Pt,this.hl={key:Lm(this.mi),status:Lm(e.status)}}get sheet(){if(this.link)return this.link;let e,t=`The function "sheet" of ${vr(this._e.name)}`;
try{e=Sl(t,this._e.sheet)}catch(e){throw new hr(dt,dr(e))}if(!(null==e?Pt:e.getParent)||!e.getDataRange)throw new hr(dt,`${t} must give a sheet, but gave ${vr(e)}.`+(e?"":" Is the sheet missing, or has it been renamed?"));
return this.pi=Sl(t,()=>e.getName()),this.link=e}gi(e){return new hr(dt,`The sheet ${vr(this.pi)} ${e}`)}warn(e){va(this.lt,ee,this.gi(e).message)}vi(){return this.gi("keeps changing while JobBroker works on it.")}bi(e,
t){if(!1===Dl(()=>this.sheet.getRange(e,t+1).canEdit()))return this.gi(`is protected: this account may not edit ${Em(e,t)}.`)}$i(e){if(this.hasLock)return e();this.hasLock=!0;try{return this.store.lock._(e)}finally{
this.hasLock=!1}}ki(){this.snapshot=Pt}retrying(e){let{sheet:t}=this;try{return Sl(`Reading the sheet ${vr(this.pi)}`,()=>{try{return e(t)}catch(e){throw this.ki(),e}})}catch(e){throw this.link=Pt,
e}}current(){return this.Ai(e=>e)}Se({rows:e,writes:t=[]}){this.Ai(r=>this.Ti(r,e(r),t)&&r)}refresh({rows:e,statusesFrom:t,writes:r}){return this.Ai((n,l)=>{let{wi:i}=this;if(i&&l&&!r)return n;
let s=(t||r)&&!l&&(i||this.Si()!==this.Di);if(s&&(null==r?Pt:r.some(e=>this.ci.has(e)))&&(n.ri=[]),!i&&!l&&("everyone"===t||s)){let e=s?[n.ii]:[];if(!this.qi(n,[...e,n.si]))return!1}let o=e(n);
return!(r&&!this.Ti(n,o,r))&&(i?this.qi(n,n.columns)&&n:(0===o.length||this.Ni(n,[n.headerRow,...o]))&&n)})}ji(){let e=Ol();return this.wi||this.store.Ie(ly,e),this.Di=e}xi(e){var t,
r;this.ki();let[n,l]=this.Ei(e.headerRow),i=l.slice(0,e.headerRow+50).map(t=>t.filter(t=>""!==t&&e.names.includes(Lm(t))).length),s=i.indexOf(Et(...i))+1,o=Xm(0,Et(e.columns.length,
null!=(r=null==(t=l[0])?Pt:t.length)?r:0)-1),a=(e=[])=>o.map(t=>{var r;return null!=(r=e[t])?r:""}),u=new Km(this.hl,s,a(l[s-1]).map(Om));u.li=Et(e.li,l.length);let h=this.Mi(u);for(let e of Xm(1,
u.li))u.values[e]=a(l[e-1]),h(e,0,a(n[e-1]));return u}Ei(e){return this.retrying(t=>{var r;for(let n=0;n<6;n++){let[n]=t.getRange(`${e}:${e}`).getValues(),l=t.getDataRange(),[i,s]=[l.getFormulas(),
l.getValues()];if((null!=(r=s[e-1])?r:[]).every((e,t)=>Fm(e,n[t]))&&Lt(i)===Lt(t.getDataRange().getFormulas()))return[i,s]}throw this.vi()})}Ai(e){for(let t=0;t<6;t++){let t=this.retrying(t=>{
var r;let n=null!=(r=this.snapshot)?r:this.open(t);return n&&e(n,n!==this.snapshot)});if(this.snapshot=t||Pt,t)return t}throw this.vi()}open(e){var t,r;let n=e.getDataRange(),[l,i]=[n.getNumRows(),
n.getNumColumns()],s=Mt(l,(null!=(t=this._e.headerRow)?t:0)+50),o=Xm(0,i-1),a=[],u=(e,t,r)=>a.push(r);this.wi=l*i<=8e4,this.wi?Rm(e,o,l,u):Cm(e,"getValues",Xm(1,s),o,u);let h=Date.now(),
f=this.Ci(e,a.slice(0,s)),d=new Km(this.hl,f,(null!=(r=a[f-1])?r:[]).map(Om));a.forEach((e,t)=>d.merge(t+1,0,e,h));let{ii:c,si:p}=d;return(!(c<0||p<0)||e.getDataRange().getNumColumns()===i)&&(this.Ri(d),
this.wi?(d.li=a.length,d):this.qi(d,[c,p],l)&&d)}Ci(e,t){var r;let{headerRow:n}=this._e,{key:l,status:i}=this.hl;if(!t.some(e=>e.some(Om)))throw this.gi("is empty. It needs a header row.");
let s=n&&Jm(t.slice(n-1,n),[l])?n:Jm(t,[l,i])||n||Jm(t,[l])||(t=>{let r=t.map((e,t)=>{let r=e.filter(Om);return{number:t+1,width:r.length,isWords:r.every(_m)}}).filter(({width:e})=>e>0),
n=Et(...r.map(({width:e})=>e)),l=r.findIndex(({width:e})=>e===n||e>Et(1,n/2)),[i,s,...o]=r.slice(l);if(!i)return 0;let a=(null==s?Pt:s.isWords)&&(1===n?o.length>0&&o.every(({isWords:e})=>!e):s.width>i.width);
if(!a&&(0===l||i.isWords&&l<=4))return i.number;if(a&&s.number>i.number+1)return s.number;let u=e.getFrozenRows();return r.some(({number:e,isWords:t})=>e===u&&t)?u:0})(t);if(null==(r=t[s-1])?Pt:r.some(Om))return s;
throw this.gi(n?`has no headers in row ${n}, which "headerRow" names.`:'has several rows that may be its header. Give its number as "headerRow".')}Ri({names:e,headers:t,headerRow:r,
ii:n}){if(e.forEach((n,l)=>{let i=e.indexOf(n);if(!n||i===l)return;let s=`${Em(r,i)} and ${Em(r,l)}`;throw this.gi(`has the header ${vr(t[i])} twice, in ${s}.`)}),n<0&&!this.yi)throw this.Oi(t,
this.mi)}Oi(e,t){let r=e.filter(Boolean).map(vr).join(d);return this.gi(`has no column ${vr(t)}. Its columns are ${r}.`)}Si(){var e;return null!=(e=Dl(()=>this.store.Be(ly)))?e:Pt}qi(e,
t,r=e.li){var n;let l=t.filter(e=>e>=0);!this.wi&&t.includes(e.ii)&&(this.Di=null!=(n=this.Si())?n:this.ji());let i=!0,s=Rm(this.sheet,l.length?l:[0],r,(...t)=>{e.merge(...t,Date.now())||(i=!1)});
return i&&s===(e.li||(e.li=s))}Ni(e,t,r=e.columns){let n=!0;return Cm(this.sheet,"getValues",t,r,(...t)=>{e.merge(...t,Date.now())||(n=!1)}),n}Mi({ri:e,names:t}){return(r,n,l)=>l.forEach((l,
i)=>{var s,o;(null!=(s=e[r])?s:e[r]=[])[n+i]=l,l&&this.ci.add(null!=(o=t[n+i])?o:"")})}Ti(e,t,r){let{ri:n,names:l,hl:i}=e,s=Xm(1,e.li),o=(t,r)=>{let l=t.filter(t=>!e.has(t,r,n));Cm(this.sheet,
"getFormulas",l,r,this.Mi(e))};if(this.wi)return o(s,e.columns),!0;let a=e.columns.filter(e=>r.includes(l[e])),u=a.filter(e=>{var t;return![i.key,i.status].includes(null!=(t=l[e])?t:"")});
o(s,u),o(t,e.columns);let h=s.filter(t=>!e.has(t,u));return!!this.Ni(e,h,u)&&this.Ni(e,s.filter(n=>(n=>e.ai(n)?r.includes(i.key)&&(t.length>1||e.hi(n)):a.some(t=>""!==e.cell(n,t)))(n)&&!e.has(n)))}},
sy=(e,t,r)=>{if(r)return t.forEach(t=>sy(e,[t],!1));Hm(t,({column:e})=>e).forEach((t,r)=>{let n=new Map(t.map(e=>[e.row,e]));for(let[t,l]of jm([...n.keys()],0)){let i=Xm(t,l).map(e=>{
let{formula:t,value:r}=n.get(e);return[t||Wm(r)]});e.getRange(t,r+1,i.length,1).setValues(i)}})},oy=(e,t,r,n=!1)=>{let l,i=[t.headerRow,...r.map(({row:e})=>e)],s=()=>new Km(t.hl,t.headerRow,
t.headers);for(let o=0;o<3;o++)try{0===o&&sy(e.sheet,r,n);let a=s();return e.Ni(a,i,[...t.columns,...new Set(r.map(e=>e.column))]),{before:t,edits:r,after:a,error:l}}catch(e){null!=l||(l=dr(e))}return{
before:t,edits:r,after:s(),error:l}},ay=(e,t,r,n=!1)=>{var l,i,s;if(0===r.length)return{hasMoved:!1};try{let o=oy(e,t,r,n),a=!((e,{before:t,edits:r,after:n})=>{var l;let{headerRow:i,
names:s,ii:o,columns:a}=t,u=new Set(r.map(({column:e})=>e)),h=a.filter(t=>{var r;return!u.has(t)&&!e.ci.has(null!=(r=s[t])?r:"")});return n.di(null!=(l=n.values[i])?l:[])&&r.every(({
row:e})=>((e,r)=>n.has(e)&&r.every(r=>Fm(n.cell(e,r),t.cell(e,r))))(e,(e=>!u.has(o)&&t.ai(e))(e)?[o]:h))})(e,o)||!((e,{before:t,edits:r})=>{let n=r.filter(({row:e})=>e===t.headerRow).map(({
column:e})=>e),l=!0;return e.retrying(e=>Rm(e,n,t.li,(e,r,n)=>{l&&(l=e===t.headerRow||n.every(e=>""===e))})),l})(e,o);if(a)((e,t)=>{var r;let n,l=e=>Mm(e.map(({row:e,column:t})=>Em(e,
t))),i="was rearranged during a write",[s,o]=["",""];try{for(let a=0;;a++){let u=e.xi(t.before),h=ry(t,u,a>0,e.ci);if(n=h.repairs,s||(s=l(h.unsure)),0===n.length||6===a)break;e.warn(`${i}. Putting back what was last read in ${l(n)}.`),
o=null!=(r=(t=oy(e,u,n)).error)?r:""}}catch(e){o=dr(e)}let a=l(null!=n?n:t.edits)||s;if(!a)return;let u=`${i}, which may have left wrong cells at or near ${a}. See its version history. ${o}`.trim();
throw e.warn(u),e.gi(u)})(e,o);else for(let{row:e,column:n,value:a}of r){let r=t.values[e]=null!=(l=o.after.values[e])?l:[];t.ni[e]=Date.now(),Fm(r[n],a)&&((null!=(s=(i=t.ri)[e])?s:i[e]=[])[n]="")}return{
hasMoved:a,error:o.error}}finally{e.ji()}},uy=({names:e},t)=>[...new Map(t.map(e=>[Lm(e),e]))].filter(([t])=>!e.includes(t)).map(([,e])=>e),hy=(e,t)=>{let{sheet:r}=e,n=e.current();
try{let e=r.getMaxColumns(),l=n.names.length+uy(n,t).length;l>e&&r.insertColumnsAfter(e,l-e)}catch(e){return dr(e)}let l=e.refresh({rows({headerRow:e}){return[e]},writes:[]}),i=uy(l,
t).map((e,t)=>({row:l.headerRow,column:l.names.length+t,value:e}));return ay(e,l,i).error},fy=(e,t)=>{0!==uy(e.current(),t).length&&e.$i(()=>{for(let r=0;;r++){e.ki();let n=e.current();
if(0===uy(n,t).length)return;if(6===r)throw e.vi();let l=hy(e,t);if(l===Pt)continue;let i=e.bi(n.headerRow,n.names.length-1);if(i||r>=2)throw null!=i?i:e.gi(`cannot be given a new column: ${l}`)}})},
dy=["then","toJSON"],cy=(t,r,n)=>{let{headers:l,names:i,ii:s,si:o}=r,a={};l.forEach((e,l)=>{let i=l!==o&&!(t.yi&&l===s),u=r.cell(n,l);e&&Object.defineProperty(a,e,{value:u,enumerable:i,
writable:!0,configurable:!0})});let u=t=>typeof t===e?l[i.indexOf(Lm(t))]:Pt;return new Proxy(a,{has(e,t){return(u(t)||t)in a},set(e,t,r){return Reflect.set(a,u(t)||t,r)},get(e,r){
let n=u(r)||r;if("symbol"==typeof n||n in a||dy.includes(n))return a[n];throw t.Oi(l,n)}})},py=({names:e,values:t,si:r},n)=>{let l=e.flatMap((e,l)=>{var i;let s=Um(null==(i=t[n])?Pt:i[l]);
return e&&s&&l!==r?[[e,s]]:[]});return Lt(l.sort())},wy=(e,t)=>({writes:t,rows(t){let r=t.fi();return e.flatMap(e=>{var t;return null!=(t=r.get(e))?t:[]})}}),my=(e,t)=>{let r=e.fi();
return t.every(e=>r.has(e))},yy=(e,t,r)=>{let n=wy(t,r),l=e.refresh(n);return my(l,t)?l:e.$i(()=>(e.ki(),e.refresh(n)))},gy=(e,t)=>{let r=t.fi();return(n,l)=>{var i,s;let o=(null!=(i=r.get(n))?i:[]).filter(r=>!t.isBlank(r,
e.yi));if(o.length<2)return o[0];let a=o.filter(e=>py(t,e)===l),u=a.length>0?a:o;return null!=(s=u.find(e=>t.hi(e)))?s:u[0]}},vy=e=>{fy(e,[e._e.status,e.mi])},by=(e,t,r,n)=>{if(t.isBlank(r,
e.yi))return!1;try{return!n||Boolean(n(cy(e,t,r)))}catch{return!0}},$y=({yi:e},t)=>{let r=t.fi();return n=>{var l;let i=t.ai(n),s=null!=(l=r.get(i))?l:[];return i&&1!==s.length?!e||s[0]!==n||s.some(e=>!t.hi(e)):!i}},
ky=(e,t)=>{if(e.yi)return;let r=t=>t.oi.filter(e=>t.hi(e)).filter($y(e,t)),n=e.refresh({rows:r}),l=r(n).filter(r=>by(e,n,r,t));if(0===l.length)return;let i=[...new Set(l.map(e=>n.ai(e)))].slice(0,
3).map(e=>{let t=(e?n.oi:l).filter(t=>n.ai(t)===e);return`${e?vr(e):"blank"} in row${t.length>1?"s":""} ${Mm(t)}`});return e.gi(`needs a different ${vr(e.mi)} in each row, but it is ${i.join("; ")}.`)},
Ay=(e,{most:t,busy:r,where:n,isFresh:l})=>{let i=e=>e.oi.filter(t=>e.hi(t)&&!r.has(e.ai(t)));for(let r=t;;r*=4,l=!1){let s=e=>{let t=0;return i(e).filter(n=>e.has(n)?l:t++<r)},o=e.refresh({
rows:s,statusesFrom:l?"everyone":"workers"}),a=$y(e,o),u=[],[h,f]=[0,0];if(i(o).every(r=>u.length>=t||f>5e4?(o.has(r)&&o.isBlank(r,e.yi)||h++,!0):!!o.has(r)&&(!e.yi&&a(r)||!by(e,o,
r,n)||(f+=o.ai(r).length,u.push(r)),!0)))return{snapshot:o,chosen:u,keyless:u.filter(a),backlog:h}}},Ty=(e,t,r,n)=>{let l={rows(e){return e===t?r:[]},writes:[e.hl.key]},i=r.map(e=>{
var r;return null!=(r=t.values[e])?r:[]});return e.Se(l),e.$i(()=>{var s;let o=e.refresh(l);if(o!==t)return!1;let a=t.columns.filter(r=>{var n;return!e.ci.has(null!=(n=t.names[r])?n:"")});
if(!r.every((e,r)=>a.every(n=>{var l;return Fm(t.cell(e,n),null==(l=i[r])?Pt:l[n])})))return e.xi(o),!1;let u=Ol(),h=o.ii,f=r.map(e=>({row:e,column:h,value:`${u}-${e}`})),{hasMoved:d,
error:c}=ay(e,o,f);if(c!==Pt&&n)throw null!=(s=e.bi(r[0],h))?s:e.gi(`cannot be written: ${c}`);return!d&&c===Pt})},Sy=(e,t,{cells:r,status:n})=>[...Ut(r),[e.hl.status,n]].map(([r,n])=>({
row:t,column:e.names.indexOf(Lm(r)),value:n})).filter(({column:r,value:n})=>!Fm(e.cell(t,r),n)),Dy=(e,t)=>{let r,n,l=t.map(()=>{}),i=new Map,s=[...new Set(t.flatMap(({cells:e})=>Wt(e))),
e._e.status],o=s.map(Lm),a=0;function u(e){let t=i.get(e);l[e]=t===Pt?{type:"written"}:{type:"refused",message:t}}function h(r,n){let s=gy(e,r),o=new Map;for(let e of n){let n=t[e],
a=i.get(e),h=a?{...n,cells:{},status:Gm(a,!0)}:n,f=s(n.key,n.fingerprint),d=f&&Sy(r,f,h);d?0===d.length?u(e):o.set(e,d):l[e]={type:"deleted"}}return o}function f(t,n){let s=yy(e,n,
o),f=r!==Pt,d=o.every(e=>s.names.includes(e))&&h(s,t),c=d?[...d.values()].flat():[],p=({column:e})=>Number(e===s.si),w=[...c.filter(e=>!p(e)),...c.filter(p)],{hasMoved:m,error:y}=ay(e,
s,f?c:w,f);if(!d||m){if(++a>=6)throw e.vi()}else y===Pt?[...d.keys()].forEach(u):f?((t,r,n)=>{let[s]=h(t,r);if(!s)return;let[o,[u]]=s,f=e.bi(u.row,u.column);if(f){if(e.bi(t.li,u.column))throw f;
l[o]={type:Ye,message:f.message}}else if((n.includes(Em(u.row,u.column))||a>=5)&&u.column!==t.si)i.set(o,n),a=0;else if(++a>=6)throw e.gi(`cannot be written: ${n}`)})(s,[...d.keys()],
y):r=Date.now()+15e3}try{for(;l.includes(Pt)&&Date.now()<(null!=r?r:1/0);){let n=l.flatMap((e,t)=>e?[]:t).slice(0,r&&100),i=n.map(e=>t[e].key);r&&Al(200*a),fy(e,s),e.Se(wy(i,o)),e.$i(()=>f(n,
i))}}catch(e){n=dr(e)}return l.map(e=>null!=e?e:{type:Ye,message:n,isWholeSheet:!0})},qy=2e3,Ny=(e,t,r,n)=>{let l=Jf(e,e=>((e,t,r)=>{var n;let l=wu(e,t);if(!(null==l?Pt:l.rows))return;
let{rows:i}=l,s=e=>[...e].filter(e=>e.origin.role===pt).map(e=>e.data),o=[...Ac(e,r).flatMap(t=>s(au(e,t,pe))),...i.retries?s(au(e,l,U)):[],...null!=(n=i.cancelled)?n:[]].map(t=>Du(e,
t));return{rows:i,busy:new Set(o),open:l.open-i.backlog-1}})(e,r,t._e.name));if(!l)return{seq:r.seq,at:Date.now(),outcome:{type:he}};let{rows:i,busy:s,open:o}=l;i.retries&&((e,t)=>{
let r=(e=>{e.ki();let t=e.current();return t.oi.filter(e=>Zm(t.ui(e))&&t.ai(e)).map(e=>t.ai(e))})(e).filter(e=>!t.has(e)),n=r.map(e=>({key:e,cells:{},status:""}));for(let t of Dy(e,
n))if(t.type===Ye&&t.isWholeSheet)throw t.message?new hr(dt,t.message):e.vi()})(t,s);let a=o>qy?0:qy,u=0===i.backlog,{keys:h,backlog:f}=((e,t)=>{for(let r=1;r<=6;r++){vy(e);let{snapshot:n,
chosen:l,keyless:i,backlog:s}=Ay(e,t);if(!(n.ii<0||n.si<0)&&(!(i.length>0)||Ty(e,n,i,6===r)))return{keys:l.map(e=>n.ai(e)),backlog:s}}throw e.vi()})(t,{most:a,busy:s,where:n,isFresh:u}),
d=u&&o+h.length+f===0,c=d&&ky(t,n),{seq:p}=r,w=Date.now();if(c)return{seq:p,at:w,outcome:Gf(c,!0)};let m=d?Pt:f&&(h.length||qy),y=h.map(e=>({spec:i.spec,createdAt:w,runAt:w,data:al(e,
"The key",1/0)}));return{seq:p,at:w,outcome:{type:Y},children:y,scan:{backlog:f,scanAt:m,starts:i.starts}}},jy=(e,t,r,n)=>{let l=t?Kf(e):0;return{type:fe,ms:l,reason:t,holdsFunction:r,
unwritten:n}},xy=class{constructor(e,t){this.lt=e,this._e=t,this.Fi=new Map}get Ui(){var e;return null!=(e=this.L)?e:this.L=new iy(this._e,this.lt)}run(e){let{name:t,run:r}=this._e,
n=this.Fi.get(this.lt.Vn);if(!(null==n?Pt:n.row)){let e=`${vr(t)} works on the rows of a sheet. Call its start().`;throw new hr($t,e)}let{row:l}=n,i=()=>new Map(Object.getOwnPropertyNames(l).map(e=>[e,
l[e]])),s=i(),o=t=>{let r=(t===Pt||null===t)&&[...i()].find(([e,t])=>t!==s.get(e));return r&&e.fail(`"run" set ${vr(r[0])} on its row but returned nothing, and only what it returns is written. End it with "return row", or with "return {}" to write no cell.`),
n.returned=t},a=r.call(e,l,e);return pa(a)?a.then(o):o(a)}before(e,t){var r;let n=new Map,l=(e,t)=>{t&&n.set(e,{seq:e.seq,at:Date.now(),outcome:t})},i=e.filter(({origin:e})=>e.role===pt);
try{for(let e of i)this.Fi.set(e.seq,{key:t(e.data)}),(null==(r=e.attempt.unwritten)?Pt:r.type)===Y&&l(e,e.attempt.unwritten);for(let t of e.filter(({origin:e})=>e.role===Ze))n.set(t,
Ny(this.lt,this.Ui,t,this._e.where));let s=i.filter(e=>!n.has(e)),o=s.map(e=>this.Wi(e).key),a=o.length>0?((e,t)=>{let r=e.current(),n=my(r,t)&&wy(t).rows(r).every(e=>{var t;return Date.now()-(null!=(t=r.ni[e])?t:0)<2e3})?r:yy(e,
t),l=gy(e,n),i=new Map;for(let r of t){let t=l(r);if(t===Pt)continue;let s=cy(e,n,t);i.set(r,{row:s,status:n.ui(t),fingerprint:py(n,t)})}return i})(this.Ui,o):Pt;for(let e of s){let t=this.Wi(e);
l(e,this.Bi(e,Bt(t,null==a?Pt:a.get(t.key))))}}catch(t){let[r,...i]=e.filter(e=>!n.has(e));r&&l(r,jy(r,dr(t),!0,r.attempt.unwritten));for(let e of i)l(e,{type:K})}return[...n.values()]}after(e){
let t=e.flatMap(([e,t])=>{let r=this.Fi.has(e.seq)&&this.Ii(e,t);return r?{job:e,result:t,B:r}:[]}),r=t.map(({B:e})=>e),n=Dy(this.Ui,r);t.forEach(({job:e,result:t},r)=>{t.outcome=Ey(e,
t,n[r])});for(let[{seq:t},{outcome:r}]of e)r.type!==K&&this.Fi.delete(t)}Wi(e){return this.Fi.get(e.seq)}Bi({checkpoint:e,attempt:t},{row:r,status:n=""}){let{where:l}=this._e;if(n===Pm)return{
type:Y,written:!0};if(t.unwritten)return t.unwritten;if(!r||!zm(n)&&!Zm(n))return{type:he};if(l&&!e.hasLog&&!t.suspended)try{return l(r)?Pt:{type:he}}catch(e){return Gf(`"where" failed: ${dr(e)}`,
!0)}}Ii(e,t){var r;let{key:n,fingerprint:l,returned:i}=this.Wi(e),{outcome:s}=t;if(s.type===Y){if(s.written)return;if(((null==(r=t.children)?Pt:r.length)||e.policy.onSuccess)&&!e.attempt.unwritten&&!s.resultLost)return;
if(s.resultLost&&i===Pt)return void(t.outcome={type:ae,ms:0});try{let e=s.resultLost?i:ul(s.result,this.lt.ze);return{key:n,fingerprint:l,cells:this.Li(Im(e),n),status:Pm}}catch(e){
t.outcome=Gf(e,!0)}}let o=ao(e,t.outcome,t.moved),a=o&&Gm(o.message,o.final);return a?{key:n,fingerprint:l,cells:{},status:a}:Pt}Li(e,t){let{hl:r}=this.Ui,n=Ut(e).filter(([e,n])=>{
let l=Lm(e);if(l!==r.key&&l!==r.status)return!0;if(l===r.key&&Om(n)===t)return!1;throw new Error(`"run" may not change ${vr(e)}, which keeps track of the row.`)});return It(n)}},Ey=(e,
{outcome:t,moved:r},n)=>{var l;let i=ao(e,t,r);return"deleted"===n.type?{type:he}:"refused"===n.type?{...Gf(n.message,!0),written:!0}:i&&!i.final?t:n.type===Ye?jy(e,n.message,n.isWholeSheet,
null!=i?i:t):t.type!==Y?i?{...i,written:!0}:t:(null!=(l=e.policy.onSuccess)?l:ol(t.result)<=200)?{...t,written:!0}:{type:Y,written:!0}},My=(e,t)=>{let{JSON:r,Date:n}=null!=e?e:{};if(r&&n)return e;
throw $r("The host","globalThis",e,{code:q,hint:` Write ${t}.`})},Cy=(e,t,r)=>((e,t,r,n)=>{e.ze=t;let l=new Bd(e);return{lt:e,Wn:r,id:Ol(),deadline:e.startedAt+$s,yn:n,vn:new Wd(e,
l),en:l,isFresh:n.type!==ut||Date.now()-e.startedAt<3e4,ei:"task"===n.type||n.type===ut,leases:0,Xl:e.startedAt-500,Zl:0,Vl:new Set,gn:Id.some(t=>e.Ze.has(t))?ks:0,_l:0,problems:[]}})(e,
t,{job(t,r,n,l){return tw(e,r,n,l,t)},batch(t,r,n,l){return rw(e,r,n,l,t)},step(e){return tl(e,ht,zp)}},r),Ry=(e,t)=>new hr(lt,`There is no ${e} with the id ${vr(t)}.`),Oy=(e,t,r=!1)=>{
let{et:n,now:l}=e,i=n.vt(H,t,Si).pop();if(!i)throw Ry("unfinished job or schedule",t);if(i.kind===P){let t=r?(({et:e,state:t},{seq:r})=>{let n=e.nt([...e.seqs(Pi(_i.schedule(r)))].pop());
return!n||n.startedAt||ds(t,n.seq)?Pt:n})(e,i):Pt,s=null!=t?t:kc(e,zu(e,i,{type:"occupy"}),l);return s.runAt<=l&&zu(e,s,{type:le}),n.Z(s)}i.kind===_&&zu(e,i,{type:le});for(let t of i.kind===W?[i]:[...au(e,
i,pe)])zu(e,t,{type:le});return n.Z(i)},Fy=(e,t,r)=>{if(t&&P in t){let[n]=e.et.vt(H,t.schedule,[Ti.schedules]);if(!n)throw Ry(P,t.schedule);return n.status.type===Be!==r&&(zu(e,n,{
type:r?We:Ie}),!0)}let n=t?pi(e.state,t.queue):e.state,l=!0===n.paused;return t&&!r&&(({state:e,now:t},r)=>{var n;delete pi(e,r).heldUntil;for(let l of null!=(n=e.quotaHolds)?n:[])l.queue===r&&(l.until=t)})(e,
t.queue),n.paused=r||Pt,l!==r},Uy=({et:e,state:t})=>{let r=t.schedules>0?[...e.scan(Ti.schedules)]:[];return[...t.queues.filter(({paused:e})=>e).map(({name:e})=>({queue:e})),...r.filter(e=>e.status.type===Be).map(({
id:e})=>({schedule:e}))]},Wy=e=>{Fy(e,Pt,!1)&&Ou(e,Nt,"",()=>{})},By=q,Iy=[I,L,J,K,de,U,se],Ly=(e,t,r)=>{if((({et:e},t)=>{let r=r=>t[r]===Pt?[]:e.vt(r,t[r],Si);return r(H).length>0||r("unique").some(e=>bi(e)===bi(t))})(e,
t))return!1;let n=t.lines&&e.et.nextSeq();zu(e,t,{type:"reopen",isBehind:Lu(e,t),place:n,content:r});for(let r of((e,t)=>{var r,n;let{et:l}=e,i=l.tt(t),s=null!=(n=null==(r=hi(t))?Pt:r.message)?n:"",
o=i.reduce((e,{state:t,order:r=-1})=>t===de?Et(e,r):e,-1);return i.filter(({state:e,order:t=1/0,error:r})=>{var n;return e===U&&(t>o||s.includes(null!=(n=null==r?Pt:r.message)?n:""))}).flatMap(t=>{
var r;let n=$u(e,t);return!n||(null==(r=Yl(n))?Pt:r.as)===se||"resultLost"in n&&n.resultLost?(l.remove(t),[]):(l.rt({...t,state:we,error:Pt,finishedAt:Pt,order:Pt}),n)})})(e,t))if(Vl(r))if(r.kind===W)Ly(e,
r);else for(let t of[...au(e,r,U)])Ly(e,t);else Zu(e,Au(e,r));return!0},Jy=({et:e},t)=>e.vt(H,t,[Ti.failed,Ti.batches]).pop(),_y=(e,t)=>{var r,n;let{state:l}=e,{delayed:i,blocked:s,
succeeded:o,failed:a,cancelled:u}=t,h=us(l,t.name).flatMap(e=>ps(e)),f=Mt(t.waiting,h.length),d=(null!=(r=l.quotaHolds)?r:[]).filter(e=>e.queue===t.name),c=Et(null!=(n=t.heldUntil)?n:0,
...d.map(({until:e})=>e));return{waiting:t.waiting-f,delayed:i,blocked:s,running:f,succeeded:o,failed:a,cancelled:u,paused:!0===t.paused,heldUntil:Su(e,c>e.now?c:Pt)}},Py=({state:e,
now:t})=>{let r=Array.from({length:di.buckets},()=>0);for(let[n,l]of e.throughput){let e=r.length-1-(Rt(t/xr)-Rt(n/xr));e in r&&(r[e]=l)}return r},Gy=e=>{var t,r,n;let{lt:l,et:i,state:s,
store:o,now:a}=e,u=[...[...l._e.queues.keys()].filter(e=>e!==lr&&!s.queues.some(t=>t.name===e)).map(ci),...s.queues].map(t=>[t.name,_y(e,t)]),h=Iy.map(e=>[e,u.reduce((t,[,r])=>t+r[e],
0)]),f=i.it.usage(),d=((e,t)=>{let r=Qs(ka.map(t=>e[t]&&Jh(e[t])));return r===Pt?r:Et(r,t)})(s.wake,a),c=Zh(s,l._e,a);return{...It(h),queues:It(u),paused:!0===s.paused,schedules:s.schedules,
failedDropped:s.failedDropped,storage:{used:null===i.it.ce?0:f.properties,limit:o.space.se,overflow:f.files},nextWakeUp:Su(e,d&&Et(d,null!=c?c:0)),runtime:{used:Gs(s,a),limit:null!=(t=l._e.dailyRuntime)?t:null,
resumesAt:Su(e,c)},throughput:Py(e),damage:null!=(n=null==(r=s.damage)?Pt:r.message)?n:null}},zy=q,Zy=e=>Kn(e,"The id",zy),Xy=({lt:e,state:t},r)=>{let n=t.queues.map(({name:e})=>e);
return _p(e,r,'The option "queue"',n)},Hy=(e,t,r,n)=>(e.Dl=!0,Lf(e,t,r,n)),Ky=(e,t)=>Vn(Iy)(Qn(e,["canceled"])?se:e,t),Yy=(e,t)=>{if(pr(e)!==D){let t=Zy(e);return()=>t}let{queue:r}=tl(e,
t,{queue:Zn});if(r===Pt)throw $r(`The target of ${t}`,"an id or { queue }",e,{code:zy});return e=>({queue:Xy(e,r)})},Qy=(e,t,r)=>{tl(r,Ee,{data:Zn});let{data:n}=Object(r);return n!==Pt?((e,
t,r)=>{var n;let l=pr(t)===D?Pt:Zy(t),s=l===Pt?Pt:Jf(e,e=>Jy(e,l));if(l===Pt||(null==s?Pt:s.kind)===_)throw new hr(i,'The option "data" of retry is for one job. Give the id of that job.');
if(!s)return 0;let o=Qp(e,r,kt,null==(n=e.Ge.get(li(s).run))?Pt:n.validate);return Hy(e,te,e=>{let t=Jy(e,l);return Number((null==t?Pt:t.kind)===W&&Ly(e,t,dc(e,o)))})})(e,t,n):Vy(e,
Yy(t,Ee))},Vy=(t,n)=>{let[l,i]=[0,0];return Hy(t,te,t=>((t,n,l)=>{let[i,s]=[0,0];if(0===l)for(let l of((t,n)=>{if(typeof n===r)return[];let{et:l}=t;return(typeof n===e?[Jy(t,n)]:[Ti.failed,
Ti.batches].flatMap(e=>[...l.scan(e)]).filter(({queue:e})=>e===n.queue)).filter(e=>(null==e?Pt:e.kind)===_&&!!e.rows&&e.counts.failed>0)})(t,n))i+=Dc(t,l);for(let o of function*(t,
n,l){if(typeof n!==e){let e=typeof n===r?n:e=>e.queue===n.queue;for(let r of t.et.scan(Ti.failed,{after:l}))r.kind===W&&e(r)&&(yield r);return}let i=Jy(t,n);(null==i?Pt:i.kind)===_?yield*au(t,
i,U,Et(l,i.seq)):i&&i.seq>l&&(yield i)}(t,n,l))if(i+=Number(Ly(t,o)),++s>=t.pt.ct)return{count:i,stoppedAt:o.seq};return{count:i,stoppedAt:Pt}})(t,n(t),i),{until:({count:e,stoppedAt:t})=>([l,
i]=[l+e,null!=t?t:i],t===Pt)}),l},eg=(e,t,r)=>{let n=pr(r)===D?r:Pt,{queue:l,schedule:i}=tl(n,t,{queue:Zn,schedule:Kn}),s=r===Pt||null===r;if(!s&&l===Pt==(i===Pt))throw $r(`The target of ${t}`,
"{ queue }, { schedule } or nothing",r,{code:zy});Hy(e,t===Ie?te:nt,e=>{let r;s||(r=i===Pt?{queue:Xy(e,l)}:{schedule:i}),((e,t,r)=>{(t||r?[t]:[Pt,...Uy(e)]).filter(t=>Fy(e,t,r)).length>0&&Ou(e,
r?Be:Nt,"",()=>t)})(e,r,t===We)})},tg=(e,t)=>{let r=parseDuration(e,t);if(Sf.includes(r))return r;throw $r(t,`one of ${Sf.map(Wr).join(d)}`,e)},rg=new RegExp("^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.:-]{0,49}$",
"u"),ng=[Xe,"started","progress",de,at,U,ct,He,Be,Nt,gt,vt],lg=(e,t)=>{let r={count:Hn(1,1e9),per:Br},{count:n,per:l}=tl(e,"rateLimit",r);if(n&&l)return{count:n,per:l};throw $r(t,'an object with both "count" and "per"',
e)},ig=(t,r)=>{let n=typeof t===e?t.trim():"";if(vl(n)&&!n.includes("."))return n;throw $r(r,"the name of a global function",t)},sg=(t,r)=>(n,l)=>{if(typeof n===e&&t.test(n.trim()))return n.trim();
throw $r(l,r,n)},og=(e,t)=>{let n=e;if(typeof n.fetchAll===r)return n;throw $r(t,"the URL fetch service itself, with no quotes",e)},ag=e=>["getProperty","tryLock","put"].some(t=>null==e?Pt:e[t]),
ug=(e,t)=>(r,n)=>{let l=Yn(r,n);return()=>{let r=l();if(t(r))return r;throw $r(`${n} is a function whose result`,e,r)}},hg="If this stays, run JobBroker.doctor(globalThis) in the script editor.",
fg=(e,t,r)=>{let n=Lt(null!=e?e:Pt,null,r);return n&&mr(ga(n),t)},dg=e=>{var t;return Lt([e.queue,bi(e),null==(t=hi(e))?Pt:t.message])},cg=({lt:e,state:t},{name:r,queue:n,open:l})=>{
var i,s;let o=null==(i=t.timings.find(({run:e})=>e===r))?Pt:i.usual;if(o===Pt||0===pi(t,n).waiting)return;let a=null==(s=e._e.queues.get(n))?Pt:s.rateLimit,u=Et(1,us(t,n).length);return l*Et((o+60)/u,
a?a.per/a.count:0)},pg=(e,t)=>t.kind===W?((e,t)=>{var r,n,l,i;let{data:s,checkpoint:o,attempt:a,origin:u}=t,{percent:h,step:f,note:d}=null!=(r=o.progress)?r:{},{elapsed:c,delayedBy:p}=a,
w=xu(t),m=ri(t);return{label:u.role===Ze?"Reading the sheet":null!=(l=t.id)?l:null==(n=u.schedule)?Pt:n.id,state:m===I&&ds(e.state,t.seq)?K:m,at:t.runAt,percent:h,left:c&&h?c*(100-h)/h:Pt,
note:w?`Waits for ${w}`:[f,d].filter(Boolean).join(": "),error:null!=p?p:null==(i=hi(t))?Pt:i.message,data:s&&"blob"in s?`${gr(s.blob.raw)} of data`:fg(Du(e,s),500)}})(e,t):t.kind===_?((e,
t)=>{let{counts:r,open:n}=t,l=Na(t,e.now);return{state:l,at:t.runAt,percent:qa(t),left:l===K?cg(e,t):Pt,counts:{...r,open:n}}})(e,t):(({status:e,nextAt:t,rule:r,last:n})=>({state:e.type===F?e.as:e.type,
at:t,note:`${Ja(r)} (${r.zone})`,last:n&&{state:n.as,at:n.at,took:n.took}}))(t),wg=(e,t)=>{var r;let{kind:n,seq:l,id:i,queue:s,startedAt:o}=t,a={kind:n,id:e.et.st(l),label:i,name:bi(t),
queue:s,...pg(e,t)},u=null==(r=Yl(t))?Pt:r.at;return u===Pt?a:{...a,at:u,took:n===P?Pt:o&&u-o}},mg=(e,t)=>{var r;let n=Gy(e),l=Ut(n.queues).map(([t,r])=>{var n;let{heldUntil:l=0}=null!=(n=e.state.queues.find(e=>e.name===t))?n:{
};return{...r,name:t,heldUntil:l>e.now?l:Pt}}),i=(({state:e,store:t,now:r},n,l)=>{var i;let{runtime:s,storage:o,damage:a}=n,u=[];mi(e)&&s.resumesAt?u.push({title:"The day's trigger time is used up",
advice:l?"Until then, jobs run only while this page is open.":"No job is lost.",until:s.resumesAt.getTime(),holds:!l||Pt}):mi(e)&&Gh(e,r)&&u.push({title:"Triggers are overdue",advice:`Jobs may start late. ${hg}`});
for(let{run:t,until:n,sheet:l}of null!=(i=e.quotaHolds)?i:[])if(l){let e=`${l} Mend that, and start it again.`;u.push({title:`${t} cannot use its sheet`,advice:e,holds:t})}else if(n>r){
let e="Its jobs wait for Google to renew the quota. Other jobs are not held.";u.push({title:`${t} has used up a daily quota`,advice:e,until:n,holds:t})}if(e.stalled&&u.push({title:"Jobs cannot be run",
advice:`${e.stalled.reason} ${hg}`}),(e.lackingRoom||$p(t,o.used))&&u.push({title:"The store is nearly full",advice:"New jobs may be refused. Retry or discard failed jobs, or give the script an overflow folder."}),
a){let e=`${a} Check the history, and start again what is missing.`;u.push({title:"Stored jobs were damaged",advice:e})}return u})(e,n,t);return{...n,queues:l,problems:i,nextWakeUp:null==(r=n.nextWakeUp)?Pt:r.getTime()}},
yg=e=>(t,r)=>Lf(t,nt,t=>{let[n]=t.et.vt(H,Zy(r),e);return n&&Zu(t,fu(t,n)),n!==Pt}),gg={retry:Qy,retryAlike(e,t){let r=Jf(e,e=>Jy(e,Zy(t)));if((null==r?Pt:r.kind)!==W)return 0;let n=dg(r);
return Vy(e,()=>e=>dg(e)===n)},cancel:yg(Si),discard:yg([Ti.failed]),runNow(e,t){return Lf(e,te,e=>Oy(e,Zy(t),!0))},pause(e,t){return eg(e,We,t)},resume(e,t){return t?eg(e,Ie,t):Lf(e,
te,Wy)}},vg=[",Fc/.#####dE$[#9%cQOUT4v)B,&Oayy_pw(.mO..w*>=5WI=dZvh+-*]mQO+gFA.luvnV+d4R[,(Aw5y%<^BMJ(l_fQSq[L;X3m8(nMLDqR5jdYiiej/vUM5DTgC5.$Gn+v,qp/t7YttavI[1[FB=e@#.j#dnMkpJR;_&VO%/b,62d&;]Icyl:S1yaU>ntk(:APHfO$RY@8liS<^Ttir,.UQX*kWXNaw,;MIL9i?l>&6#yG",
"H$ut?9<pEO&yioC3Pk$o:hPO(]uG1Ju%0>Qip&%fkJ%<NV%GF[,i9;qcnxoeue)Y^s>@wPg%Sie5=?BA_5y10abO2Wp@6^,2x[/g7lly@a3(m?uPl4+a#DKZ+xtJtIQX)gyZWR-Hh/)WJnoDUv.W/Y.b8jPs,6Iqe8wbECmUmJ>_#RO9ubjZ<:&BHm5Jbs;L-iI+k:D-c35nAyc#gdBGC/Hi@HlO2-gV=;WgA-]M0sqGOBa1",
"xV4+?a477E]+;nWEh#8X?p8/kDH/*)O6Ycv.#f[R8S=Q5C%<dB#[*m.eL3e,.v#-x1;&*r?i3gff1kWvszU(hS%LYSVp&0#/xCa7js7oVGB:U%Rh.Qs_So^TcQ3a4z>e,:3gxubNzEAfO1d-_lLT/qUxP]Ja3vk9i@hplhUnTMLq:s;;.x]iNCe+(K4Ix%xULBaUuzL9(#UF5a[D(Qo-E[:;9:$qs6oE&_,O[MB,_wPY^mT:",
"yWc9xLo$4019/Qm&2XhSZ%S6WB<QBF)&<b[$qG7T9A(PM+TbL5g5uYqn/J^m,9C&LMRZE*iBrT^mn>,cuJ^j)mb)N*l2C&X&0$luP<h*6z,#q<-RRs)]2v#al/.4;LU)>+&-]#^lB?s^Xp)g;vB/x/50u%n4Dl[>6k6uNcoAX;iaGn,b&RtQ.ZuvEVr3nQ&)wtnPwlpZ1FDt*5%rMQvW0y_nJT@AHUCVN.1[^$2.9;IY#Kg-",
"N(G2-YY)I01XpJ5COmS>$:]dp$)yY+*FmjWKJ_I>qX)eKVvJZw)Nl&e5ysnrI35xcGAF)sx#CA%j>@e$twx8o8cdU?Fa&nnwaH*Oh90h,dgW%5UJ^kB8bp.M:,RmA+7W#e($KBo$tjVc0RJk>R&c,7=oZl;5gt:oGt%vs*jF_[kj3f[k(?$g;m-gr[pJ@T)vrc&O6?0(Sr:0R^]W%Nh.+#^f<75jmEKB)=IW<)p$N6C5vY%s",
"HU*&WX(R*BW4*A*BR2u/Uw7&h64u$$fL/PvW::e;7V*T?%*PzfYeZ&me0tEf*PfGV<D(-t(P7^cO=N%Q#lier_.jOA>Cgmmbc:?bvd1?Y^S=AQNYPm4Os9f8gl9Q#4RwvS18e8wArcfExiG&he^)QB?pblm)y-H2I7AjCJ,8m-Xu+.X[AE^WVHlU^FH$y_QD@L&WEFDc2(l@L_Jc)-/2[;31ylCKAa+bs0kB29NE.o7iX$m>",
"N*+u[pRQU,U^>la^$4+w5l7jY1=k4Y7bxM0YkBdfTr(]A)zr%q2We^iw^D7FY91L1GHZ5GWharqjUG6QCWi9(:VWD;jFk87tkS0-hpr1;8<a5-mnRsuE5+T@nOZSnouQ(ASNZo@bUs>:A;<V:WNMgP?MG1Cc1?sBoohiGs:QPiQtMGSoz&uCUBGWhCOj+CeXWqKBL9B;OXDI9v>;E:qW2BuYPTpt&Dz^lIB$WUEjU?hJ2=Zg",
"9;wy+aeq?7vSdkUfB=+fie)L(@Y/GGvf>x@Gi#5bfuq+Rvp,rsbNm4Vlk@?#5TFk(gaTu:U&+JOY-2^,QLS#qL+di^?[Qjowt506>Zp7BAr=QoU18;o6L]J5VZL?,@OI6kJX--a.@C-JgLT2G@Wome_:M<bK/bRV/H9Hbec:*WEU8.11oAH?RLVXlDLQDI>6[$CC[m=^m9$T[ir7=lCrj#bRkRQgK@T)enx5Z<vng;bWi;GW",
"f&PsMe;+>,rEtL0-KSE6x#kU_@8>0cf6?Lm2dAZ,HNOvF1u.vL3DXXlJntdbce,93Cz%B@rGhI)m#_x(#>9%LvUa+0u)P)k=oG7^FOIpU2xha_uc?>&3lBhpp*o-DZ>eS0t0/4b+oh0l9c*9AF.Vdoq$[aB1Z&hUHaE&x/I)_ia:%i/dXq_;,I=:D$xz1qxW7F,z1J?Or0O]u/$2+JXuvuq9HU4ss10#XHHCL(_[yY3ReMIg",
"fYu3aj/1bCyRK+%/LjJ8Ah$hX9#GO1wow_+)+^(?1<,)teqMM+WRk:Kea,O0gWKJphN[qW<y:xUb;=&7Y2]GDk=SyE&tuOh8JI<DjqEPY*0d[EiqowI&p8+nB%s;PL]D/WUmXl7B)kl)z#hVt6KWwGe<D4att/nCc1MXY]Q%Zl@:E)@rGR#0j2)=KpqQ#5TeU0uzSZKs6c%ZC+;d5<+zay>>,or&4Ns^s&>:gHey-4tGdsD(",
"*kT8xbzN[I0pAqYdT7OwKoQa70Rjsa+mB>_7msE-?;_ZMB7_59nCP#<DvGJ@@#;PPCDY/*1s>@4MXuq;urDQBRSEF3Q7H:bVg;C^B?j+QzU6C]STaT8RkP7BSb%[7WKqkJ<vyg@A.tB/yno:jTdo;fWkM3BQhb_8fdkee;f)wQJ>k/$[rv*M^O-q<2VUMhF.UE.$;i9P6T@Iq5(3ZAolqUgi;IojNb-2hn,EwrJt%C3ptj[B",
"^;S5Xk_d->5r&4EVqjNMk-@aiCq^(V;qqG6U;3koS^x>]YOx2t>>bZ[;LzYQUsxuQ0;pAhHBg6>mmkKA@DHiKsidLZ:Ktxv[&buWybZHb%<Kq5vj44Q9f3OCp:_O2S=)hotU[rC5+OXt>unT>_s.dmw_1oIa/0jVI[C99FZ^ZMJ#XE,$&VlDY<Ifmd6+#Q/X%9bxlg>>Za$RSn_EV]YX1nR)n6(KN7@>NmomnOa_XASD&^QG",
"6%j=F7L-hg/&I3L[&8k;BW4_aO0T-WJH?z1z_TNd_?Htw,]n=+<geSlo;8CvU<&j9qT^vw^yb33Kr$r9*jqI:29Ik.pGE<)k>cbD5:-z+2wmM$9XAug_h8Zuw0FWrK9x$O_bk68Oe@z^751%X,apHSp%K>mN]ajD;)oaj4KiJL<X$)LJvWb@?+Ip#25kZd8?_c+E&D>cf16YE:=ct0*5<n:+#PK0)WiCbFJ,h9wh1/+kZJUr",
"*?,[aF;T6ehR6eLznuajc$0a]%8j$/8OJz;<Rwd*_,*KglN#/Elk2&lom.?,bzG9Xnw^)<M2&;9/uPBU12WVAZQN5i.:%+f.EE&l_3ts]eq0@Y)1n@DVqmTedn5cX6x^2a,;dKicTg8B6j*d)_+30Y^Hh?GFXouhk8G;D9C*Qh$0(5,Fu$a0w90(KScAnmd_j#;%^t4oxf4)D&NV>uv8D.uW3:gn8&P5&ufi[MDryjE3PT=T",
"on#@i,z/PgRaG]&@:*f%CpRAX);uEufNZ*R66nd++fE)95dBd$F&ONE@yH^DQfw+0tmtc#HPz^pe3DCURH8C[byM-T<$e)PU>,RcF/io7/sC$I+4Idnd7IU9DR:ppb<WtbWZinWp$v3PC2;+5sew[BQ;IvOcyKV1_%#+)La_XDq>z][ZC4Z#Y1MqTkp@>dKVmE0h[w(p..67O&-nE8cU2Sb2/Xg^h:e#Z;+5*i,fW9*ydQ_m",
"vO8QkFJ]HC.Ebwkj1Z]9[>cdsDX+z+2GnKkT8e-m2liNo>0?(^1:Sg)YJundZ3Kaby.;H:sw4p%8]23C+[JkV-*229W>xd#jiv^7(dAQ.c]aF:&^C3WrC@ns)RC;R3F=[Jj(kj/zD0du>Eglr;R=RM_8m*>vQz&UbdJF8HZR3PJ4:j>VB_Zvnd)#7ZX_2_L7g8fnHQ+mh*3wgq;cBAx-Z1FbkSa[lQPtQ37h;bt6_Kme,l-<",
"2YG_spSn+8ft=W?,rYwkD-A/9W?sPa;w$nfCpxTG[6[cuwJ1XH=$<^WpYho:>_nc>T>gY<4RWd=,qw_=A0a#glj3IFf$H];U<=I^lZr(kzx-fo^0W;06RC5>G^:,69.r-5R(JlXP->vHM%&@FmX>-i#vMmK<0FCLh1tCqr&^vS,3boMPyg)gIYv?QoC:BXzdCmXcpjKWBhB3L:UbT2meOi[?nzy>[ZBDW0BXa)+GU*Tw.;H?",
"u#]rJ-g3r],P&>pnzD%U<>P%IfR2D-0_[nmi%dSKV^7dL]i%:3U$njK_B3y)e%>8?Jj[:>&G9uRQbnH+A@u4*RMmBRIA/Aq*AF:YfVrR$zhpe?j$Su1F0O-(Fh^Di9T09SFCwFC)30_2r2v_kzDCvo=av*Nj(*X=(BzMqlN/.06XiOkH<=J,s+]Z^MyC^3S$9j(OYb]TyB6.tUjV-Q=9y8=n<P/-d>X[;A</=b)C+co7o8JI",
"(_LfC[Xwre^BtS_*>IP8wSPsp0kS)@=Y.@.M<*Q%z=EzZ;&fp$gSKNGKk*E,3bNv>v5TQrIs6j9X7t7/wn#cwv/NGN(BJcQ*6+oi#jH]+hF/S2sgo(Zsq79Rq*jbHiAN$?FRmIgh0@%t$kI7kMK+jVv)&H9zKs,R#Mo?fSCEfe.sI[3HFC$DeT*JrQkZk4Tz@)5QAoqbt/%C%mcJXE):MfH4xk,j3ZF6%kV6<^zmCF1;wgiU",
"P*uEbWGY%OPyIbl,9#Sttv=wPd$j4G0(OEG-DkTDByi.tU4?D$1kNy<cgzkc&yY^PyFXB]9X-V&9fC<k&hI.,]Ai65D];-aE/pb58+XWh$_MMK^Fo#)U6=h9D5ka>Gdu#I_#<L*@l>6p$lE>VOlFtXnwRc9$Wsx_B+r1*utybVjXNHGXqtvN->K;=J(#*&4n/Ch[,il*esbF%ci?kU>2v[rZXhL/*efaIw,X&#QyCRTE<W=K",
"K-:<e>9=qvf[_16uku+u].OjUHxPRJHl=r/z5%oo8#_jZ21;,*x5_%Yzph_mh)p&sxJ-Pw=+g=.i[b0rT-7t(W;eW)km>78/P+#+QUt=ls$/oc]GST.gv*0#IdLwf:12];-58J)eLq%wXM9sZR[X:ZF<S<7qe/(ukoQo%rLtNLWa9+=d&Xxq9/lAoUe.6Uy<gbhx*Azvto]dnQF^FG)9Lz6sYZ)W:fcG?oRA+:<*Wd]FijVp",
"P9/_W0Lwp:xBCbCS(?WT$XI2o]Y-;sK(CqP(m+Z/#i,&$Cqp@oZx?6@*FgXW2t:km1)Nj9a]8sK1o$qklP[oMFW2G8*DYYNHaMcZ3RfRWw9@aun22C4e23+9eD#I0TIe7By+-a1_P;(v)oWr2^VQ)73Hw*g1F95NHS*2.l6bkWcWj<^*2c-9SSNVfje=TgTO>c;qkxGAEOBZ(R/GZA7<W&saD&GssMNr&iEG-9(w4Oe>_E=n",
"n0P0,EUx=4s@*xNpjdL59TTS<ad%/Xg]N0B;KX-U;H4,/Ss6JLbq7:m,cVAnwkvxUmeNBJ4x/giZJ)r$la&=%St@.pXnz3X2j[Pnr.h_C#5H9a60iu3U#P+G#:pRt51WEGw[cs$sJv_V*lZB/_%#j;M8)35mHyVrd6-q?ci9xoB)*ql1Rmr(Dq?sacb:D09wi7w71]&&S[5,t,a_Ps4gnW?tWW&3lYr#G#nn,ormO+qAyLEn",
"=ZS%SKZJ?iA+K^PxME8JVQnwHT--1%cd>>>QScbjO^5ZnQ%RgLO=G]tn&r&GSdORG,*)]9qE3G<8HLBH*evgXZ(pMCFW;Wtog^_s<<EG4n_M5[7l<p0I[I&GWD_^DL;k2=aU%9_TTX*WsF1K#mJYz#w5#77-(l6$kIPMQ=6u0_1;;r3#28O*w3nI1)s.%Ms*h;@qMXpN[k,]=&rv<^TZX@v-Uo$ZK<88JEYiO</YZ?&BQLY$",
"7Cq:j5W3Hp5tE1m8Ue6]4>^uMcbYkRAqB%9%bqLNB]G/Gsbvj%wakBrVBcgF*V@92OxPmNQM,_UrnUzAm+ryZExo[arO%i2bmqcEL*_PoOhuP8uB5JGO4dA?kgTwlwaSoDJ8FRASEgwF*6d$#?rxoH#haPf/Xq#hMwltUh?-CL<nn5WBX9X2v*/+WXh*Ru/x<v[J^v^fgr.8$m]bn/bl2;iA;[lg()lA8)TdOuLIb@]K7>Y_",
"5Ig7O8:@)JFToK&VGt+JgVUpLKX:HXziLzP&Q1+^R&&1Ot>@A/3lm5t%$%0&UB4_Ut9WHpllDNm8=ZF_O(ek,z55$Y;D;R/zsCPO*S2U@v&fCM7k[oMAy%KZqu;,ugRJH(9*@zUB2aY3YfX?/)2hCrwzM6;L/x%%Z==a/3I=cA;a;FS)?R[j257=GEIASQc)E*NT,[v29MlRYtsd4o;j6qNhiA/EH=CKZh?N<)cxF20A<()5",
"i^MU4+ePZCo^,)[+xaZOLw)%ExBMX.+93^FIH_iBL94a9tO,OYy3uCVo^gA1[hT2GhSL0*r5O7+ohz0x+t0Hm0w=:#)zX#H[vi:*+rO[#wCP(%fgXUuHzR38<^[[1/1fN)aCV1.bVa&@KQSI$8#pN-#]U=JOPP:0NA;)vl2VZVi-o;Hrr#^0Sb2.lw/^-mAsx*:DzuIJ6*C1OoAiT1JgK_v-_FN(2gwwL58<X*YJ]M5),Qb6",
"X[NOmvxxS.gZt#nG3g-v>XzgIAF^XFmz7#X(.uJhF/;]Usz4C=GjoT9#Px(>qZ*k#,=r&4ya$RENQ_I9hUo>Fcw]+(oRuT*CO^0[3&ExZ?lPZw-4m:5qXa:R$4/9UaG^Y,wurXWgu/RNPu0RXKP@/J4=l6Y49Wq9F[YIJ*a0c]X8WOP^5hhrdezv3_2IsU]Q7qc@e9YAYb/S2HpDhe&/V_at_WDF#RzAH#)3:mssg5/KU%4a",
"7nkQ%4ytNG]4@3anMXP]W>#h+K=EPF1dWz2sQ>>Ntgy^;/_S?rC?]KEdR@fb^otGP_#Cngsl/:gB@.v5%L^MA(?7jU@MJSJyN(v7HB7OqdbB=wAs)5oV+e8K2(11cA$K/+<G/X>M[CD?:q7Sjx6YY.+1jQ5n*V6YBjq7kdmoEmLA)IC-4V[+8l$:V#V*%ut_V*i/^-4Q%jxm<3G1:toA/dOhKWhOplGX?wx+uGM7xbZelR.:",
"b]cY%<(8FMX5$r-is-UkoLc&FTCigOkt4*He.y[u4@Zwa?zF<^CG<6c,FMjGC==4>z-sI.3eT1%T)F%vo25o&DJSd]+TBXotL>=G:icsa%;+H32pOF-KuZl,TYvu5igdm9L6R+FJmJEfTA4X$h&>zsgSw5_FtiX:/he&*rw5+90;dzSmVR_[dg>%rGj+U*<mt*j0;a0kvKhU:Xufg_eSE<W*tp>l=]eO)@C4sDSMXUe1puM/",
"wvt2[#J[Baximi8/b[bm10SRcp<*:>4+MZ_Ibee_*/33kV5HZYeB=O,I0RNh0;FaA^?8*(+m2:kicf7Au($Hl.g_>HN#8$OT%J8OoUk^HJlR9#fkMW7*AoGIDw5/uzvuTM^3P41oj*k:]0mVUXK8ibAL2ZTxM2t4-<s_Fr,H[nLfb>*iF/Us*)mFZi34WG[1U[R-PNoc37xWmOOY>F]p*ldpt%EMQWh#F9XB;,Jzm-Zc0DI(",
"EqhnJ]3J*B%8F/+EsgESk.RC@xAdDhBZ7rU9$/Qj/$;v?OKX9S8oiW7a^QCJ-g&sDjLX*CEKk)Etsca.>#TYKUx?PG;=m2gMbfF>u-<B<LcK>wQDTC;-CircuSBCVakDLHcc:Oot-EsGiO#VaM$74PFK<sWX6GYi,;op-rSj4gl,e+f6Rz@O2@+)]bDI;0=lzyUy1a1n:1rD66dbh.Si2bf^DR4T@Phq?lvV4CVSGQD>3HI,",
".y#27dF$eD^9+kSf_]B/oH9wEzk6Cp^MuvTW;iGF4Zs:D^+%Ui[1%)D(SLVZeFY$PCE(4.Ygeum70,C??n+dbgL*,fJyxr;=Vrp:Y>lk?33%IiLG3mD^#%;Pq7A@FonEVkTK]69yp^lG4OJ_1YU-YP[=#Xo#tsuA&dRsBp&a*<OLj1>d$jLAr5RqODDA@9pL$H_$&&w@:nE4>;2^NncjLUW(y/C%q<O<DmR>PC.h[yd,zmyG",
"TU(,AsD[HH;B9u9@@%N@nck5L0fXEJK1%:TV@4KhQMR?Ba#0G5xOadrx_+/_RvS?<KyfRTO:gs6o,-?$2w:a;o,bOoU*2rNz8StjEGNXHfBJKGRRC*fvA0+W1VSll$F@H2?OWev-;yk5vc/R]StjMwgLLoP,+4=l.y]3>y_AzF#7U1J]#>wHVLRQpz<CUr7z(o9(A;(*4mLnDt[=Iwn^cO3vC>,dN:EdkLp$l(dK@<KQ/yQ>",
"()(8Yl_F[I/Ryvb55Ybq*IBvf@>GLf[T,jo)]U7:r[cY:85l9s9,<V@8,#a^sWXkdczD:WTC.cR&Ua-rDyR$]HD[XPy58>pBB.wSWiA:ky/=RfklSU99twsYQ57;;xvaarrklGjQ3;h-9YxJW$-M=YT^9WZ-?on1s>g9YFKVRft?v$+/vxwf=E;9CGVHn8p+]t@?/$Ok;,b371[9W&^Q4)TTYtC@F9S<(MKs7$_38R@O[cPm",
"f+l7SS0^+obEZ<J#b^evFs@tjwVFJ2+-3U)8PmOEZWTR[F[7-kqvAybCm4D[i/)c?_^_lbciKz]9gR/V=;;5_$.@lB0+FRR;?YojAvNoKH$wPiP>OXW5Iu(1sO)AedTUqlnIBT,rOQ9*Xd&@8(PB=cGFRUGMqozP@8nRwl2?<gtpBa-C>H*_=ozZ.Y/MY<6I(s0WwI>BFB&+tG]a)mEiP=M.uC3?fi$fbaF8?rhkG_P&cawF",
"n3h5Y3/Ih,u/hg=.V7Xsq3.-s,au4P-P%l)1hZ1A-u[Qox^Z@rO+?cfajs:xhJ0sGrWOmh@[]QN1mLhco^[p-V&YI.*gjFD3xF[S;khxJVrt$k5UYW0*^u,0[>Ch-+UCI&w[:l?m&e=6Oh]+NwZv1U.bzo>72H#>0<isR[K^iFCiTn(tx_9cK@RhJouO*)d2t)N3F8QX3W<vuL/z-mdfW3XGEElF36MD5Pms*^+i;nF)rfEi",
"s*[j6Ufhmwxua_Mm+q#O@30]XkvMKncJd6^mt=/4e+jW8FMCL,^=ap5GvMA(wmj;Pf_1u&vwkMl@WXUWYwC+_G+q?:nW_ZlvE3NU$7WeuV&9a&b75-+p22hMb7E0?^mzs,i?D847O5*-DghB^D2:aM3xLOQZEdbhIRmZIR-edIuNNm8pJ,K3Jppx^BHk4l.P_RsjF(kjJ#PmMM#TijW:_=?oY9?^HhFjn4Aq[^n]Be_-K(Tu",
",v^<b/,Y3JD=/kt^xDMXhg+8HNBhC0v:tHaodwtAalo=3*Y$KGg#pu*bZl8/q]m#.@,-@1gUP*g+6B$MK:K$kW25ZDi:bVLf%h:$2r1E$-06,%0>**^kss.E8d6WnQ^sU2ZE.t^4<yb#$h)h*SYvh;sWh90wS(<P?AKf,EgGqlL_gx>NamWl^5Q;AfI8q61nS/n?f@O7HB7o6m0i:j6_[ySjm?2S)2]n2aj_ai/B3pAGt#jX",
"v)9NHvG(^6c:0kw%fXx7qZ7IUY&x-A/]zZO)HJFe%zDtaF(X)UlrNPv,RN4JLz/N3ZKd,t4G@O4t:mX#f8ftm$qKjdy#Jq,+i^t9dbmeB9l;[P&OTMU?(%>ls^@As[+0^0#SuXdDRJ?aV71QOr(#KG,*NO9yXZh83W>WMIA9LIR8F&KZ?n^od//oXmq=@#@l]d-EVvQ?j*lscaU<y<DY2z+7?FphxdlI56;,UhyllnZ45w&s",
"Ge9Sr@5670wR,SdEjKmVX1m<P-[@3:CSSR$LbEr2Lg*I.D]uO/n&I#)?wV-;Ku-@ZW(5?u6=hljOE;ZER:g[%W%GE[c3bEWCGm,B?(6TF[a_Y$R9)#[[?qS,CTt$FuX8s_=Iz_.B8mQfjW+)NB>C[NuL]j%eHPI6H2ZtV81Xnc>spSaBvDF,vSKgpuDTVe/B]#UaGRv=*+4lWX/[aEhe(-UlbfTYRY1?+owaOf5=CsRVG%:)",
"jOymLAE#S+*HiBU:%C*].4+8>MY9waDEncgL2kdFtidRFM9,.HLqAS?RrBj>3>7zR?BXND<,?HCpiE@4M>ay8bR2&-rB38jb9p$Ql^Gd11;GuZ)cuWbDGRme;s$cSNdF&Ps-].M7X-qi$)5jQea(nHjrKJjl#UKJeg.4A8s%4eGlQC^I?ATc;QvOA.u[K(5BbE5=?wFFxAm^A.0=S7)qh:H=7sei[tLw]%Z+3#27iI-p]#82",
".F8a-[$KhQrR3?;8f)y?fV+2V.Dbek&bES1iodYNmSkTkku?Mp5JiDpR7GEjd#a*K[t8vj#aA0L13h28R7Q;)S6mE[GW4/0KP^Yg,<.sp3dM=2b6eCgJ9^[I%Tr^,,6-n_dN@*fUUAMwfh<+pa_?p24O5C,_:G6OdgGxEmF7kbE1w3D4pxin6c;[J2O?:*Jzjx+zI4TUz+2VJ)42lS30)xUp[?g<KyRStxzM9h+>^jwrxDQ=",
"Z;.aiL4xOl)X6DHe24fsC:ghJE1)f[5<F0T&ER_O<B0hHW(M@[7QWc:gR3=165(WMYbxZM3+%*6u:ssNR>48>m3)a#VgaaGZL2lFTD][f(+M(:Bq5g,7VGEPC_k6t5d8^EeU@r=+tlPPWV)d51d@a.]M^P20*x%7l5dtS_$E^Sql<Cr=HBG85$lwa*/QQ;[V7oK+wTYQML<p;F]sP^m_bK+S^:&As2PfZ91a0Ko3PtQ-S)-Z",
"L7ZQ0+>yz+MFc,MAcW?[#UgPuDQEE?#.ehdG8MarYLy<dw5)#l%G>r5S_m^tn?56&53+l[5x:Cr$zs>Tv5=Q*Yh7#iODEavt4)JaZ_xF&ft8o?umDh1ganb26<JN#3/]5vxKP8)La@&%N1,7.)2A(3]6l0t0_4n0n,#SD[%e=uNwO[t>eD[)(R$I*2FLjNm6y/&a]yajcEKkA@LJZrAoBZFI%$(?i6zzO__XMMLPfTLMr@FK",
"tj[MHaPp[iLlXV2B,Gam8])3EyzbrwubCtOr1IyK;yhGCtT1UUCKBaPIbt$c7_ke@6<A*)RxSyhnDO9Z/C--l7Yl4uwqRw(8Wy$;T0_Abm*3@Q*4kmkLaTlRJWH*?T;r]ubNT-$T$,+MUKZCE]4_DO+i=.(2X_^=h(IiHKZI&(^pGL5)xmUvXYn4FmlZYQ$qg^IX4hCAs=A]YpGTs?dFyJs+L<tpyZPtI(W9vd4K3w-Umqa*",
"c_?fRj1M&&4M2i&K(IQvh4SHQ/-?j$-I*_=_oDPeW9[]p7/%oPQn3$OK7wce+=8:(*)ids/Szku[iSxC;wmA6oU0b*ak#pG4h0re8CLH)%pO4=3al^Bikfac<b4)^^Yu#maH53E-xzbT8Re_]fy#_LkWlTQQV.1wBW.+)%iTN#n$+*E?BPiLcBr6LwtbGXS-z=t,D4VCv(DGYlI+FGf1YtOt$$Lfiyg&E*6fB=kla1YYvo6-",
"a%1>=UZO2cwM8RHgn%h)]-:i;SCcR+K_ovFrW&BREOpK0@vPpGSd4h.1^:b6QRZEv$1+Qp?MF?:vjwfS&_(d+?Sm@(W_sXE7%gvwsx>Ki4uc5uF-ob%E9x.Rv>glj?(Q:T1tx]4y9eoG:YN=aya@YOCh*_cMv$G@UeJ<P.t+?E1T,Nvm_x4:S%cAkv)ZJ2#UY_Ud#E(/9UD-l))%&l0N@Srb+2#UGtCD%rQ?A*c(Hwr]wpNm",
"3OFw?G>)A,AWBa)quo8egqu07)v#wwM:q4WOzXD2iJ;47)s5Ctr-Nz=(r2DXDXs]l74>)SXSu)2D<KwTcg^GGJCam?=-LmM^VT&54Ch,qr4D]vK<iT5y4?ghChlA.^L>ov&VWQ97ywA[Eo-n(vvJu(1Zkl0?vW43WJ:Gj>6fhgfiQ&V;4l/Uu;CM:DQFb3$Rb/TM<<^Xc5H^&;dr7t]a>kwO<0$UL[d_X881ZS@g9FPhpHTS",
"cB>rAZkNcb/#vymM_)Zg<,-Vd6(^=qYw7=cFmyuwL$?1.ab0-1Ce;M7l7js:Tf3kr$87B6snRWS;vy<O/-x&aW%d?T=h<xm#hx7+UprdR*U=rl,x&FeBHDM>9-I6Qy=k$669]ML[ei.ucM5N(?_ujlW.dT25In.^?6b<J:?_L,bv>SL%ikR]58U4dP4>ChJ3*tN?6egfWS=seC+w;R/w96%l/M85xu:A%yHCC7[HR&c-8P]_",
"jCXX-),/ddBwJ%DdQ1[vr[an,t*G[P<TLDrFU39XW&cKa>J7m1mxJnFzz6uoMi-#^xB/A.?)(yuln,Fv#BOeP37w;N*z8>?Dz2)D*2AA>RjW(jw8KJhhIbwFhXh)UxLMD3QT*E0AZ,F.(Wt/w,K.vjB4$*6bJ^Fu?#BuY7;h[9k;_kUs3>irL1ag,jp1m-gtJgq]m)U=j0-N=dm]ElHRXySDRYA;2A(BB]%=YK]x0UPZ-y1]",
"ee*]$#pRe(yG-.0B0$u<ht@2VY]dv#(<pz4pr#I_$Wti[e;<.]BF_31P(1=jphe79Bv-v1sQ(kva_*52Fm8Q5Ysah.AtfbtQFB@Fh0AW8#u@.Ur1nMt-XFLCk.tb6(E)7v?_0CE:2+^jX@l4fs&u5J,5>ruxVLHv?lY<Drtz-hITHn-?Y6)v=u&)FaPg;NoYfpH,tQ4a3PuvWB,)Rw]C0a>jy%^KAZcvtDKW:?MHL1a%lbJI",
"4KMKTfs0l&@4xisaORJ.yCu@e?A8#X?mR*WV$h+G=*rif6i$p65r<.YQx_<s*(EJP$3ZSg,YHc<i@VcqVlBh-d/<3W$CBlWPEwUXX9<w0cQk*W=g*jL?47,*(n&jj#g-GwndH#)@IpV+##"].join(""),bg=[[Ti.failed,[U]],[Ti.batches,
[I,L,K]],[Ti.pending,[I,L,K,J]],[Ti.schedules,[]],[Ti.kept,[de,se]],[Ti.history,[de,se]]],$g=({et:e},t)=>{let r=bg.map(([e])=>e);return t===Pt?Pt:e.vt(H,t,r)[0]},kg=e=>{if(e.kind===P)return;
if(e.kind===_)return e.parent&&[e.parent.job,W];let{batch:t,schedule:r,parent:n}=e.origin;return n?[n.job,W]:t?[t.seq,_]:r&&[r.seq,P]},Ag=(e,t,{id:r,label:n,error:l})=>{let i=t.kind===_?Pt:Nu(e)(t.data),
s=[r,n,bi(t),l,Lt(i)];return ga(s.join("\n")).toLowerCase()},{TABLES:Tg,TIMERS:Sg}=vi,Dg=({state:e},...t)=>e.queues.flatMap(e=>t.map(t=>e[t])).reduce((e,t)=>e+t,0),qg=function*(e,t){
for(let r of e.et.scan(t))yield wg(e,r)},Ng=function*(e,t){for(let r of t)yield wg(e,e.et.nt(r))},jg=(e,t,r)=>{var n,l,i,s;let o=hs(t),a=()=>t.hasCheckpoints&&r()?nc(e.store,t):null,
u=o.length>1?a():Pt,h=e.et.nt(null!=(l=null==(n=null==u?Pt:u.inFlight)?Pt:n[0])?l:o.pop()),f=h&&(null==(i=null!=u?u:a())?Pt:i.results.find(({seq:e})=>e===h.seq));if(!h||!(null==f?Pt:f.progress))return h;
let d={...h.checkpoint,progress:f.progress};return{...h,checkpoint:d,attempt:{...h.attempt,elapsed:null==(s=f.ran)?Pt:s.elapsed}}},xg=[[xi,Tg.history],[Sg.failed,Tg.failed],[Ni,Tg.kept]],
Eg={batches(e){return{isEmpty:0===Dg(e,I,L,J),prefixes:[Tg.batches],rows(){return qg(e,Tg.batches)}}},running(e){let{state:t,now:r}=e,n=t.leases.filter(({gaps:e,claimedAt:t})=>1===e.length||r-t>2e4),
l=new Set(n.flatMap(hs)),i=t.queues.flatMap(e=>e.suspended).filter(e=>!l.has(e));return{isEmpty:n.length+i.length===0,prefixes:n.length>0?Pt:[Tg.pending],*rows(t){for(let r of n){let n=jg(e,
r,t);n&&(yield wg(e,n))}yield*Ng(e,i)},order(e,t){return e.id.localeCompare(t.id)}}},failed(e){return{isEmpty:0===Dg(e,U),prefixes:[Tg.failed],*rows(){var t;let r=new Map;for(let n of e.et.scan(Tg.failed,
{reverse:!0})){if(n.kind!==W)continue;let l=dg(n),i=r.get(l),s=null!=i?i:wg(e,n);r.set(l,s),i?i.alike=(null!=(t=i.alike)?t:1)+1:yield s}}}},next(e){let{et:t,state:r}=e,n=new Set(r.leases.flatMap(hs)),
l=r.queues.filter(({name:e,waiting:t})=>t>us(r,e).flatMap(hs).length);return{isEmpty:0===l.length,prefixes:n.size>0?Pt:[Ei],*rows(){for(let{name:r,waiting:i}of l){let l=0;for(let s of t.seqs(Ii(r),
i)){if(n.has(s))continue;let r=t.nt(s);if(r.origin.batch||r.attempt.suspended||(yield wg(e,r)),r.origin.batch&&25===++l)break}}}}},blocked(e){let t=Dg(e,J);return{isEmpty:0===t,prefixes:[Tg.pending],
*rows(){for(let r of e.et.scan(Tg.pending))if(r.status.type===J&&(yield wg(e,r),0===--t))return}}},history(e){let{et:t,state:r}=e,{history:n,failed:l,kept:i}=r.retention,s=xg.filter((e,
t)=>{var r;return null==(r=[n,l,i][t])?Pt:r.count});return{isEmpty:0===s.length,prefixes:s.map(([e])=>e),*rows(){let r=s.map(([e,r])=>{let n=t.it.be.keys(e,{reverse:!0});return{Ui:r,
rest:n,key:n.next().value}}),n=({key:e})=>e?Bi(e):0;for(;;){let[l]=r.sort((e,t)=>n(t)-n(e));if(!(null==l?Pt:l.key))return;ns(l.key)&&(yield wg(e,t.get(l.Ui,Wi(l.key)))),l.key=l.rest.next().value}}}},
schedules(e){return{isEmpty:0===e.state.schedules,prefixes:[Tg.schedules],rows(){return qg(e,Tg.schedules)},order(e,t){var r,n;return(null!=(r=e.at)?r:0)-(null!=(n=t.at)?n:0)}}},delayed(e){
return{isEmpty:0===Dg(e,L),prefixes:[Sg.delayed],rows(){return Ng(e,e.et.seqs(Sg.delayed))}}}},Mg=new Error("The budget of service calls is spent."),Cg=class{constructor(e,t){this.qr=e,
this.Ji=t;let{it:r}=e.et,{ce:n,dropped:l}=r,i=l.reduce((e,t)=>e+this._i(t),0);this.Pi=this.calls=this.reads=(null===n?2:1)+i,r.Ee=e=>{if(!this.Gi(e.file?3:this._i(e)))throw Mg;this.reads+=this._i(e)}}Et(e,
t,r){var n,l;let{qr:i}=this,s=Eg[e](i),o=null!=(l=null==(n=s.prefixes)?Pt:n.map(e=>this.zi(e)))?l:i.now,a=s.isEmpty?"":Cl(Lt([t,o]));if(a===r)return"unchanged";let u=this.calls===this.Pi,
h=[],f=!0;try{for(let e of s.isEmpty?[]:s.rows(()=>this.Gi(1)))if(h.push(e)>t&&!s.order)break}catch(e){let t=fr(e,R)&&this.Ji<1/0;if(e!==Mg&&!t)throw e;if(!u)return"later";f=!1}s.order&&h.sort(s.order);
let d=f?h.length>t?"more":Te:"unread",c=e===Ke&&i.state.prunedUpTo!==Pt;return{version:a,rows:h.slice(0,t),end:d,hasGaps:c}}zi(e){let{be:t}=this.qr.et.it,r=t.pages.slice(t.he(e),t.he(`${e}~`)+1),
n=[...t.buffer.values()].filter(([t])=>t.startsWith(e));return[r.map(({id:e})=>e),n]}_i(e){return this.qr.store.pe.z(e).length}Gi(e){return!(this.calls+e>this.Ji||(this.calls+=e,0))}},
Rg=["batches",K,U,"next",J,Ke,"schedules",L],Og=6*Er,Fg=Er,Ug=Mr,Wg=(e,t)=>{let{G:r,Me:n}=aa(e,Ae),l=`${r}dashboard:${Cl(t)}`;return{I(){return n.cache.get(l)},B(e){return n.cache.put(l,
`${e} ${Date.now()}`,Og/jr)}}},Bg=q,Ig=[xt,"more","find","listen",Ve,Ee,"retryAlike",ie,"discard","runNow",We,Ie],Lg=Hn(1,500),Jg={_e:{queues:new Map([[nr,{concurrency:1}],[lr,{concurrency:10}]]),
log:"errors",isConfigured:!1},Ge:new Map,ti:new Map,Ze:new Map,Xe:0,Pe:{},startedAt:Date.now(),ze:globalThis},_g={...(t=>{let n=(e,r,n)=>km(t,e,(e=>{try{let t=Lt(e);return t===Pt?Pt:Jt(t)}catch{
return e}})(r),{queue:lr,runAt:n});return nl({consumeJob(e,r){let n=null==e?Pt:e.triggerUid,l=e?{type:wt,uid:n}:{type:"hand"};return lp(Cy(t,My(r,"consumeJob(event, globalThis)"),l))},
work(e,r){return((e,t,r)=>{var n;let l=tl(r,Ve,{for:Gp(jr)});if(e.Vn!==Pt)throw new hr(q,"A job cannot call work: a worker is running it.");let i=Date.now()+(null!=(n=l.for)?n:1/0);
return lp(Cy(e,My(t,"work(globalThis)"),{type:ut,stopsAt:i}))})(t,e,r)},consumeRequest(r,n){var l;let i=My(n,"consumeRequest(event, globalThis)"),s=null==(l=null==r?Pt:r.postData)?Pt:l.contents,
o=typeof s===e&&((e,t,r)=>{var n;let l=null==(n=up.exec(t))?Pt:n[1],i=l&&Jf(e,({state:e})=>e.tasks),s=Number(l);return!(!i||Cl(kf(i,s))!==Cl(t)||(i.pending.some(e=>e.number===s)&&Dl(()=>lp(r(s))),
0))})(t,s,e=>Cy(t,i,{type:"task",number:e}));return o?ll(ap,"JobBroker"):null},doctor(e){return((e,t)=>{let r=Op.flatMap(r=>((e,t,r)=>{try{return[e.run(t,r)].flat().map(t=>({check:e.name,
...t}))}catch(t){return[{check:e.name,...op(dr(t),e.mend)}]}})(r,e,t));for(let{check:e,level:t,message:n,mend:l=""}of r)console[{ok:"info",warning:"warn",error:ee}[t]](ba(`${t.toUpperCase()} ${e}: ${n} ${l}`).trim());
return r})(t,My(e,"doctor(globalThis)"))},enqueue(e,r,n){return km(t,e,r,n)},enqueueMany(e,r,n){return Am(t,e,r,n)},enqueueAsyncJob(e,t){return n(e,t)},createDelaydJob(e){let r=parseInstant(e,
"The date of createDelaydJob",()=>da(t));return nl({performLater(e,t){return n(e,t,r)}})},schedule(e,r,n,l){return Tm(t,e,r,n,l)},define(e,n){return((e,t)=>{let r=nl({enqueue:(r,n)=>km(e,
t,r,n),enqueueMany:(r,n)=>Am(e,t,r,n),schedule:(r,n,l)=>Tm(e,r,t,n,l)});return e.ti.set(r,t),r})(t,((e,t,n)=>{let l=Dm(e,t),{job:i,batch:s}=Xp(e),{run:o,validate:a,...u}=tl(n,"define",
{...i,...s,...qm,run:Yn,validate:(e,t)=>((e,t,n)=>{let l=null==t?Pt:t["~standard"];if(!l&&typeof t!==r)throw $r(n,"a function or a Standard Schema",t);return r=>{try{return(e=>{let r=l?l.validate(e):t(e);
if(pa(r))throw new Error('"validate" must not be asynchronous.');if(l){let e=r;if(!e.issues)return e.value;throw new Error(e.issues.slice(0,5).map(Sm).join("; "))}if((!1===r||!r&&r!==Pt&&pr(e)===D)&&r!==e)throw new Error(`"validate" returned ${vr(r)}.`);
return r===Pt||!0===r?e:r})(r)}catch(t){let r=`The data for ${vr(e)} is not valid: ${dr(t)}`;throw new hr(N,r)}}})(l,e,t)});return e.Ge.set(l,{run:Yn(o,'The option "run" of define'),
validate:a,defaults:u}),l})(t,e,n))},defineRows(e,r){return nl(((e,t,r)=>{let n=Dm(e,t),{sheet:l,run:s,where:o,key:a,status:u="Job status",headerRow:h,...f}=tl(r,"defineRows",{...Xp(e).rows,
...qm,sheet:Yn,run:Yn,where:Yn,key:Kn,status:Kn,headerRow:Hn(1,1e4)});if(Lm(null!=a?a:ny)===Lm(u))throw new hr(i,'The options "key" and "status" of defineRows must name two columns.');
let d=new xy(e,{name:n,sheet:Yn(l,'The option "sheet" of defineRows'),run:Yn(s,'The option "run" of defineRows'),where:o,key:a,status:u,headerRow:h});function c(t){return d.Ui.ki(),
((e,t)=>{let r=ky(e,t);if(r)throw r;vy(e);let{headerRow:n,li:l,si:i}=e.current(),s=e.bi(l,i);if(s&&e.bi(n+1,i))throw s})(d.Ui,o),$m(e,e=>((e,t)=>{var r,n,l;let{et:i,state:s,now:o}=e,
a=sr(t.spec),u=wc(e,t),h=null!=(n=null!=(r=Tc(e,a))?r:(null==u?Pt:u.rows)&&u)?n:{...Da(i.nextSeq(),t),keptFor:Pt,items:Pt,rows:{spec:t.spec,backlog:0,starts:0}},f=null==(l=s.quotaHolds)?Pt:l.find(({
run:e,sheet:t})=>e===a&&t);if(f){f.until=o;let t=[...au(e,h,pe)].filter(({attempt:e})=>e.delayedBy);for(let r of t)zu(e,r,{type:le})}return Sc(e,h),i.Z(h)})(e,t))}e.Ge.set(n,{run:(e,
t)=>d.run(t),hooks:d,defaults:f});let p=`${n}.start`;return e.Ge.set(p,{run:e=>c({...e,createdAt:Date.now(),runAt:Date.now()}),defaults:{retries:3}}),{start:t=>c(nw(e,n,je,t)),schedule(t,
r){let{spec:l,items:i,onComplete:s}=nw(e,n,P,r);return Tm(e,t,p,{spec:l,items:i,onComplete:s})}}})(t,e,r))},configure(e){return((e,t)=>{let n=tl(t,"configure",{queues:(t,r)=>((e,t,
r)=>{var n;let l=new Map(e);for(let[e,i]of el(t,r)){let t=null!=(n=Qn(e,[...l.keys()]))?n:e.trim();if(!rg.test(t))throw $r("A queue name","up to 50 letters, digits, spaces and _ . : -",
e);let r={concurrency:Hn(1,1e3),rateLimit:lg},s=tl(i,`the queue ${vr(t)}`,r);l.set(t,{concurrency:1,...l.get(t),...s})}let i=l.size-2;if(i<=50)return l;throw $r("The number of queues",
"at most 50",i)})(e._e.queues,t,r),dailyRuntime:Gp(xr),triggerFunction:ig,log:Vn(["errors",Te,"none"]),sharedStore:ug("{ properties, lock, cache }, from getScriptProperties(), getScriptLock() and getScriptCache()",
e=>[null==e?Pt:e.properties,null==e?Pt:e.lock,null==e?Pt:e.cache].every(ag)),timeZone:parseZone,fetcher:og,cloudTasks(n,l){var i;return((e,t,n)=>{let{queue:l,webAppUrl:i,fetcher:s=n}=tl(e,
"cloudTasks",{queue:sg(/^projects\/[a-z\d:.-]+\/locations\/[a-z\d-]+\/queues\/[a-z\d-]{1,100}$/i,'a full name, "projects/PROJECT/locations/LOCATION/queues/QUEUE"'),webAppUrl:sg(/^https:\/\/script\.google\.com\/[\w./-]+\/exec$/,
'the address of a deployed web app, which ends in "/exec"'),fetcher(e){return e}});if(l&&i&&typeof(null==s?Pt:s.fetch)===r)return{queue:l,webAppUrl:i,fetcher:s};throw $r(t,'an object with "queue" and "webAppUrl", beside the URL fetch service as "fetcher"',
e)})(n,l,null!=(i=t.fetcher)?i:e._e.fetcher)},overflow:ug("a folder",e=>null==e?Pt:e.createFile)});e._e={...e._e,...n,isConfigured:!0},(n.sharedStore||n.overflow)&&(e.Pe={})})(t,e)},
on(e,r){return((e,t,r)=>{var n;let l=Vn(ng,q)(t,"The event"),i=null!=(n=e.Ze.get(l))?n:[];e.Ze.set(l,[...i,Yn(r,"The listener",q)])})(t,e,r)},getJob(e){return((e,t)=>{let r=Zy(t);return Jf(e,
e=>Wp(e,r))})(t,e)},listJobs(r){return((t,r)=>{let{queue:n,...l}=tl(r,"listJobs",{queue:Zn,state:Ky,batch:Kn,name:(r,n)=>typeof r===e?r.trim():Lp(t,r,n),limit:Hn(1,1e6)});return Jf(t,
e=>{let t=n===Pt?Pt:Xy(e,n);return((e,t)=>{var r,n,l;let{batch:i,queue:s,name:o,limit:a}=t,u=i===Pt?Pt:Up(e,i),h=[];if(i!==Pt&&!u)return h;let f=Fp(e);e.et.wt();let d=t.state===K?f.running().map(t=>e.et.nt(t)):function*({
et:e,state:t},{queue:r,state:n},l){let i=e=>(null!=n?n:e)===e,s=(n,s)=>{let o=t.queues.filter(({name:e})=>(null!=r?r:e)===e).flatMap(e=>s.filter(i).map(t=>e[t]));return function*(e,
t,r){if(!(r<=0))for(let n of e)if(yield n,t(n)&&0===--r)return}(e.scan(n,{after:l,reverse:n===Ti.failed}),e=>e.kind===W&&(null!=r?r:e.queue)===e.queue&&i(ri(e)),o.reduce((e,t)=>e+t,
0))};yield*s(Ti.pending,[I,L,J]),yield*s(Ti.failed,[U]),(i(de)||i(se))&&(yield*e.scan(Ti.kept,{after:l,reverse:!0}),yield*e.scan(Ti.history,{after:l,reverse:!0}))}(e,t,null!=(r=null==u?Pt:u.seq)?r:0);
for(let r of d){if((null==r?Pt:r.kind)!==W||u&&(null==(n=r.origin.batch)?Pt:n.seq)!==u.seq)continue;if(s!==Pt&&r.queue!==s)continue;if(o!==Pt&&!r.steps.some(({run:e})=>e===o)&&sr(r)!==o)continue;
let{job:i,state:d}=f.current(r);if(d===(null!=(l=t.state)?l:d)&&h.push(Cu(e,i,d))>=a)break}return h})(e,{limit:100,...l,queue:t})})})(t,r)},listSchedules(){return Jf(t,Bp)},stats(){
return(e=>Jf(e,e=>(e.et.wt(),Gy(e))))(t)},cancel(r){return((t,r)=>{let n=Yy(r,ie);return Hy(t,nt,t=>{let r=n(t);if(typeof r!==e){let e=wi(pi(t.state,r.queue))>0;return Zu(t,function*(e,
t){let{et:r}=e,n=e=>[...r.scan(e)].filter(e=>e.queue===t).map(({seq:e})=>e);for(let t of n(Ti.batches)){let n=r.get(Ti.batches,t);n&&(yield*fu(e,n))}yield*hu(e,n(Ti.pending))}(t,r.queue)),
e}let l=(({et:e},t)=>{let r=e.vt(H,t,Si);return r.length>0?r:e.vt(H,t,[Ti.failed])})(t,r);for(let e of l.reverse())Zu(t,fu(t,e));return l.length>0})})(t,r)},retry(e,r){return Qy(t,
e,r)},signal(e,r,n){return((e,t,r,n)=>{let l=Kn(t,"The id",By),i=dd(Kn(r,"The name of a signal",By)),s=al(n,kt,ua(e));return Lf(e,te,e=>{let[t]=e.et.vt(H,l,[Ti.pending]);return t&&md(e,
t,i,s),t!==Pt})})(t,e,r,n)},redeem(r,n){return((t,r,n)=>{let l=typeof r===e?r.trim():"",i=ma.test(l)&&Jf(t,({state:e})=>(({secret:e},t)=>{var r;let[,n,l]=null!=(r=ma.exec(t))?r:[];
if(e&&n&&l&&Cl(yd(e,n,l))===Cl(t))return{seq:Number(n),name:Rl(l)}})(e,l));if(!i)return!1;let s=al(n,kt,ua(t));return Lf(t,te,e=>((e,t,r,n)=>{let l=e.et.nt(t),i=l?e.et.tt(l):[];return!(!l||i.some(({
type:e,name:t})=>e===Ge&&t===r)||((e,t,r)=>{var n;let l=r.filter(({type:e,state:t})=>t===we&&e!==Le),{result:i}=null!=(n=r.filter(t=>cd(e,t)).pop())?n:{},s=i!==Pt&&ve in i&&null===i.value,
o=t.status.type!==z&&l.length>0;return s&&o&&!l.some(t=>cd(e,t))})(r,l,i)||(md(e,l,r,n),wd(e,l,{type:Ge,name:r}),e.et.yt--,0))})(e,i.seq,i.name,s))})(t,r,n)},results(e){return((e,t)=>{
let r=Kn(t,"The id of a batch",By);return Jf(e,e=>{let t=Up(e,r);if((null==t?Pt:t.kind)!==_)throw Ry(_,r);if(!Ql(t))return ld(e,rd(e.et,t));let n=`The batch ${vr(r)} has not ended. Ask for its results in its "onComplete".`;
throw new hr(By,n)})})(t,e)},runNow(e){return((e,t)=>{let r=Zy(t);return Hy(e,te,e=>Oy(e,r))})(t,e)},pause(e){return eg(t,We,e)},resume(e){return eg(t,Ie,e)},install(e){return((e,t)=>{
let{every:r=5*xr}=tl(t,"install",{every:tg});((e,t)=>{aa(e);let r=oa(e)===ke?Lf(e,nt,({state:e})=>{var t;return null!=(t=e.ownerToken)?t:e.ownerToken=Ol()},{scope:Ae}):Pt,n=e=>e.state.owner!==r&&(({
state:e,et:t},r)=>{var n,l;let{owner:i,wake:s,formerOwners:o=[]}=e,a=i?[{owner:i,triggers:[...null!=(n=s.retired)?n:[],...Sa(s)]}]:[];e.wake={},Ta(e.wake,Bc(e,r));let u=[...o.filter(e=>e.owner!==r),
...a];e.formerOwners=u.length>0?u.slice(-3):Pt,e.owner=r;let{de:h}=t.it;(null==(l=h.triggerNote)?Pt:l.owner)!==r&&delete h.triggerNote})(e,r),l=({state:e})=>!e.ownerToken&&(e.ownerToken=r);
do{Lf(e,nt,n,{lr(){return{install:t,zt:!0}}})}while(r&&Lf(e,nt,l,{scope:Ae}))})(e,r)})(t,e)},uninstall(){return(e=>{Lf(e,nt,({state:t})=>{var r;Ta(t.wake,[null==(r=t.wake.standing)?Pt:r.id]),
delete t.wake.standing,oa(e)===Ae&&delete t.ownerToken},{lr:()=>({zt:!0})})})(t)}})})(Jg),...(Fw=Jg,{dashboard:()=>ll(Ml(Il(vg)).replace("{{token}}",(e=>{let t=Fl();return Sl("Opening the dashboard",
()=>Wg(e,t).B(Date.now())),t})(Fw)),"Jobs"),handleDashboard(r,n){let l=Lt(((r,n,l)=>{try{let i=l===Pt?l:My(l,"handleDashboard(request, globalThis)");return((r,n,l)=>{let i=((r,n)=>{
var l;if(typeof n!==e)return;let i=Wg(r,n),s=null!=(l=Sl("Checking the dashboard",i.I))?l:"",[o=0,a=0]=s.split(t).map(Number);return Date.now()-o<Ug?Date.now()-a<Fg?{calls:1}:(Dl(()=>i.B(o)),
{calls:2}):Pt})(r,n.token);if(!i)return{kind:"expired"};let s=Vn(Ig,Bg)(n.call,"The call");switch(s){case xt:case"more":{let e=s===xt?5-i.calls:1/0;return((e,t,r,n)=>Jf(e,e=>{let{now:l}=e,
i=new Cg(e,r),s={};for(let{name:e,limit:r,version:n}of t)s[e]=i.Et(e,r,n);return delete e.et.it.Ee,{kind:"snapshot",now:l,reads:i.reads,figures:mg(e,n),lists:s,forecast:n?{kind:jt,
now:l,asOf:l,workAt:rf(e)}:Pt}}))(r,(e=>{if(!_t(e)||e.length>Rg.length)throw $r("The lists",`an array of up to ${Rg.length}`,e,{code:Bg});return e.map(e=>{let t=tl(e,"a list",{name:Zn,
limit:Zn,version:String});return{name:Vn(Rg,Bg)(t.name,"A list's name"),limit:Lg(t.limit,"A list's limit"),version:t.version}})})(n.lists),e,l!==Pt)}case"find":{let e={id:Kn,like:Kn,
text:String,state:String,limit:Zn},t=tl(n.query,"a search",e),l=Lg(t.limit,"A search's limit"),i=Jf(r,e=>((e,t)=>{var r,n;let{et:l,now:i}=e,{id:s,like:o,text:a="",state:u,limit:h}=t,
f=$g(e,s),d=f&&((e,t,r)=>{var n,l,i;let s=wg(e,t),o=e=>fg(e,2e4,2);if(t.kind===P)return{row:s,data:o(Ru(e,t).data),errors:[],stages:[],earlierStages:0};let a=Wp(e,s.id),[u,h]=null!=(n=kg(t))?n:[],
{steps:f=[]}=a;return{row:s,createdAt:t.createdAt,startedAt:null==(l=a.startedAt)?Pt:l.getTime(),parent:h&&{kind:h,id:e.et.st(u)},data:o(a.data),result:null!=(i=o(a.result))?i:t.kind===W?t.resultLost:Pt,
errors:a.errors.map(e=>{var t;return{...e,at:e.at.getTime(),stack:null!=(t=e.stack)?t:Pt}}),stages:f.slice(-r).map(({name:e,state:t,startedAt:r,finishedAt:n,error:l})=>({name:e,state:t,
startedAt:r.getTime(),finishedAt:null==n?Pt:n.getTime(),error:null!=l?l:Pt})),earlierStages:Et(0,f.length-r)}})(e,f,h),c=((e,{id:t,like:r},n)=>{if(r!==Pt){let t=$g(e,r);if((null==t?Pt:t.kind)!==W)return;
return e=>e.kind===W&&dg(e)===dg(t)}return t===Pt?()=>!0:n&&(n.kind!==W||n.checkpoint.hasLog||n.summary)?e=>{var t;return(null==(t=kg(e))?Pt:t[0])===n.seq}:Pt})(e,t,f),p=o===Pt?u:U,
w=a.trim().toLowerCase(),m=(null==f?Pt:f.kind)===_,y=[],g=!0;for(let[t,r]of bg){if(!c||p&&!r.includes(p))continue;let n=m?h:y.length+h;for(let r of l.scan(t,{after:null==f?Pt:f.seq,
reverse:!m})){if(g=Date.now()<i+2e4,!g||y.length>n)break;let t=c(r)&&wg(e,r);!t||p&&t.state!==p||w&&!Ag(e,r,t).includes(w)||y.push([r.seq,t])}}m||y.sort(([e],[t])=>t-e);let v=!p||p===de||p===se,
b=(null==f?Pt:f.kind)===P?f.startedAt:null!=(r=null==f?Pt:f.createdAt)?r:0;return{kind:"found",now:i,detail:d,rows:y.slice(0,h).map(([,e])=>e),end:y.length>h?"more":g?Te:"unread",hasGaps:v&&(null!=(n=e.state.prunedUpTo)?n:-1)>=b}})(e,
{...t,limit:l}));return i.detail&&(i.detail.sheet=(({Ge:e},{row:t,data:r})=>{var n;let l=null==(n=e.get(t.name))?Pt:n.hooks;if(!(l instanceof xy))return;let{Ui:i}=l;return Dl(()=>({
name:i.sheet.getName(),row:r?gy(i,i.current())(Jt(r)):Pt,status:i._e.status}))})(r,i.detail)),i}case"listen":return l?((e,t)=>{let r=(e=>{let t=Dl(()=>{var t;return Jt(null!=(t=e.Be(Vh))?t:"")});
return t&&t.watchedUntil>Date.now()?t:Pt})(aa(e));if(r||!t){let{writtenAt:e=0,workAt:t}=null!=r?r:{};return{kind:jt,now:Date.now(),asOf:e,workAt:t}}return Lf(e,nt,e=>{(e=>{e.state.watchedUntil=e.now+ef,
nf(e)})(e);let{now:t}=e;return{kind:jt,now:t,asOf:t,workAt:rf(e),hasRenewed:!0}})})(r,!0===n.mayRenew):{kind:Y};case Ve:return l?((e,t)=>{var r;if(e._e.sharedStore&&!Jf(e,t=>xf(t,oa(e))))return{
kind:Y};let n=Cy(e,t,{type:ut,stopsAt:1/0}),l=null==(r=lp(n))?Pt:r.catch(()=>{}),i=Date.now(),s=l?i:Jf(e,rf);return{kind:jt,now:i,asOf:i,workAt:s,hasWorked:n.leases>0}})(r,l):{kind:Y};
default:return{kind:Y,result:gg[s](r,n.target)}}})(r,Object(n),i)}catch(e){if(!(e instanceof hr))throw e;return{kind:ee,code:e.code,message:e.message}}})(Fw,r,n));return Jt(ga(l))}})};
return Uw=new Error,Kt=Uw,_g}();var Et,Mt,Ct,Rt,Ot,Ft,Ut,Wt,Bt,It,Lt,Jt,_t})(["string"," ","function","object","an object","INVALID_OPTION","number","day","hour","minute","second",
" It cannot be negative.",", ","Invalid ISO8601 passed to timezone parser.","ambiguous","numeric","year","month","dayOfWeek","nearestWeekdays","*","CronPattern: configuration entry ",
"') is not allowed. Use wildcard (*/step) or range (min-max/step) instead.","INVALID_SCHEDULE","pastTheHour","boolean","Object","INVALID_ARGUMENT","INVALID_DATA","DATA_TOO_LARGE","QUOTA_EXCEEDED",
"SERVICE_FAILED","Using the overflow folder","plain","STORE_DAMAGED","SETTINGS_MISSING","finished","failed","job","scheduled","waiting","delayed","blocked","batch","schedule","entry",
"ready","quota","workflow","id","running","done","suspended","waits","error","add","turn","unblock","hurry","cancel","cancelled","cursor","snoozed","noRoom","dropped","noSheet","succeeded",
"compressed","pending","open","ended","indexes","STORE_FULL","value","Reading the job store","OUTCOME_UNKNOWN","shared","private","all","standing","backstop","onComplete","count","start",
"keep","retry","cron","interval","once","instant","every day","release","pause","paused","resume","step","sleep","waitFor","signal","redeemed","Error","scan","enqueued","scheduleEnded",
"history","kept","items","work","application/json","Creating a trigger","The shared store has no working wake-up.","change","NOT_FOUND","JOBS_FAILED","failure","FETCH_FAILED","retrying",
"caller","job.step","job.waitFor","SHEET_UNUSABLE","scheduleStarted","row","trigger","leave","again","workerStarted","workerStopped","Europe/Berlin","INVALID_FUNCTION","data","days",
"moment","that rule fires only once","wall","left out here","resumed","forecast","refresh"]));
